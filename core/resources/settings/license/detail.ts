import { present } from '#core/base/collections';
import { bool, defineEnum, defineList, defineSummary, num, query, str, table } from '#core/model';
import type { Data, ReplyOf } from '#core/model';

export const product = defineEnum(
  'cluster product',
  {
    RUBRIK_APPLIANCE: { label: 'Appliance', word: 'appliance' },
    THIRDPARTY_HARDWARE: { label: 'Third-party hardware' },
    E1000: {},
    EDGE: {},
    RVC: { label: 'Virtual cluster' },
    CLOUD: {},
    SCALE: {},
    FREE_RSC: { label: 'Free' },
  },
  'Product',
);

const term = { quantity: num, termStartDate: str, termEndDate: str };
const licenses = query(
  'licensesForClusterProductSummary',
  { input: 'LicensesForClusterProductSummaryInput!' },
  { infos: [{ productType: str, bundleFeatures: [str], licenses: [term] }] },
);

export const terms = defineList<Data<typeof term> & { edition: string | null; features: string[] }>()({
  summary: 'List the licenses of one cluster product',
  examples: ['license terms appliance'],
  access: 'licenses',
  filters: {
    product: { type: 'choice', of: product, required: true, positional: true, help: 'The product' },
  },
  list: async ({ api }, { filters }) =>
    present((await api.send(licenses, { input: { product: filters.product } }))?.infos).flatMap((info) =>
      present(info.licenses).map((one) => ({
        ...one,
        edition: info.productType ?? null,
        features: present(info.bundleFeatures),
      })),
    ),
  fields: {
    edition: (one) => one.edition,
    quantity: { kind: 'number', value: (one) => one.quantity },
    startsAt: { kind: 'time', value: (one) => one.termStartDate },
    expiresAt: { kind: 'time', value: (one) => one.termEndDate },
    features: { kind: 'list', value: (one) => one.features },
  },
  columns: ['edition', 'quantity', 'startsAt', 'expiresAt', 'features'],
});

const used = { fetbConsumed: num, usersProtected: num };
const entitlement = query(
  'm365LicenseEntitlement',
  { orgID: 'UUID' },
  { capacityEntitledInBytes: num, usersEntitled: num },
);
const consumption = query(
  'o365Consumption',
  { input: 'O365ConsumptionInput!' },
  { consumption: used, consumptionPerWorkloadType: [{ workloadType: str, consumption: used }] },
);

interface M365 {
  bought: ReplyOf<typeof entitlement> | null;
  usage: ReplyOf<typeof consumption> | null;
}

const overTone = (value?: number | null, limit?: number | null) =>
  limit && (value ?? 0) > limit ? 'critical' : undefined;

export const m365 = defineSummary<M365>()({
  summary: 'What the Microsoft 365 license allows, and what is used',
  examples: ['license m365'],
  access: 'licenses',
  async load({ api }) {
    const [bought, usage] = await Promise.all([
      api.send(entitlement, {}),
      api.send(consumption, { input: {} }),
    ]);
    return { bought, usage };
  },
  fields: {
    licensedUsers: { kind: 'number', value: ({ bought }) => bought?.usersEntitled },
    protectedUsers: {
      kind: 'number',
      value: ({ usage }) => usage?.consumption?.usersProtected,
      tone: ({ bought, usage }) => overTone(usage?.consumption?.usersProtected, bought?.usersEntitled),
    },
    licensedBytes: { kind: 'bytes', value: ({ bought }) => bought?.capacityEntitledInBytes },
    usedBytes: {
      kind: 'bytes',
      value: ({ usage }) => usage?.consumption?.fetbConsumed,
      tone: ({ bought, usage }) =>
        overTone(usage?.consumption?.fetbConsumed, bought?.capacityEntitledInBytes),
    },
    apps: table(({ usage }: M365) => present(usage?.consumptionPerWorkloadType), {
      app: { kind: 'enum', value: (one) => one.workloadType?.replace('DST_', '') },
      protectedUsers: { kind: 'number', value: (one) => one.consumption?.usersProtected },
      usedBytes: { kind: 'bytes', value: (one) => one.consumption?.fetbConsumed },
    }),
  },
});

const agreement = query('currentUser', {}, { eulaState: { isAccepted: bool } });

export const eula = defineSummary<ReplyOf<typeof agreement> | null>()({
  summary: 'Whether you have accepted the license agreement, which only the console can record',
  examples: ['license eula'],
  load: ({ api }) => api.send(agreement, {}),
  fields: { isAccepted: { kind: 'boolean', value: (user) => user?.eulaState?.isAccepted } },
});
