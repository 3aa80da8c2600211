import { usageError } from '#core/base/errors';
import { policyCategory, policySeverity } from '#core/enums/policy';
import {
  bool,
  defineResource,
  num,
  pagedQuery,
  query,
  str,
  table,
  type Data,
  type Session,
  type NounName,
} from '#core/model';
import type { AccessRule } from '#core/access/rule';
import type { FieldSpecs } from '#core/model/field';
import type { Resource } from '#core/model/resource';
import { loadResource } from '#core/catalog/resources';
import { lookup } from '#core/engine/read/lookup';
import {
  statusesOf,
  policyType,
  remediationType,
  shortValue,
  violationStatus,
  type PolicyType,
} from './enums';
import { subjectOf, subjectShape } from './subject';
import { violationActions } from './violation-actions';
import { stateFilter, violationViews } from './violation-views';

const row = {
  policyViolationId: str,
  userFriendlyViolationId: str,
  name: str,
  status: str,
  statusReason: str,
  violationSeverity: str,
  createdAt: str,
  lastUpdatedAt: str,
  ...subjectShape,
  resourceType: str,
  policy: { policyId: str, name: str, policyType: str, policyCategory: str, description: str },
  details: { '... on DataGovViolationDetails': { violatedSensitiveHits: num, violatedSensitiveFiles: num } },
};
const detail = {
  ...row,
  possibleRemediationsForViolationTarget: [{ type: str, isAvailable: bool, disabledReason: str }],
  remediations: [{ remediationId: str, type: str, state: str, lastUpdatedAt: str }],
};
export type Violation = Data<typeof detail>;

const violations = pagedQuery(
  'policyViolations',
  {
    policyTypes: '[PolicyType!]!',
    statuses: '[PolicyViolationStatus!]',
    policySeverities: '[Severity!]',
    policyCategories: '[Category!]',
    policyIds: '[UUID!]',
    resourceIds: '[String!]',
    sortBy: 'PolicyViolationSortField',
    sortOrder: 'SortOrder',
  },
  row,
);
const violation = query('policyViolation', { violationId: 'String!', policyTypes: '[PolicyType!]!' }, detail);

/** What tells one room's violations or policies from another's. */
export interface PolicyNoun extends Pick<Resource, 'name' | 'room' | 'summary' | 'route'> {
  title?: string;
  types: readonly [PolicyType, ...PolicyType[]];
  access: AccessRule;
  rowRoute?(id: string): string;
  /** By verb, with `list` for the noun itself. */
  examples?: Record<string, readonly string[]>;
}

type PolicyFilter = { policy: { type: 'reference'; to: NounName; help: string } };

const labelOf = (one: Violation) =>
  (one.userFriendlyViolationId === '' ? null : one.userFriendlyViolationId) ?? one.policyViolationId;

const DATA_FIELDS: FieldSpecs<Violation> = {
  hits: { kind: 'number', value: (one) => one.details?.violatedSensitiveHits },
  files: { kind: 'number', value: (one) => one.details?.violatedSensitiveFiles },
};
const IDENTITY_FIELDS: FieldSpecs<Violation> = {
  actor: (one) => one.resourceMetadata?.metadata?.actorIdentityName,
};

/** The violations of some types of policy. `policyNoun` names the resource that lists those policies, if any. */
export function defineViolations(spec: PolicyNoun & { policyNoun?: NounName }): Resource {
  const { types: policyTypes, examples = {}, policyNoun, rowRoute, ...identity } = spec;
  const get = async ({ api }: Session, violationId: string) =>
    (await api.send(violation, { violationId, policyTypes })) ?? undefined;
  /** A subject may be gone while its violations stay, so an id that has any needs no more proof. */
  async function subjectIdOf(session: Session, text: string) {
    for await (const { rows } of session.api.pages(violations, { policyTypes, resourceIds: [text] }))
      if (rows.length > 0) return text;
    const subjects = await loadResource(spec.room === 'identity' ? 'principal' : 'hierarchy');
    return (await lookup(session, subjects, text)).id;
  }
  return defineResource<Violation>()({
    ...identity,
    examples: examples.list ?? [`${spec.name} list`],
    filters: {
      ...stateFilter,
      status: { type: 'choice', of: violationStatus, many: true, help: 'Defaults to open and in progress' },
      severity: { type: 'choice', of: policySeverity, many: true, help: 'Only of this severity' },
      category: { type: 'choice', of: policyCategory, many: true, help: 'Only in this category' },
      ...((policyNoun && {
        policy: { type: 'reference', to: policyNoun, help: 'Only of this policy' },
      }) as PolicyFilter),
      subjectId: { type: 'text', many: true, help: 'Only about the object or identity with this id or name' },
    },
    async *list(session, { filters, sortBy = 'SORT_SEVERITY', sortOrder = 'DESC' }) {
      if (filters.state && filters.status) throw usageError('Give either --state or --status.');
      yield* session.api.pages(violations, {
        policyTypes,
        statuses: filters.status ?? statusesOf(filters.state),
        policySeverities: filters.severity,
        policyCategories: filters.category,
        policyIds: filters.policy && [filters.policy.id],
        resourceIds:
          filters.subjectId &&
          (await Promise.all(filters.subjectId.map((text) => subjectIdOf(session, text)))),
        sortBy,
        sortOrder,
      });
    },
    sorts: { severity: 'SORT_SEVERITY', detectedAt: 'SORT_DETECTION_TIME' },
    get,
    // The API cannot search by the short id, and a dismissed violation must be found to be reopened.
    async find(session, name) {
      const all = await session.api.all(violations, { policyTypes });
      return all.filter((one) => labelOf(one)?.toLowerCase().includes(name.toLowerCase()));
    },
    rowRoute: (one) => rowRoute?.(one.policyViolationId ?? ''),
    fields: {
      id: (one) => one.policyViolationId,
      name: labelOf,
      severity: { kind: 'enum', of: policySeverity, value: (one) => one.violationSeverity },
      subject: subjectOf,
      subjectId: (one) => one.resourceId,
      policy: (one) => one.policy?.name,
      policyId: (one) => one.policy?.policyId,
      policyType: { kind: 'enum', of: policyType, value: (one) => one.policy?.policyType },
      category: { kind: 'enum', of: policyCategory, value: (one) => one.policy?.policyCategory },
      description: (one) => one.policy?.description,
      status: { kind: 'enum', of: violationStatus, value: (one) => one.status },
      statusReason: { kind: 'enum', value: (one) => shortValue(one.statusReason) },
      ...(policyTypes.includes('POLICY_TYPE_DATAGOV') ? DATA_FIELDS : IDENTITY_FIELDS),
      detectedAt: { kind: 'time', value: (one) => one.createdAt },
      updatedAt: { kind: 'time', value: (one) => one.lastUpdatedAt },
      remedies: table((one: Violation) => one.possibleRemediationsForViolationTarget, {
        type: {
          value: ({ type }) => type,
          show: ({ type }) =>
            remediationType.describe(remediationType.find(type ?? '') ?? shortValue(type) ?? '').word,
        },
        isAvailable: { kind: 'boolean', value: (one) => one.isAvailable },
        reason: { kind: 'enum', value: (one) => (one.isAvailable ? null : shortValue(one.disabledReason)) },
      }),
      remediations: table((one: Violation) => one.remediations, {
        type: { kind: 'enum', value: (one) => shortValue(one.type) },
        state: { kind: 'enum', value: (one) => shortValue(one.state) },
        updatedAt: { kind: 'time', value: (one) => one.lastUpdatedAt },
        id: (one) => one.remediationId,
      }),
    },
    columns: ['name', 'severity', 'subject', 'policy', 'status', 'detectedAt'],
    views: violationViews(spec, ({ api }, statuses) => api.all(violations, { policyTypes, statuses })),
    actions: violationActions({ noun: spec.name, examples, get, labelOf, subjectOf }),
  });
}
