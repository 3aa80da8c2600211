import { defineEnum, defineList, defineResource } from '#core/model';
import { convert } from './license/convert';
import { eula, m365, product, terms } from './license/detail';
import { notices } from './license/notices';
import { readCapacities, readProducts, type Capacity, type Product } from './license/read';

const state = defineEnum(
  'license state',
  { ACTIVE: 'success', EXPIRATION_PENDING: 'warning', EXPIRED: 'critical', ACTIVATION_FAILED: 'critical' },
  'ProductState',
);

export default defineResource<Product>()({
  name: 'license',
  room: 'settings',
  summary: "The account's products and when they expire",
  examples: ['license list', 'license get GPS:REVENUE'],
  access: 'licenses',
  route: 'settings/licenses',
  isId: (text) => /^\w+:\w+$/.test(text),
  list: (session) => readProducts(session),
  fields: {
    id: (one) => `${one.name}:${one.type}`,
    name: (one) => one.name,
    type: { kind: 'enum', value: (one) => one.type },
    state: { kind: 'enum', of: state, value: (one) => one.state },
    expiresAt: { kind: 'time', value: (one) => one.expirationDate },
  },
  columns: ['name', 'state', 'type', 'expiresAt'],
  views: {
    notices,
    terms,
    m365,
    eula,
    capacity: defineList<Capacity>()({
      summary: 'Purchased and registered capacity of cluster products',
      examples: ['license capacity', 'license capacity --product appliance'],
      access: 'licenses',
      filters: { product: { type: 'choice', of: product, help: 'Only this product' } },
      list: async (session, { filters }) =>
        (await readCapacities(session)).filter((one) => !filters.product || one.product === filters.product),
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
  actions: { convert },
});
