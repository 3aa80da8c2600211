import { isIP } from 'node:net';
import { usageError } from '#core/base/errors';
import type { Arguments, Exact, Operation, PagedOperation, Variables } from '#core/console/api/operation';
import type { RequestStatus } from '#core/engine/jobs/request-status';
import { bool, named, type Data, type InputOf, type Session } from '#core/model';
import type { PlannedChange } from '#core/model/action';
import type { Given, Setting } from './inputs';

type Maybe<T> = T | null | undefined;

export type Verb = 'add' | 'edit' | 'refresh' | 'delete';

export const onCluster = { ...named, cluster: named, isReplica: bool };

/** What is shown of a source. A key that is also a setting is compared with it after an edit. */
export interface Details {
  status?: Maybe<string>;
  problem?: Maybe<string>;
  address?: Maybe<string>;
  username?: Maybe<string>;
  version?: Maybe<string>;
  refreshedAt?: Maybe<string>;
  hosts?: Maybe<string>[];
  isRemoved?: Maybe<boolean>;
  displayName?: Maybe<string>;
  runAs?: Maybe<string>;
  deployAgent?: Maybe<boolean>;
  registry?: Maybe<string>;
  transport?: Maybe<string>;
}

export interface Source extends Data<typeof onCluster>, Details {
  kind: Kind;
  node: unknown;
}

/** What a reply says has started: requests on a cluster, or a taskchain. */
type Started = Maybe<RequestStatus> | Maybe<RequestStatus>[] | { taskchain: Maybe<string> };

export interface Call {
  operation: Operation;
  variables: Record<string, unknown>;
  /** Without it, the change is read back. */
  started?(reply: unknown): Started;
}

export const call = <Reply, A extends Arguments, const V extends Variables<A>>(
  operation: Operation<Reply, A>,
  variables: Exact<V, Variables<A>>,
  started?: (reply: Reply) => Started,
): Call => ({ operation, variables, started });

export const itself = (reply: RequestStatus) => reply;
export const inReply = (reply: { asyncRequestStatus?: Maybe<RequestStatus> }) => reply.asyncRequestStatus;

export interface Taking {
  /** A secret among these is asked for at a terminal. */
  needs?: readonly Setting[];
  takes?: readonly Setting[];
}

export type Order = Given & { name: string; clusterUuid: string | undefined };

export interface Kind<Node = unknown> {
  key: string;
  label: string;
  also?: readonly string[];
  list: PagedOperation<Node>;
  /** Where two kinds share a list. */
  owns?(node: Node): boolean;
  details(node: Node): Details;
  /** How its requests are followed: by a query of its own, or by `jobInfo`. */
  poll?: Operation<RequestStatus>;
  jobType?(verb: string): InputOf<'JobType'>;
  add?: Taking & { plan(order: Order, session: Session): Call | Promise<Call | PlannedChange> };
  edit?: Taking & { plan(node: Node, given: Given): Call };
  refresh?(node: Node): Call;
  delete?(node: Node, deletesSnapshots: boolean): Call;
  /** Whether a deletion can be told what to do with the snapshots, or may take them along whatever is asked. */
  snapshots?: 'chosen' | 'at risk';
  /** What to do in place of a verb that it lacks. */
  instead?: string;
}

export const defineKind = <Node>(kind: Kind<Node>): Kind => kind;

export async function readKind({ api }: Session, kind: Kind): Promise<Source[]> {
  const nodes = (await api.all(kind.list, {})).filter((node) => kind.owns?.(node) ?? true);
  return nodes.map((node) => {
    const { id, name, cluster, isReplica } = node as Data<typeof onCluster>;
    return { id, name, cluster, isReplica, ...kind.details(node), kind, node };
  });
}

/** The live source that goes by this name or address on that cluster. */
export async function findAdded(session: Session, kind: Kind, { name, clusterUuid }: Order) {
  return (await readKind(session, kind)).find(
    (source) =>
      !source.isReplica &&
      !source.isRemoved &&
      source.cluster?.id === clusterUuid &&
      [source.name, source.address].some((text) => text?.toLowerCase() === name.toLowerCase()),
  );
}

export function addressIn(text: string): string {
  if (/^\w[\w.-]{0,252}$/.test(text) || isIP(text)) return text;
  throw usageError(`"${text}" is not a host name or an IP address.`, 'Give it without a scheme or a port.');
}

export function checkCertificates(pem: string | undefined): void {
  if (pem !== undefined && (!pem.includes('BEGIN CERTIFICATE') || pem.includes('PRIVATE KEY')))
    throw usageError('--ca-file must hold PEM certificates, and no private key.');
}
