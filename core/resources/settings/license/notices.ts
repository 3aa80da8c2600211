import { DAY } from '#core/base/clock';
import { present } from '#core/base/collections';
import { defineList, type Session } from '#core/model';
import { readCapacities, readProducts } from './read';

const SOON_DAYS = 30;

export interface Notice {
  product?: string | null;
  problem: string;
  at?: string | null;
}

export async function readNotices(session: Session): Promise<Notice[]> {
  const [products, capacities] = await Promise.all([readProducts(session), readCapacities(session)]);
  const isSoon = (time?: string | null) => {
    const left = Date.parse(time ?? '') - session.clock.now();
    return left > 0 && left < SOON_DAYS * DAY;
  };
  // A trial that has ended is no news once the product is bought.
  const lasting = products.filter((one) => one.state === 'ACTIVE' && !isSoon(one.expirationDate));
  return present<Notice>([
    ...products
      .filter(({ name }) => !lasting.some((one) => one.name === name))
      .map(({ name, state, expirationDate }) => ({
        product: name,
        problem: state === 'ACTIVE' ? 'EXPIRATION_PENDING' : (state ?? 'UNKNOWN'),
        at: expirationDate,
      })),
    ...capacities.flatMap(({ product, nextExpiringTime: at, ...one }) => [
      (one.registeredCapacityBytes ?? 0) > (one.purchasedCapacityBytes ?? Infinity) && {
        product,
        problem: 'OVER_CAPACITY',
      },
      isSoon(at) && { product, problem: 'EXPIRATION_PENDING', at },
    ]),
  ]);
}

export const notices = defineList<Notice>()({
  summary: `List licenses that have lapsed, end within ${SOON_DAYS} days, or are over their capacity`,
  examples: ['license notices'],
  access: 'licenses',
  list: readNotices,
  fields: {
    product: (one) => one.product,
    problem: {
      kind: 'enum',
      value: (one) => one.problem,
      tone: ({ problem }) => (problem === 'EXPIRATION_PENDING' ? 'warning' : 'critical'),
    },
    expiresAt: { kind: 'time', value: (one) => one.at },
  },
  columns: ['product', 'problem', 'expiresAt'],
});
