import { definePart, defineState, invalid, type Context } from '../../kit';

const byUser = defineState('userSettings', () => new Map<string, Map<string, string>>());

const settingsOf = ({ world, user }: Context) => byUser(world).get(user.id) ?? new Map<string, string>();

export default definePart({
  queries: {
    userSettings: (_, context) => ({
      settings: [...settingsOf(context)].map(([setting, value]) => ({ setting, value })),
    }),
  },
  mutations: {
    setUserSetting({ setting, value }: { setting: string; value: string }, context) {
      if (!setting) throw invalid('the setting has no name');
      byUser(context.world).set(context.user.id, settingsOf(context).set(setting, value));
      return { setting, value };
    },
  },
});
