import { present } from '#core/base/collections';
import { shellWord } from '#core/base/text';
import { bool, num, query, str, type Data, type Session } from '#core/model';

const digest = {
  digestId: num,
  digestName: str,
  frequency: num,
  isImmediate: bool,
  includeEvents: bool,
  includeAudits: bool,
  creatorEmailAddress: str,
  recipientUserId: str,
  clusterUuids: [str],
  eventDigestConfig: {
    emailAddresses: [str],
    activitySeverity: [str],
    activityStatus: [str],
    activityType: [str],
    auditType: [str],
    clusters: [str],
    objectType: [str],
  },
};
const digests = query('allDistributionListDigests', {}, [digest]);

const ofUsers = query('allEventDigests', { input: 'AllEventDigestsInput!' }, [digest]);

/** `userId` is set on the digest of one user, which has calls of its own. */
export type Digest = Data<typeof digest> & { userId?: string };

/** Those of the distribution lists, or of one user. */
export async function readDigests({ api }: Session, userId?: string): Promise<Digest[]> {
  if (userId === undefined) return present(await api.send(digests, {}));
  const own = present(await api.send(ofUsers, { input: { recipientUserIds: [userId] } }));
  return own.map((one) => ({ ...one, userId }));
}

/** A user's digest can be found only through its user, so its id names both. */
export const idOf = ({ digestId, userId }: Digest) =>
  userId ? `${userId}:${digestId}` : digestId?.toString();

export async function digestById(session: Session, id: string) {
  const userId = /^(.+):\d+$/.exec(id)?.[1];
  return (await readDigests(session, userId)).find((one) => idOf(one) === id);
}

export const listingOf = ({ userId }: Digest) =>
  `email-digest list${userId ? ` --user ${shellWord(userId)}` : ''}`;
export const recipientsOf = (one: Partial<Digest>) => present(one.eventDigestConfig?.emailAddresses);
