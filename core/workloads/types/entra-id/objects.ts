import { chooseOne, withName } from '#core/base/choose';
import { uniqueBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { pagedQuery, type InputOf } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { defineEnum } from '#core/enums/enum';

const titled = { displayName: str };
const synced = { ...titled, onPremSyncStatus: str };

const objectsByType = pagedQuery(
  'azureAdObjectsByType',
  { input: 'AzureAdObjectTypeInput!' },
  {
    objectId: str,
    azureAdObjects: {
      azureAdUser: { ...synced, principalUserName: str },
      azureAdGroup: { ...synced, email: str },
      azureAdRole: { roleName: str },
      azureAdApplication: titled,
      azureAdServicePrincipal: titled,
      azureAdAdministrativeUnit: titled,
      azureAdConditionalAccessPolicy: titled,
      azureAdNamedLocation: titled,
    },
  },
);

export const entraType = defineEnum(
  'Entra ID object type',
  {
    USER: {},
    GROUP: {},
    ROLE: {},
    APPLICATION: {},
    SERVICE_PRINCIPAL: {},
    ADMINISTRATIVE_UNIT: {},
    CONDITIONAL_ACCESS_POLICY: {},
    NAMED_LOCATION: {},
  },
  'AzureAdObjectType',
);

type EntraType = InputOf<'AzureAdObjectType'>;

export interface EntraObject {
  id: string;
  name: string;
  type: EntraType;
  address: string | undefined;
  /** It is mastered in an Active Directory on the premises. */
  isSynced: boolean;
}

export interface Point {
  workloadFid: string;
  snapshotId: string;
}

export async function readObjects({ api }: Session, point: Point, type: EntraType): Promise<EntraObject[]> {
  const input = { ...point, azureAdObjectType: type, keywordSearchFilters: [] };
  return (await api.all(objectsByType, { input })).flatMap(({ objectId: id, azureAdObjects }) => {
    const { azureAdUser: user, azureAdGroup: group, azureAdRole: role, ...others } = azureAdObjects ?? {};
    const name = (user ?? group ?? Object.values(others).find(Boolean))?.displayName ?? role?.roleName;
    const address = user?.principalUserName ?? group?.email ?? undefined;
    const isSynced = (user ?? group)?.onPremSyncStatus === 'ENABLED';
    return id ? [{ id, name: name ?? id, type, address, isSynced }] : [];
  });
}

/** Each text is a name, an address or an id. With its type before it, as in `group:Finance`, only that type is read. */
export async function objectsNamed(session: Session, point: Point, texts: readonly string[]) {
  const read = new Map<EntraType, EntraObject[]>();
  const chosen: EntraObject[] = [];
  for (const text of texts) {
    const [prefix = '', ...rest] = text.split(':');
    const only = rest.length > 0 ? entraType.find(prefix) : undefined;
    const wanted = only ? rest.join(':') : text;
    if (wanted.trim() === '') throw usageError('An --item is empty.');
    const types = only ? [only] : entraType.keys;
    for (const type of types) if (!read.has(type)) read.set(type, await readObjects(session, point, type));
    const all = types.flatMap((type) => read.get(type) ?? []);
    const addressed = withName(
      wanted,
      all.map(({ id, address }) => ({ id, name: address })),
    );
    const spelled = all.map((one) =>
      addressed.some(({ id }) => id === one.id)
        ? { id: one.id, name: wanted, one }
        : { id: one.id, name: one.name, one },
    );
    const found = chooseOne('object in this snapshot', wanted, spelled, {
      flag: '--item',
      facts: ({ one }) => ({ type: entraType.describe(one.type).word, address: one.address ?? null }),
    });
    chosen.push(found.one);
  }
  return uniqueBy(chosen, ({ id }) => id);
}
