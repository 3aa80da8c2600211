import type { CheckResult } from '#core/overview/check/checks';
import { runChecks } from '#core/overview/check/run';
import { CHECK_INPUTS, readCheckFile } from '#core/overview/check/settings';
import { iso } from '#core/base/clock';
import { messageOf, usageError } from '#core/base/errors';
import { readUserFile, resolvePath } from '#core/base/files/read';
import { writeAtomically } from '#core/base/files/write';
import { createDisplay } from '#core/settings/display';
import { fieldsForKeys } from '#core/model/field';
import type { DataRecord } from '#core/base/json';
import type { RawInputs } from '#core/model/input';
import { openAccount, profileNames } from '../accounts';
import type { Context } from '../context';
import { deadlineOf, USUAL_DEADLINE } from '../deadline';
import { EXIT_CODES, PLUGIN_CODES } from '../exit-codes';
import { FORMATS } from '../global-options';
import { addExamples, addHelpSection } from '../help';
import { allowManyProfiles } from '../many-profiles';
import { printRow, printRows } from '../output/print';
import type { OwnCommand } from '../own-command';
import { addInputs } from '../resource/flags';
import { junitText } from './check/junit';
import { headline, overallOf, pluginLines } from './check/plugin';
import { prometheusText } from './check/prometheus';

const REPORTS = { prometheus: prometheusText, junit: junitText };

type Report = keyof typeof REPORTS;

type CheckFlags = { config?: string; deadline?: string; quiet?: boolean } & Partial<Record<Report, string>>;

const isReport = (word: string): word is Report => Object.hasOwn(REPORTS, word);

async function settingsOf({ host }: Context, path: string | undefined, flags: RawInputs): Promise<RawInputs> {
  if (path === undefined) return flags;
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return { ...(await readCheckFile(await readUserFile(host, path), path)), ...Object.fromEntries(given) };
}

async function checkAccounts(context: Context, settings: RawInputs, limit?: string): Promise<CheckResult[]> {
  const deadline = deadlineOf(context, limit ?? (context.hasManyProfiles ? USUAL_DEADLINE : undefined));
  if (!context.hasManyProfiles)
    return runChecks(() => context.openSession({}, deadline.signal), settings, deadline);
  const accounts = (await profileNames(context)).map(async (profile) =>
    (await runChecks(() => openAccount(context, profile, deadline.signal), settings, deadline)).map(
      (result) => ({
        profile,
        ...result,
      }),
    ),
  );
  return (await Promise.all(accounts)).flat();
}

const recordOf = ({ findings, metrics, ...rest }: CheckResult): DataRecord => ({
  ...rest,
  findings: findings.map((finding) => ({ ...finding })),
  metrics: metrics.map(({ name, value, cluster }) => ({ name, value, cluster: cluster?.name ?? null })),
});

async function print(context: Context, results: CheckResult[], isQuiet: boolean): Promise<void> {
  const { out, options, format, host } = context;
  const asked = options.output?.toLowerCase() ?? '';
  if (isReport(asked)) return out.write(REPORTS[asked](results, host.clock.now()));
  if (format === 'table' || (format === 'tsv' && !asked))
    return out.lines(pluginLines(results, { isQuiet, isForPeople: out.isTerminal }));
  const checks = results.map(recordOf);
  if (format === 'json' || format === 'yaml') {
    const status = overallOf(results);
    const whole = { status, summary: headline(results), checkedAt: iso(host.clock.now()), checks };
    return printRow(context, { fields: fieldsForKeys(Object.keys(whole)) }, createDisplay(host), whole);
  }
  const keys = Object.keys(checks[0] ?? {}).filter(
    (key) => format === 'ndjson' || !/findings|metrics/.test(key),
  );
  await printRows(context, { fields: fieldsForKeys(keys) }, createDisplay(host), checks);
}

/** False where a file could not be written. The result is still printed. */
async function writeReports({ host, messages }: Context, results: CheckResult[], flags: CheckFlags) {
  let isWritten = true;
  for (const name of Object.keys(REPORTS).filter(isReport)) {
    const path = flags[name];
    if (path === undefined) continue;
    await writeAtomically(resolvePath(host, path), REPORTS[name](results, host.clock.now())).catch(
      (error) => {
        messages.notify({ level: 'warning', message: messageOf(error) });
        isWritten = false;
      },
    );
  }
  return isWritten;
}

export default {
  summary: 'Check the estate, for cron or a monitoring system',
  define(command, context) {
    allowManyProfiles(command);
    context.formats = [...FORMATS, ...Object.keys(REPORTS)];
    command
      .option(
        '--config <file>',
        'YAML or JSON with the choice of checks, scope and thresholds as keys; flags win',
      )
      .option(
        '--deadline <duration>',
        `What is not checked by then is unknown (default: ${USUAL_DEADLINE} for several profiles)`,
      )
      .option('-q, --quiet', 'Print nothing when all is well, and else only what is not')
      .option('--prometheus <file>', 'Also write Prometheus text to this file, atomically')
      .option('--junit <file>', 'Also write JUnit XML to this file, atomically');
    const readFlags = addInputs(command, CHECK_INPUTS);
    addHelpSection(
      command,
      'Exit codes',
      '0 ok, 1 warning, 2 critical, 3 unknown. Any threshold can be off.',
    );
    addHelpSection(command, 'More output formats', Object.keys(REPORTS).join(', '));
    addExamples(command, [
      'check  # exits 2 on the demo',
      'check --cluster tokyo-01 --only clusters,capacity,runway --quiet',
      'check --only mount-age --mount-age-warning 1y --mount-age-critical off --prometheus rsctl.prom',
    ]).action(async (flags: CheckFlags) => {
      if (context.options.web) throw usageError('The console has no page for this.');
      const isQuiet = flags.quiet === true;
      context.messages.isPaused = isQuiet;
      const results = await checkAccounts(
        context,
        await settingsOf(context, flags.config, readFlags()),
        flags.deadline,
      );
      const isWritten = await writeReports(context, results, flags);
      const overall = overallOf(results);
      context.exitCode = PLUGIN_CODES[overall === 'ok' && !isWritten ? 'unknown' : overall];
      if (context.runtime.signal.aborted) context.exitCode = EXIT_CODES.interrupted;
      if (isQuiet && context.exitCode === PLUGIN_CODES.ok) return void context.messages.takeHeld();
      await print(context, results, isQuiet);
    });
  },
} satisfies OwnCommand;
