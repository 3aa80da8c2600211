import { HOUR, iso } from '#core/base/clock';
import type { World } from '../base/model';
import { stableUuid } from '../base/random';
import { defineState } from '../base/state';

export function pairWith(host: string, at: number) {
  const [name = ''] = host.split('.');
  return {
    uuid: stableUuid('account-pair', host),
    name,
    url: `https://${host}`,
    role: 'SERVICE_PROVIDER',
    status: 'CONNECTED',
    lastSyncedAt: iso(at),
    organization: { name: 'Global' },
  };
}

export const accountPairs = defineState('account-pairs', ({ anchor }) => [
  pairWith('globex.console.example', anchor - HOUR),
]);

/** Each paired account shares one cluster. */
export const externalClusters = (world: World) =>
  accountPairs(world).map(({ name }) => ({
    uuid: stableUuid('external-cluster', name),
    name: `${name}-dr`,
    accountName: name,
    version: '9.3.1-p2',
    isArchived: false,
  }));
