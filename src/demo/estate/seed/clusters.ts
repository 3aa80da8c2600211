import { DAY, HOUR } from '#core/base/clock';
import { stableUuid } from '../../base/random';
import type { Cluster, World } from '../../base/model';

const TIB = 2 ** 40;

const capacity = (tebibytes: number, share: number, runwayDays: number) => {
  const total = tebibytes * TIB;
  const used = Math.round(total * share);
  return { total, used, dailyGrowth: Math.floor((total - used) / runwayDays) };
};

export function seedClusters(world: World): void {
  const add = (
    name: string,
    nodes: number,
    own: Partial<Cluster> & Pick<Cluster, 'location' | 'timezone'>,
  ) => {
    const site = world.clusters.size + 1;
    const id = stableUuid('cluster', name);
    world.clusters.set(id, {
      id,
      name,
      status: 'Connected',
      systemStatus: 'OK',
      type: 'OnPrem',
      version: '9.3.1-p2',
      address: `${name}.acme.example`,
      registeredAt: world.anchor - (900 - site * 150) * DAY,
      lastConnectedAt: world.anchor,
      nodes: Array.from({ length: nodes }, (_, index) => ({
        id: `RVM${site}0S00${index + 1}`,
        brikId: `RBK${site}0B00${Math.floor(index / 4) + 1}`,
        status: own.status === 'Disconnected' ? 'UNKNOWN' : 'OK',
        ipAddress: `10.${site}0.0.${11 + index}`,
      })),
      ...own,
    });
  };
  add('london-01', 8, {
    location: 'London, UK',
    timezone: 'Europe/London',
    capacity: capacity(240, 0.58, 412),
  });
  add('frankfurt-01', 4, {
    location: 'Frankfurt, Germany',
    timezone: 'Europe/Berlin',
    version: '9.2.3-p4',
    systemStatus: 'WARNING',
    systemStatusMessage: 'Storage is more than 90% full.',
    capacity: capacity(120, 0.92, 19),
  });
  add('tokyo-01', 4, {
    location: 'Tokyo, Japan',
    timezone: 'Asia/Tokyo',
    capacity: capacity(120, 0.41, 655),
  });
  add('edge-austin', 1, {
    location: 'Austin, TX, USA',
    timezone: 'America/Chicago',
    type: 'Robo',
    version: '9.1.2-p8',
    status: 'Disconnected',
    systemStatus: null,
    lastConnectedAt: world.anchor - 53 * HOUR,
  });
}
