import { usageError } from '#core/base/errors';
import { bool, pagedQuery, str, type NodeOf, type Session } from '#core/model';

const shared = pagedQuery(
  'allCrossAccountClusters',
  {},
  { uuid: str, name: str, accountName: str, version: str, isArchived: bool },
);

export type ExternalCluster = NodeOf<typeof shared>;

export const readExternalClusters = async ({ api }: Session) =>
  (await api.all(shared, {})).filter(({ isArchived }) => !isArchived);

export const externalTargetInput = {
  type: 'text',
  help: 'Or a cluster of a paired account',
  suggest: async (session: Session) =>
    (await readExternalClusters(session)).map((one) => ({
      text: one.uuid ?? '',
      label: one.name ?? '',
      note: one.accountName ?? '',
    })),
} as const;

export async function findExternalCluster(session: Session, text: string) {
  const [one, other] = (await readExternalClusters(session)).filter(({ uuid, name }) =>
    [uuid, name].includes(text),
  );
  if (!one?.uuid || other)
    throw usageError(
      `Paired accounts share ${other ? 'more than one' : 'no'} cluster "${text}".`,
      'See their ids with: rsctl account-pair clusters',
    );
  return { id: one.uuid, name: one.name ?? text, account: one.accountName, row: { status: null } };
}
