import { RsctlError, usageError } from '#core/base/errors';
import { resolvePath } from '#core/base/files/read';
import { writeAtomically } from '#core/base/files/write';
import { countOf } from '#core/base/text';
import { checkUp } from '#core/overview/doctor/checkup';
import { isBroken } from '#core/overview/doctor/finding';
import { reportText } from '#core/overview/doctor/report';
import type { Context } from '../../context';
import { checkOutputFlags, printExamined } from './print';

export interface DoctorFlags {
  api?: boolean;
  schema?: string;
  report?: string;
}

async function givenSchema({ host }: Context, flags: DoctorFlags) {
  const path = flags.schema ?? (host.env.RSCTL_SCHEMA || undefined);
  if (!flags.api || path === undefined) return undefined;
  const { schemaFromFile } = await import('#core/engine/raw/schema-source');
  return (await import('#core/overview/doctor/schema')).readSchema(await schemaFromFile(host, path));
}

export async function runDoctor(context: Context, flags: DoctorFlags): Promise<void> {
  const { host, messages } = context;
  if (flags.schema !== undefined && !flags.api) throw usageError('--schema is only used with --api.');
  if (flags.report !== undefined && ['', '-'].includes(flags.report.trim()))
    throw usageError('--report takes the name of a file.');
  checkOutputFlags(context);
  const schema = await givenSchema(context, flags);
  // eslint-disable-next-line no-restricted-globals -- The real process is what is examined.
  const { rows, session, failure } = await checkUp(host, process, () =>
    context.openSession({ readOnly: true }),
  );
  if (flags.api && session) {
    messages.notify({ level: 'info', message: 'Sending every read. Nothing is changed.' });
    rows.push(...(await (await import('#core/overview/doctor/reads')).examineReads(session, schema)));
  }
  await printExamined(context, rows);
  if (flags.report !== undefined) {
    await writeAtomically(resolvePath(host, flags.report), reportText(rows));
    messages.notify({ level: 'info', message: `Wrote ${flags.report}.` });
  }

  if (failure) throw flags.api ? failure.reword(`No read was tried. ${failure.message}`) : failure;
  const broken = rows.filter(isBroken);
  const reads = broken.filter(({ section }) => section === 'api');
  const hint = flags.report ? undefined : 'For a bug report, run it again with --report FILE.';
  if (reads.length > 0) throw new RsctlError('partial', `${countOf(reads.length, 'read')} broke.`, { hint });
  if (broken.length > 0) throw new RsctlError('failed', `${countOf(broken.length, 'check')} failed.`);
}
