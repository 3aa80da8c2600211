import { present } from '#core/base/collections';
import { isKind, withTrace } from '#core/base/errors';
import { named, pagedQuery, str, type NodeOf, type Session } from '#core/model';

const contacts = pagedQuery(
  'clusterConnection',
  {},
  { ...named, status: str, lastConnectionTime: str, timezone: str },
);

export type Contact = NodeOf<typeof contacts>;

export const isCutOff = (cluster: Contact | undefined) => cluster?.status === 'Disconnected';

/** Rows that only add to an answer, by id. A role that may not read them is told what that costs, and gets none. */
export async function byIdOrNone<Row extends { id?: string | null }>(
  { notify }: Session,
  request: Promise<Row[]>,
  loss: string,
): Promise<Map<string, Row>> {
  try {
    return new Map(present((await request).map((row) => !!row.id && [row.id, row])));
  } catch (error) {
    if (!isKind(error, 'forbidden')) throw error;
    notify({ level: 'warning', message: `${loss} ${withTrace(error)}` });
    return new Map();
  }
}

/** Whether the console still hears from each cluster, and which time it keeps. */
export const readContacts = (session: Session) =>
  byIdOrNone(session, session.api.all(contacts, {}), 'It is not known which clusters are disconnected.');
