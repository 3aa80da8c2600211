import { HOUR, SECOND } from '#core/base/clock';
import { runFiles } from '#core/engine/change/journal/files';
import { defineUntargetedAction, type Session } from '#core/model';
import { surveyMounts } from '#core/workloads/recovery/all-mounts';
import { unmount } from '../../data-protection/live-mount/actions';

export const MARK = 'rsctl-drill-';

/** The mounts with a drill's mark, less those of drills that this machine is running. */
export async function leftovers(session: Session) {
  const { mounts, gap } = await surveyMounts(session);
  const marked = mounts.filter(({ name }) => name?.startsWith(MARK));
  const busy = new Set<unknown>();
  for (const file of marked.length > 0 ? await runFiles(session.host) : []) {
    const run = await file.read().catch(() => undefined);
    if (run?.isRunning && run.command === 'drill run')
      for (const { target } of run.steps) busy.add(target.id);
  }
  return { mounts: marked.filter(({ source }) => !busy.has(source?.id)), gap };
}

export const cleanUp = defineUntargetedAction({
  summary: 'Remove the live mounts that drills have left behind',
  examples: [
    `workload mount app-01 --snapshot latest --name ${MARK}app-01 --yes --wait && rsctl drill clean-up --yes`,
  ],
  risk: 'destructive',
  access: { anyOf: ['MOUNT'] },
  startsJob: true,
  async plan(session) {
    const { mounts, gap } = await leftovers(session);
    if (gap) throw gap;
    if (mounts.length === 0) return { unchanged: 'No drill has left a mount behind.' };
    const planned = mounts.map(async (mount) => {
      const isYoung = (mount.ageSeconds ?? 0) * SECOND < HOUR;
      const warnings = isYoung
        ? ['It is under an hour old: a drill on another machine may still be using it.']
        : [];
      const target = { id: mount.id ?? null, name: mount.name ?? '' };
      return [await unmount.plan(session, mount, {})]
        .flat()
        .map((change) => ({ ...change, target, warnings }));
    });
    return (await Promise.all(planned)).flat();
  },
});
