import { ConsoleError, type Fault } from '#core/console/api/faults';
import { isLoopback } from '#core/console/api/origin';
import { callRest } from '#core/console/api/rest';
import { RsctlError, type ErrorKind } from '#core/base/errors';
import type { Session } from '#core/console/session';
import { textIn } from './reply';

/** A form that the browser must post. */
export interface FormPost {
  action: string;
  fields: Record<string, string>;
}

interface Failure {
  /** The console's wording is not documented, so these are loose. */
  fits(fault: Fault): boolean;
  kind: ErrorKind;
  message: string;
  hint: string;
}

const saying = (pattern: RegExp) => (fault: Fault) => pattern.test(fault.message.replaceAll('_', ' '));
const INSTEAD = 'or use --deep-link and sign in on the cluster.';

const FAILURES: Failure[] = [
  {
    fits: saying(/expired (authn?|saml)\w* ?request|request (has |is )?expired/i),
    kind: 'auth',
    message: 'Sign-in request expired: the cluster made it too long ago.',
    hint: 'Start again from the cluster, and check its clock if this repeats.',
  },
  {
    fits: saying(/invalid (authn?|saml)\w* ?request|(authn?|saml)\w* ?request is (invalid|not valid)/i),
    kind: 'auth',
    message: "Sign-in request invalid: the console could not verify the cluster's request.",
    hint: 'Start again from the cluster, and copy the whole address.',
  },
  {
    fits: saying(/not enabled|disabled/i),
    kind: 'forbidden',
    message: 'Federated login not enabled: it is switched off for this account.',
    hint: `Ask an administrator to switch it on, ${INSTEAD}`,
  },
  {
    fits: saying(/not (been |yet )?established/i),
    kind: 'failed',
    message: 'Federated login not established: the cluster does not trust the console yet.',
    hint: `Check that the cluster is connected, ${INSTEAD}`,
  },
  {
    fits: (fault) => fault.code === 503 || saying(/not (been |yet )?updated/i)(fault),
    kind: 'unreachable',
    message: 'Federated login not updated: the cluster has not received the latest settings.',
    hint: `Try again in a few minutes, ${INSTEAD}`,
  },
  {
    fits: (fault) => fault.code === 501 || saying(/unsupported|not supported/i)(fault),
    kind: 'failed',
    message: 'Federated login unsupported: this cluster cannot do it.',
    hint: `Upgrade the cluster, ${INSTEAD}`,
  },
];

function explain(error: unknown): never {
  if (!(error instanceof ConsoleError) || !error.fault.fromConsole) throw error;
  const failure = FAILURES.find((known) => known.fits(error.fault));
  if (!failure) throw error;
  const { kind, hint, message } = failure;
  throw error.reword(message, { kind, hint, details: [`The console said: ${error.fault.message}`] });
}

function isSecure(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}

async function initiate(session: Session, initiator: 'idp' | 'sp', body: object): Promise<FormPost> {
  const call = { path: `/api/${initiator}_init_fed_login`, body, changes: false };
  const reply = await callRest(session, call).catch(explain);
  const [action, response] = [textIn(reply, 'acs_url'), textIn(reply, 'saml_response')];
  const failed = (why: string) =>
    new RsctlError('failed', `Federated login failed: ${why}.`, { hint: `Try again, ${INSTEAD}` });
  if (!action || !response) throw failed('empty response from server');
  if (!isSecure(action)) throw failed("the cluster's sign-in address is not an https URL");
  return { action, fields: { SAMLResponse: response, RelayState: textIn(reply, 'relay_state') ?? '' } };
}

export const startFederatedLogin = (session: Session, clusterId: string, target: string) =>
  initiate(session, 'idp', { cluster_uuid: clusterId, redirect_path: target });

/** Whether this is where a cluster sent the browser, to have the console sign it in. */
export const isSignInRequest = (url: URL) => url.searchParams.has('SAMLRequest');

export function answerSignInRequest(session: Session, { searchParams: query }: URL): Promise<FormPost> {
  return initiate(session, 'sp', {
    saml_request: query.get('SAMLRequest'),
    relay_state: query.get('RelayState') ?? '',
    signature: query.get('Signature') ?? '',
    sig_alg: query.get('SigAlg') ?? '',
  });
}
