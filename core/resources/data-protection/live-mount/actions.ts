import { usageError } from '#core/base/errors';
import { defineAction, type Session } from '#core/model';
import type { LiveMount, MountOrder } from '#core/workloads/declaration/live-mount';
import { followRequest } from '#core/workloads/kit/cluster';
import { toWorkload } from '#core/workloads/workload';
import { unmountUnlisted } from './unlisted';

const access = { anyOf: ['MOUNT'] } as const;

function orderFor(session: Session, mount: LiveMount, verb: string, warnings: string[] = []): MountOrder {
  const { id, name, source, cluster, type } = mount;
  if (!id) throw usageError(`${name}: the console has not given it an id yet.`);
  const workload = toWorkload({ fid: source?.id, name: source?.name ?? name, cluster });
  return {
    session,
    mount: { ...mount, id },
    changeSpec: { summary: `${verb} ${name ?? id}`, warnings },
    follow: () => followRequest(session, workload, type, 'RECOVERY'),
  };
}

const unsupported = ({ type }: LiveMount, what: string) =>
  `a live mount of this type (${type.label}) cannot be ${what}.`;

const disksRefusal = ({ isDisksOnly }: LiveMount) =>
  isDisksOnly ? 'it is only disks, attached to another VM.' : undefined;

export const unmount = defineAction<LiveMount>()({
  summary: 'Remove a live mount, with all that was written to it',
  examples: ['live-mount unmount billing-01-audit --yes --wait'],
  risk: 'destructive',
  access,
  startsJob: true,
  inputs: { force: { type: 'boolean', help: 'Remove its record even if its host or disks have moved' } },
  plan(session, mount, { force = false }) {
    if (force && !mount.methods.canForce)
      throw usageError(`${mount.name}: ${unsupported(mount, 'forced')}`, 'Leave out --force.');
    const mayBeInUse = mount.methods.migrate && !mount.isDisksOnly && mount.name === mount.source?.name;
    const rest = mayBeInUse
      ? "It has its source's name, as after an instant recovery. Then this deletes the VM that is in use: to keep it, use rsctl live-mount migrate."
      : 'Its source and snapshot stay as they are.';
    const warning = `All that was written to the mount is lost. ${rest}`;
    return mount.methods.unmount(orderFor(session, mount, 'Unmount', [warning]), force);
  },
});

const power = (on: boolean, summary: string, example: string, warning: string) =>
  defineAction<LiveMount>()({
    summary,
    examples: [example],
    risk: 'disruptive',
    access,
    refuses: (mount) => (mount.methods.power ? disksRefusal(mount) : unsupported(mount, 'powered on or off')),
    plan(session, mount) {
      if (!mount.methods.power) throw new Error(`${mount.type.word} has no power`);
      if (mount.status === (on ? 'POWERED_ON' : 'POWERED_OFF'))
        return { unchanged: `It is already powered ${on ? 'on' : 'off'}.` };
      return mount.methods.power(orderFor(session, mount, on ? 'Power on' : 'Power off', [warning]), on);
    },
  });

const migrate = defineAction<LiveMount>()({
  summary: 'Move a mounted VM to production storage, to keep it',
  examples: ['live-mount migrate billing-01-audit --datastore lon-ssd-01 --yes'],
  risk: 'disruptive',
  access,
  startsJob: true,
  inputs: {
    datastore: {
      type: 'reference',
      to: 'destination',
      perTarget: { kind: 'datastore' },
      help: 'The datastore that a vSphere VM moves to',
    },
  },
  refuses: (mount) =>
    mount.methods.migrate ? (disksRefusal(mount) ?? mount.migrationRefusal) : unsupported(mount, 'migrated'),
  plan(session, mount, { datastore }) {
    if (!mount.methods.migrate) throw new Error(`${mount.type.word} has no migration`);
    return mount.methods.migrate(orderFor(session, mount, 'Migrate'), datastore);
  },
});

export const mountActions = {
  unmount,
  'unmount-unlisted': unmountUnlisted,
  'power-on': power(
    true,
    'Start a mounted VM',
    'live-mount power-on web-01-patch-test --yes',
    'If it has a network, it may take the IP address of the original.',
  ),
  'power-off': power(
    false,
    'Cut the power of a mounted VM',
    'live-mount power-off billing-01-audit --yes',
    'The guest may lose what it has not saved.',
  ),
  migrate,
};
