import { present } from '#core/base/collections';
import { num, query, str, type Data, type Session } from '#core/model';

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

export type Product = Data<typeof product>;
export type Capacity = Data<typeof capacity>;

export const readProducts = async ({ api }: Session) =>
  present(await api.send(products, { nameFilter: [], typeFilter: [], stateFilter: [] }));
export const readCapacities = async ({ api }: Session) =>
  present((await api.send(capacities, {}))?.clusterProducts);
