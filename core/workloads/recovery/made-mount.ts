import { SECOND } from '#core/base/clock';
import { RsctlError } from '#core/base/errors';
import { loadResource } from '#core/catalog/resources';
import { readingWhole, type Session } from '#core/console/session';
import { lookup } from '#core/engine/read/lookup';
import type { Sent } from '#core/model/action';
import { findWorkloadType } from '../registry';
import type { Workload } from '../workload';
import { surveyMounts } from './all-mounts';

/** A cluster's clock is not quite the console's. */
const SLACK = 5 * SECOND;
const TRIES = 10;

/**
 * No reply names the live mount that a job made. It is the only one of that source, and of that name, that began
 * once the request was sent. In doubt this fails, since the answer decides what is removed.
 */
export async function madeMount(given: Session, { target, sentAt, inputs }: Sent): Promise<string> {
  const session = readingWhole(given);
  const workload = (await lookup(session, await loadResource('workload'), target.id ?? target.name))
    .row as Workload;
  const objectType = findWorkloadType(workload.objectType)?.objectType ?? '';
  for (let tried = 0; tried < TRIES && sentAt !== undefined; tried++) {
    if (tried > 0) await session.clock.sleep(2 * SECOND, session.signal);
    const { mounts } = await surveyMounts(session, [objectType]);
    const [mount, rival] = mounts.filter(
      ({ source, name, mountedAt }) =>
        source?.id === target.id &&
        Date.parse(mountedAt ?? '') >= sentAt - SLACK &&
        (inputs.name ?? name) === name,
    );
    if (rival) break;
    if (mount?.id) return mount.id;
  }
  throw new RsctlError('failed', `Nothing shows for sure which live mount of ${target.name} this run made.`, {
    hint: 'Look with: rsctl live-mount list',
  });
}
