import { present } from '#core/base/collections';
import { changeSetting, OFFERED, type Choice, type OfferedName } from '#tui/account/choices';
import { useApp } from '#tui/app/context';
import { useSettings } from '#tui/app/use-settings';
import { Menu } from '#tui/kit/widgets/menu';
import type { Screen, ScreenProps } from './screen';

function AccountMenu() {
  const app = useApp();
  const { navigator, session, accounts } = app;
  const { t } = session.display;
  const settings = useSettings(app);
  const preferences = (Object.keys(OFFERED) as OfferedName[]).map((name) => ({
    id: name,
    label: t(OFFERED[name].label),
    note: OFFERED[name].choices(app).find(({ id }) => id === settings[name])?.label ?? settings[name],
    screen: 'setting',
  }));
  const items = present([
    ...preferences,
    accounts && {
      id: 'profiles',
      label: t('Switch profile'),
      note: session.signIn.profile,
      screen: 'profiles',
    },
    { id: 'about', label: t('About'), screen: 'about' },
    accounts && { id: 'logout', label: t('Sign out'), screen: 'logout' },
  ]);
  return <Menu items={items} onChoose={({ id, screen }) => navigator.push({ screen, id })} />;
}

export const accountScreen: Screen = {
  title: (_, { session }) => session.display.t('Account'),
  Component: AccountMenu,
};

function SettingMenu({ location }: ScreenProps) {
  const app = useApp();
  const name = location.id as OfferedName;
  const value = useSettings(app)[name];
  const inUse = app.session.display.t('in use');
  const choices: Choice[] = OFFERED[name].choices(app);
  const choose = ({ id }: Choice) => {
    app.navigator.back();
    changeSetting(app, name, id).catch(app.complain);
  };
  const items = choices.map((choice) => (choice.id === value ? { ...choice, note: inUse } : choice));
  return <Menu items={items} onChoose={choose} />;
}

export const settingScreen: Screen = {
  title: ({ id }, { session }) => session.display.t(OFFERED[id as OfferedName].label),
  Component: SettingMenu,
};
