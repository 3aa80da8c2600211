import type { Command } from 'commander';
import { findEntry } from '#core/catalog/resources';
import { reportOf } from '#core/telemetry/reports';
import { Telemetry } from '#core/telemetry/telemetry';
import type { Context } from './context';

/** The names under which a command is declared, so never anything that the user typed. */
const wordsOf = (command: Command): string[] =>
  command.parent ? [...wordsOf(command.parent), command.name()] : [];

/** Starts to record one command line, and returns what ends it. */
export function startRecording(program: Command, context: Context) {
  const telemetry = new Telemetry(context.runtime);
  let words: string[] = [];
  program.hook('preAction', (_program, command) => void (words = wordsOf(command)));
  const open = context.openSession.bind(context);
  context.openSession = async (...given) => {
    const session = await open(...given);
    telemetry.watch(session);
    return session;
  };

  return async (exitCode: number, thrown?: unknown) => {
    const [noun] = words;
    if (noun === undefined) return;
    const command = words.join(' ');
    const entry = findEntry(noun);
    // The terminal UI records its own screens.
    if (noun !== 'ui')
      telemetry.page({ name: command, path: (await entry?.load())?.default.route, room: entry?.room });
    const report = thrown === undefined ? undefined : reportOf(thrown);
    if (report) telemetry.report({ ...report, command });
    await telemetry.finish(command, exitCode);
    for (const message of telemetry.problems) context.messages.notify({ level: 'warning', message });
  };
}
