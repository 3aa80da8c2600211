import { readStanding } from '#core/access/standing';
import { readIdentity } from '#core/accounts/identity';
import { SECOND } from '#core/base/clock';
import { present } from '#core/base/collections';
import { asRsctlError, codeOf, isKind, type RsctlError } from '#core/base/errors';
import type { Host } from '#core/base/host';
import { countOf } from '#core/base/text';
import { ConsoleError } from '#core/console/api/faults';
import { NetworkError } from '#core/console/api/network-errors';
import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { check, type Examined, type Finding } from './finding';
import { checkAuthority, checkFiles, checkNode, checkProxy } from './machine';

const deploymentVersion = query('deploymentVersion', {}, str);

const UNSIGNED: Finding = { status: 'not-tried', fact: 'It needs a working sign-in.' };

export interface Checkup {
  rows: Examined[];
  /** Set where the sign-in works. */
  session?: Session;
  /** Set where it does not. */
  failure?: RsctlError;
}

export function explained(thrown: unknown): RsctlError {
  if (isKind(thrown, 'interrupted')) throw thrown;
  return asRsctlError(thrown);
}

export function failedBy(error: RsctlError, what: string, status: Finding['status'] = 'failed'): Finding {
  const code = error instanceof ConsoleError ? ` ${error.fault.code}` : '';
  const { kind, message, hint, traceId } = error;
  const cause = kind === 'failed' && code ? `code${code}` : `${kind}${code}`;
  return { status, fact: `${what} (${cause}).`, said: message, remedy: hint, traceId };
}

function causedBy(error: unknown, fits: (cause: Error) => boolean): boolean {
  return error instanceof Error && (fits(error) || causedBy(error.cause, fits));
}

function checkCertificate(origin?: string, failure?: RsctlError): Finding {
  if (origin?.startsWith('http:')) return { status: 'ok', fact: 'None is needed on loopback.' };
  if (failure && causedBy(failure, (cause) => /CERT|UNABLE_TO_(VERIFY|GET)/.test(codeOf(cause) ?? '')))
    return failedBy(failure, "The console's certificate is not trusted");
  return !origin || isKind(failure, 'unreachable', 'usage')
    ? { status: 'not-tried', fact: 'The console was not reached.' }
    : { status: 'ok', fact: "The console's certificate is trusted." };
}

function checkClock(host: Host, session: Session | undefined, wasAnswered: boolean): Finding {
  const time = session?.api.transport.options.time;
  if (!time || !(wasAnswered || time.isOff))
    return { status: 'not-tried', fact: 'The console did not tell its time.' };
  if (!time.isOff) return { status: 'ok', fact: "It is within a minute of the console's." };
  const seconds = Math.round((time.now() - host.clock.now()) / SECOND);
  const fact = `It is ${Math.abs(seconds)} seconds ${seconds > 0 ? 'behind' : 'ahead of'} the console's.`;
  return { status: 'warning', fact, remedy: time.refusal().hint };
}

async function checkRole(session: Session): Promise<Finding> {
  const { grants, gap } = await readStanding(session);
  const remedy = 'Ask an administrator which role you have. "rsctl doctor --api" shows what it may read.';
  if (gap || grants.length === 0)
    return { status: 'warning', fact: 'No full list of permissions is known.', said: gap, remedy };
  const count = new Set(grants.map(({ operation }) => operation)).size;
  const said = [...new Set(grants.map(({ role }) => role))].join(', ');
  return { status: 'ok', fact: `It grants ${countOf(count, 'permission')}.`, said };
}

async function checkVersion({ api }: Session): Promise<Finding> {
  try {
    const version = await api.send(deploymentVersion, {});
    if (!version) return { status: 'warning', fact: 'The console did not tell its version.' };
    const release = /^v\d{8}(-\d+)?/.exec(version)?.[0];
    const said = release === version ? undefined : version;
    return { status: 'ok', fact: release ?? 'It has an unusual form.', said };
  } catch (error) {
    return failedBy(explained(error), 'The console did not tell its version', 'warning');
  }
}

/** Checks the machine and the sign-in. Whatever fails, all that does not depend on it is still checked. */
export async function checkUp(
  host: Host,
  node: NodeJS.Process,
  open: () => Promise<Session>,
): Promise<Checkup> {
  let session: Session | undefined;
  let failure: RsctlError | undefined;
  let token = UNSIGNED;
  try {
    session = await open();
    const { user, account } = await readIdentity(session);
    token = { status: 'ok', fact: 'The console accepts it.', said: present([user, account]).join(' at ') };
  } catch (thrown) {
    const error = explained(thrown);
    // A role may be refused its own name and still be signed in.
    if (error instanceof ConsoleError && error.kind === 'forbidden' && error.fault.path.length > 0)
      token = failedBy(error, 'The console does not say who you are', 'warning');
    else failure = error;
  }
  if (failure && session) token = failedBy(failure, 'Signing in failed');
  const credentials: Finding = session
    ? { status: 'ok', fact: 'Found.', said: `${session.signIn.source}, for ${session.origin}` }
    : failedBy(asRsctlError(failure), 'None can be used');
  const working = failure ? undefined : session;
  const origin = session?.origin;
  const unreached = causedBy(failure, (cause) => cause instanceof NetworkError) ? failure : undefined;
  const [files, authority, role, version] = await Promise.all([
    checkFiles(host, node.platform),
    checkAuthority(host),
    working ? checkRole(working) : UNSIGNED,
    working ? checkVersion(working) : UNSIGNED,
  ]);
  const rows: Examined[] = [
    check('machine', 'node', checkNode(node)),
    { section: 'machine', name: 'files', findings: files },
    check('machine', 'proxy', checkProxy(host.env, origin, unreached)),
    {
      section: 'machine',
      name: 'certificate',
      findings: present([checkCertificate(origin, failure), authority]),
    },
    check('machine', 'clock', checkClock(host, session, !failure)),
    check('sign-in', 'credentials', credentials),
    check('sign-in', 'token', token),
    check('sign-in', 'role', role),
    check('sign-in', 'version', version),
  ];
  return { rows, session: working, failure };
}
