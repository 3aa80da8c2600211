import { present } from '#core/base/collections';
import { defineEnum, defineList, defineResource, num, query, str, type Data } from '#core/model';

const state = defineEnum(
  'license state',
  { ACTIVE: 'success', EXPIRATION_PENDING: 'warning', EXPIRED: 'critical', ACTIVATION_FAILED: 'critical' },
  'ProductState',
);

const product = { name: str, type: str, state: str, expirationDate: str };
const products = query(
  'allAccountProducts',
  { nameFilter: '[ProductName!]!', typeFilter: '[ProductType!]!', stateFilter: '[ProductState!]!' },
  [product],
);

const capacity = {
  product: str,
  numClusters: num,
  purchasedCapacityBytes: num,
  registeredCapacityBytes: num,
  nextExpiringBytes: num,
  nextExpiringTime: str,
};
const capacities = query('allLicensedProducts', {}, { clusterProducts: [capacity] });

export default defineResource<Data<typeof product>>()({
  name: 'license',
  room: 'settings',
  summary: "The account's products and when they expire",
  examples: ['license list', 'license get GPS:REVENUE'],
  access: 'licenses',
  route: 'settings/licenses',
  isId: (text) => /^\w+:\w+$/.test(text),
  list: async ({ api }) =>
    present(await api.send(products, { nameFilter: [], typeFilter: [], stateFilter: [] })),
  fields: {
    id: (one) => `${one.name}:${one.type}`,
    name: (one) => one.name,
    type: { kind: 'enum', value: (one) => one.type },
    state: { kind: 'enum', of: state, value: (one) => one.state },
    expiresAt: { kind: 'time', value: (one) => one.expirationDate },
  },
  columns: ['name', 'state', 'type', 'expiresAt'],
  views: {
    capacity: defineList<Data<typeof capacity>>()({
      summary: 'Purchased and registered capacity of cluster products',
      examples: ['license capacity'],
      access: 'licenses',
      list: async ({ api }) => present((await api.send(capacities, {}))?.clusterProducts),
      fields: {
        product: { kind: 'enum', value: (one) => one.product },
        clusters: { kind: 'number', value: (one) => one.numClusters },
        purchasedBytes: { kind: 'bytes', value: (one) => one.purchasedCapacityBytes },
        registeredBytes: {
          kind: 'bytes',
          value: (one) => one.registeredCapacityBytes,
          tone: (one) =>
            (one.registeredCapacityBytes ?? 0) > (one.purchasedCapacityBytes ?? Infinity)
              ? 'critical'
              : undefined,
        },
        nextExpiryAt: { kind: 'time', value: (one) => one.nextExpiringTime },
        expiringBytes: { kind: 'bytes', value: (one) => one.nextExpiringBytes },
      },
      columns: ['product', 'clusters', 'purchasedBytes', 'registeredBytes', 'nextExpiryAt'],
    }),
  },
});
