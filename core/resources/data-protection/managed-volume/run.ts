import { RsctlError, usageError } from '#core/base/errors';
import type { Env } from '#core/base/host';
import { assertRunnable, runProgram } from '#core/base/program';
import { toleratingFailure } from '#core/console/session';
import { defineUntargetedAction, type Session } from '#core/model';
import type { Stage } from '#core/model/action';
import { flow } from '#core/model/flow';
import { noun, type Item } from '#core/model/input';
import { workloadScope } from '#core/workloads/filters';
import { forgetDump, noteDump, pinDumps } from '#core/workloads/snapshots/failed-dumps';
import { newestSnapshotAt, readVolume, type Volume } from '#core/workloads/types/managed-volume/volume';
import { access, assertKept, closing, keptBy, opening, refusalOf } from './writes';

function environmentOf({ id, name, row }: Item<Volume>): Env {
  const channels = row.mainMount?.channels ?? [];
  if (channels.length === 0 || channels.some((channel) => !channel.mountPath))
    throw new RsctlError('failed', `The console did not give the channels of ${name}.`);
  const each = channels.flatMap(({ mountPath, floatingIpAddress }, at) => [
    [`RSCTL_CHANNEL_${at}_PATH`, mountPath ?? ''] as const,
    [`RSCTL_CHANNEL_${at}_ADDRESS`, floatingIpAddress ?? ''] as const,
  ]);
  return {
    RSCTL_VOLUME_ID: id,
    RSCTL_VOLUME_NAME: name,
    RSCTL_CHANNEL_COUNT: String(channels.length),
    RSCTL_CHANNEL_PATHS: channels.map((channel) => channel.mountPath).join('\n'),
    ...Object.fromEntries(each),
  };
}

function dumping(volume: Item<Volume>, command: string[], cwd: string, timeout: number | undefined): Stage {
  const summary = `Run ${command[0]}`;
  return {
    summary,
    ifCutOff: 'fail',
    plan: (_session, { openedAt }) => ({
      summary,
      isLocal: true,
      async apply(session) {
        const { host, signal, secrets } = session;
        const opened = typeof openedAt === 'string' ? Date.parse(openedAt) : 0;
        // A snapshot's date may be in whole seconds.
        const dumpFrom = Math.max(opened - (opened % 1000), newestSnapshotAt(volume.row) + 1);
        await pinDumps(session, volume.id);
        await noteDump(session, volume.id, dumpFrom);
        const { error, tail } = await runProgram(host, command, {
          signal,
          cwd,
          timeout,
          env: environmentOf(volume),
        });
        if (!error) return { carry: { dumpFrom } };
        // Where its output was shown, there is no need to repeat any.
        const last = host.showOutput ? undefined : tail.trim().split('\n').at(-1);
        throw last ? error.reword(`${error.message} It last wrote: ${secrets.maskText(last)}`) : error;
      },
    }),
  };
}

function ending({ id, name, row }: Item<Volume>, sla: Item | undefined): Stage {
  function warn(session: Session) {
    const message = `The API cannot close a volume without a snapshot. The one that ${name} gets now may hold half a dump, yet counts for its SLA: do not recover from it. Only rsctl on this machine marks it as a failed dump.`;
    session.notify({ level: 'warning', message });
    const afterJob = async (later: Session) => (await pinDumps(later, id), {});
    return { data: { isGoodBackup: false }, afterJob };
  }
  return {
    summary: 'Close the volume, with a snapshot of whatever it holds',
    always: true,
    async plan(session, { openedAt, dumpFrom }, hasFailed) {
      const tolerant = toleratingFailure(session, 'The volume must be closed even if it cannot be read.');
      const volume = await readVolume(tolerant, id).catch(() => row);
      // Its state may lag, and by now it may be open for another writer. A newer snapshot shows that ours has ended.
      const hasEnded = typeof openedAt === 'string' && newestSnapshotAt(volume) > Date.parse(openedAt);
      if (!hasEnded && !hasFailed) await forgetDump(session, id, dumpFrom);
      if (!hasEnded) return closing(volume, sla, hasFailed ? warn : undefined);
      if (hasFailed) return { unchanged: 'Something else has closed it.' };
      throw new RsctlError(
        'failed',
        `Something else closed ${name} meanwhile, so its snapshot may hold half a dump.`,
      );
    },
  };
}

export const run = defineUntargetedAction({
  summary: 'Open a volume, run a program that writes to it, and always close it',
  examples: ['managed-volume run pg-dumps hostname'],
  risk: 'reversible',
  access,
  prefill: ({ id }: Volume) => ({ volume: id ?? undefined }),
  inputs: {
    volume: {
      type: 'reference',
      to: noun<Volume>('managed-volume'),
      narrowBy: { cluster: 'cluster' },
      positional: true,
      required: true,
      help: 'The managed volume',
    },
    command: {
      type: 'text',
      positional: true,
      required: true,
      many: true,
      isVerbatim: true,
      help: 'The program and its arguments, after --. No shell reads them',
    },
    cluster: workloadScope.cluster,
    ...keptBy,
    runTimeout: { type: 'duration', help: 'Stop the program after this long (default: never)' },
  },

  plan(session, { volume, command, sla, runTimeout }) {
    const { id, name, row } = volume;
    const [program] = command;
    if (!program) throw usageError('Name the program to run, after --.');
    const open: Stage = {
      summary: 'Open the volume',
      ifUnknown: `The program was not run. If the volume is now open, close it with: rsctl managed-volume end ${id}`,
      async plan() {
        await assertRunnable(session.host, program);
        const refusal = refusalOf(row);
        if (refusal) throw usageError(`${name}: ${refusal}`);
        assertKept(row, sla);
        const facts = { Channels: environmentOf(volume).RSCTL_CHANNEL_PATHS?.replaceAll('\n', ', ') };
        return { ...opening(row), facts };
      },
    };
    // The job of a flow's last stage is only followed on request, and this one must be.
    const stored: Stage = {
      summary: 'Wait until the snapshot is taken',
      plan: () => ({ unchanged: 'It is taken.' }),
    };
    return flow(
      session,
      {
        summary: `Back up to ${name} with ${command[0]}`,
        target: { id, name },
        facts: { Command: JSON.stringify(command), SLA: sla?.name ?? row.effectiveSlaDomain?.name },
      },
      [open, dumping(volume, command, session.host.cwd, runTimeout), ending(volume, sla), stored],
    );
  },
});
