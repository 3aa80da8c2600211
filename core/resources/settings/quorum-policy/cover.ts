import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import type { Session } from '#core/model';
import type { Item } from '#core/model/input';
import { given } from '../people/shared';
import { ANY_TYPE } from '../role/read';
import { readRulesByScope, type Policy } from './read';

type Entry = NonNullable<Policy['policyRules']>[number];
type Covered = NonNullable<Entry['tprPolicyObject']>;

/** The input demands an object and its type, also where there is neither. */
const NO_OBJECT = {
  objectId: '',
  clusterId: '',
  managedObjectType: 'UNKNOWN_MANAGED_OBJECT_TYPE',
  workloadHierarchy: ANY_TYPE,
};

const PLACES: Record<string, string> = {
  DATA_MANAGEMENT_BY_OBJECT: 'objects',
  DATA_MANAGEMENT_BY_SLA: 'SLA domains',
};

export const coveredId = ({ tprPolicyObject: one }: Entry) => one?.objectId || one?.clusterId || '';

interface Places {
  sla?: Item[];
  cluster?: Item[];
  object?: string[];
  objectType?: string;
}

/** How a policy of this scope names these. Where it has one already, the console's own form is followed. */
export function coveredBy(
  scope: string,
  { sla = [], cluster = [], object = [], objectType }: Places,
  held: Entry[] = [],
): Covered[] {
  const byObject = scope === 'DATA_MANAGEMENT_BY_OBJECT';
  if (scope === 'DATA_MANAGEMENT_BY_SLA' ? cluster.length > 0 : sla.length > 0)
    throw usageError('A policy of the scope sla takes SLA domains alone, and no other takes them.');
  if (object.length > 0 !== !!objectType || (objectType && !byObject))
    throw usageError('A policy of the scope object takes objects with --object-type, and no other does.');
  if (byObject) {
    if (cluster.length > Math.min(1, object.length) || !object.every(isUuid))
      throw usageError('Objects are given by id, with at most one cluster, which is theirs.');
    const kind = { clusterId: cluster[0]?.id ?? '', managedObjectType: objectType?.toUpperCase() };
    return object.map((objectId) => ({ ...NO_OBJECT, ...kind, objectId }));
  }
  const model = held.find((one) => isUuid(coveredId(one)))?.tprPolicyObject;
  const form = { ...NO_OBJECT, ...model };
  const fills = (key: 'objectId' | 'clusterId', id: string) => (!model || model[key] ? id : '');
  return [
    ...sla.map(({ id }) => ({ ...form, objectId: id, clusterId: '' })),
    ...cluster.map(({ id }) => ({
      ...form,
      objectId: fills('objectId', id),
      clusterId: fills('clusterId', id),
    })),
  ];
}

interface Asked {
  add: Covered[];
  removeIds?: string[];
  addRule: readonly string[];
  removeRule?: readonly string[];
}

/** A system policy has rules for the whole account, which name no object, beside those for its clusters. */
export async function entriesAfter(
  session: Session,
  scope: string,
  held: Entry[],
  { add, removeIds = [], addRule, removeRule = [] }: Asked,
) {
  const isSystem = scope === 'SYSTEM_CONFIGURATION';
  const { byScope, accountWide } = await readRulesByScope(session);
  const barred = addRule.filter((one) => !byScope[scope]?.includes(one));
  if (barred.length > 0)
    throw usageError(
      `A policy of this scope cannot guard ${barred.join(', ')}.`,
      'See which can: rsctl quorum-policy rules',
    );
  const absent = removeIds.filter((id) => !held.some((one) => coveredId(one) === id));
  if (absent.length > 0) throw usageError(`The policy does not cover ${absent.join(', ')}.`);

  const isWide = (rule: string) => isSystem && accountWide.includes(rule);
  const isWideEntry = (one: Entry) => isSystem && !isUuid(coveredId(one));
  const shared = held.flatMap((one) => present(one.tprRules)).filter((rule) => !isWide(rule));
  const entries = held.filter((one) => !removeIds.includes(coveredId(one)));
  for (const tprPolicyObject of add)
    if (!entries.some((one) => coveredId(one) === coveredId({ tprPolicyObject })))
      entries.push({ tprPolicyObject, tprRules: shared });
  if (addRule.some(isWide) && !entries.some(isWideEntry)) entries.push({ tprRules: [] });
  const homeless = addRule.filter((rule) => !isWide(rule));
  if (homeless.length > 0 && entries.every(isWideEntry))
    throw usageError(`Name the ${PLACES[scope] ?? 'clusters'} on which to guard ${homeless.join(', ')}.`);

  const next = entries
    .map((one) => ({
      tprPolicyObject: isSystem
        ? (one.tprPolicyObject ?? NO_OBJECT)
        : given(one.tprPolicyObject, 'what it covers'),
      tprRules: [
        ...new Set([
          ...present(one.tprRules),
          ...addRule.filter((rule) => isWide(rule) === isWideEntry(one)),
        ]),
      ].filter((rule) => !removeRule.includes(rule)),
    }))
    .filter(({ tprRules }) => tprRules.length > 0);
  if (next.length === 0) throw usageError('The policy would guard nothing.', 'Delete it instead.');
  if (add.some((tprPolicyObject) => !next.some((one) => coveredId(one) === coveredId({ tprPolicyObject }))))
    throw usageError('None of its rules applies to a cluster.', 'See which do: rsctl quorum-policy rules');
  return next;
}

/** Each rule on each thing, to compare policies by. */
export const guardsOf = (entries: Entry[] | null | undefined) =>
  new Set(
    present(entries).flatMap((one) =>
      present(one.tprRules).map((rule) => `${rule} ${isUuid(coveredId(one)) ? coveredId(one) : ''}`),
    ),
  );
