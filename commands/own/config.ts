import { assertOffered } from '#core/settings/offered-languages';
import { defineFields } from '#core/model/field';
import type { Session } from '#core/console/session';
import { checkLandingPage } from '#core/settings/landing-page';
import {
  parseSetting,
  parseSettingName,
  SETTING_NAMES,
  SETTINGS,
  type resolveSetting,
  type SettingName,
} from '#core/settings/settings';
import type { Settings } from '#core/base/display';
import { userSettings } from '#core/settings/user-settings';
import type { Context } from '../context';
import { addExamples, addHelpSection } from '../help';
import { printRow, printRows } from '../output/print';
import type { OwnCommand } from '../own-command';

type Row = ReturnType<typeof resolveSetting>;

const textOf = ({ value }: Row) => [value].flat().join(',');

const view = {
  fields: defineFields<Row>({ name: (row) => row.name, value: textOf, source: (row) => row.source }),
};

async function refreshed(context: Context): Promise<Session> {
  const session = await context.session();
  if (!(await userSettings(session).refresh())) {
    const message = "The console's settings could not be read, so this machine's copy is used.";
    session.notify({ level: 'info', message });
  }
  for (const { name, source } of await userSettings(session).list()) {
    const { variable, takes } = SETTINGS[name];
    if (variable && session.host.env[variable] && source !== 'environment')
      session.notify({ level: 'warning', message: `${variable} is ignored. It takes ${takes}.` });
  }
  return session;
}

const rowsOf = async (session: Session, name: SettingName) =>
  (await userSettings(session).list()).filter((row) => row.name === name);

async function change(context: Context, name: SettingName, value: Settings[SettingName] | null) {
  const session = await refreshed(context);
  if (name === 'language' && typeof value === 'string') await assertOffered(session, value);
  await userSettings(session).set(name, value);
  await userSettings(session).flush();
  const [row] = await rowsOf(session, name);
  if (row?.source === 'environment')
    session.notify({
      level: 'warning',
      message: `${SETTINGS[name].variable} overrides ${name} while it is set.`,
    });
  await printRow(context, view, session.display, row);
}

export default {
  summary: 'Show or change your settings: theme, dates, language',
  define(command, context) {
    const choices = SETTING_NAMES.map((name) => `${name}: ${SETTINGS[name].takes}`).join('\n');
    const names = SETTING_NAMES.join(', ');

    addExamples(command.command('list'), ['config list'])
      .description('List every setting, with where its value comes from')
      .action(async () => {
        const session = await refreshed(context);
        await printRows(context, view, session.display, await userSettings(session).list());
      });

    addExamples(command.command('get'), ['config get timeZone'])
      .description('Print the value of one setting; with -o, its whole record')
      .argument('<name>', names)
      .action(async (text: string) => {
        const name = parseSettingName(text);
        const session = await refreshed(context);
        const [row] = await rowsOf(session, name);
        if (row && !context.wantsRecord) await context.out.write(`${textOf(row)}\n`);
        else await printRow(context, view, session.display, row);
      });

    const set = addExamples(command.command('set'), [
      'config set timeZone Europe/Berlin',
      'config set theme dark',
    ])
      .description('Change a setting, on the console and on this machine')
      .argument('<name>', names)
      .argument('<value>', 'The new value')
      .action(async (text: string, given: string) => {
        const name = parseSettingName(text);
        const value = parseSetting(name, given);
        if (name === 'landingPage') checkLandingPage(String(value));
        await change(context, name, value);
      });
    addHelpSection(set, 'Settings', choices);

    addExamples(command.command('unset'), ['config unset theme'])
      .description('Put a setting back to its default')
      .argument('<name>', names)
      .action((text: string) => change(context, parseSettingName(text), null));
  },
} satisfies OwnCommand;
