import { RsctlError } from '#core/base/errors';
import { pagedQuery } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';

const controllers = pagedQuery(
  'activeDirectoryDomainControllers',
  {},
  { ...named, isReplica: bool, activeDirectoryDomain: { domainName: str, domainSid: str } },
);

/** Every controller, and the domain of any one of them. */
export async function readControllers({ api }: Session) {
  const all = await api.all(controllers, {});
  function domainOf({ id, name }: { id: string; name: string }) {
    const domain = all.find((one) => one.id === id)?.activeDirectoryDomain;
    if (domain?.domainName && domain.domainSid) return { name: domain.domainName, sid: domain.domainSid };
    throw new RsctlError('failed', `The console did not say which domain ${name} belongs to.`);
  }
  return { all, domainOf };
}
