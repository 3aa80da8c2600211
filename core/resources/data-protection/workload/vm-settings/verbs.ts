import { chooseOne } from '#core/base/choose';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { defineAction, defineList, defineSummary, type Session } from '#core/model';
import { WORKLOAD, type Workload } from '#core/workloads/workload';
import { consistencyLevel, type Disk, type Settings } from './kind';
import { VM_KINDS } from './kinds';

const NO_DISKS = 'only vSphere, Hyper-V, Nutanix, EC2, Azure and GCE VMs have disks to exclude.';
const NO_CONSISTENCY = 'only vSphere, Nutanix, EC2 and Azure VMs have a consistency setting.';

const kindOf = ({ objectType }: Workload) => VM_KINDS[objectType ?? ''];

function required<T>(vm: Workload, part: T | undefined, why: string): T {
  if (!part) throw usageError(`${vm.name}: ${why}`);
  return part;
}

const settingsOf = (session: Session, vm: Workload) =>
  required(vm, kindOf(vm), NO_DISKS).read(session, vm.id);

const notLive = ({ state }: Workload) => (state === 'active' ? undefined : 'it takes no backups.');

const readBack = (vm: Workload, verb: string, message: string, isShown: (now: Settings) => boolean) => ({
  shows: async (session: Session) => isShown(await settingsOf(session, vm)) && { message },
  lookWith: `workload ${verb} ${vm.id}`,
  tries: 4,
  notYet: 'Requested, but not shown yet.',
});

const filters = {
  workload: { type: 'reference', to: WORKLOAD, positional: true, required: true, help: 'The workload' },
} as const;
const access = { anyOf: ['MANAGE_PROTECTION'] } as const;

const disks = defineList<Disk>()({
  summary: 'List the disks of a VM, and which are left out of its backups',
  examples: ['workload disks app-01'],
  access: 'inventory',
  filters,
  list: async (session, query) => (await settingsOf(session, query.filters.workload.row)).disks,
  fields: {
    id: (disk) => disk.id,
    name: (disk) => disk.name,
    sizeBytes: { kind: 'bytes', value: (disk) => disk.sizeBytes },
    isExcluded: { kind: 'boolean', value: (disk) => disk.isExcluded },
    isBoot: { kind: 'boolean', value: (disk) => disk.isBoot },
  },
  columns: ['name', 'sizeBytes', 'isExcluded', 'isBoot', 'id'],
});

const consistency = defineSummary<Settings & { vm: Workload }>()({
  summary: 'Show how consistent the snapshots of a VM must be',
  examples: ['workload consistency app-01'],
  access: 'inventory',
  filters,
  async load(session, { workload: { row: vm } }) {
    required(vm, kindOf(vm)?.consistency, NO_CONSISTENCY);
    return { vm, ...(await settingsOf(session, vm)) };
  },
  fields: {
    id: ({ vm }) => vm.id,
    name: ({ vm }) => vm.name,
    consistency: { kind: 'enum', of: consistencyLevel, value: (row) => row.consistency },
  },
});

const excluding = (isExcluded: boolean, summary: string, examples: string[]) =>
  defineAction<Workload>()({
    summary,
    examples,
    risk: isExcluded ? 'disruptive' : 'reversible',
    access,
    inputs: { disk: { type: 'text', many: true, required: true, help: 'A disk, by name or id' } },
    refuses: (vm) => (kindOf(vm) ? notLive(vm) : NO_DISKS),
    async plan(session, vm, inputs) {
      const all = (await settingsOf(session, vm)).disks;
      const chosen = inputs.disk.map((text) => chooseOne(`disk of ${vm.name}`, text, all));
      const changed = all.filter((one) => chosen.includes(one) && one.isExcluded !== isExcluded);
      if (changed.length === 0) return { unchanged: 'Already as asked.' };
      const excluded = all.filter((one) => (changed.includes(one) ? isExcluded : one.isExcluded));
      const names = changed.map(({ name }) => name).join(', ');
      const what = `${names} ${isExcluded ? 'from' : 'in'} the backups of ${vm.name}`;
      const verb = isExcluded ? 'Exclude' : 'Include';
      const isShown = (now: Settings) =>
        changed.every(
          ({ id, name }) =>
            (now.disks.find((one) => one.id === id) ?? now.disks.find((one) => one.name === name))
              ?.isExcluded === isExcluded,
        );
      return required(vm, kindOf(vm), NO_DISKS).exclude(
        vm.id,
        { changed, isExcluded, excludedIds: excluded.map(({ id }) => id) },
        {
          summary: `${verb} ${what}`,
          facts: {
            'Backed up':
              all
                .filter((one) => !excluded.includes(one))
                .map(({ name }) => name)
                .join(', ') || 'no disk',
          },
          warnings: present([
            isExcluded && 'What is on an excluded disk cannot be recovered from later snapshots.',
            isExcluded &&
              changed.some(({ isBoot }) => isBoot) &&
              'Without its boot disk, a recovered VM does not start.',
            excluded.length === all.length && 'No disk is left in its backups.',
          ]),
          verify: readBack(vm, 'disks', `${verb}d ${what}`, isShown),
        },
      );
    },
  });

const setConsistency = defineAction<Workload>()({
  summary: 'Set how consistent the snapshots of VMs must be',
  examples: ['workload set-consistency app-01 --level crash --yes'],
  risk: 'disruptive',
  access,
  inputs: { level: { type: 'choice', of: consistencyLevel, required: true, help: 'The consistency' } },
  refuses: (vm) => (kindOf(vm)?.consistency ? notLive(vm) : NO_CONSISTENCY),
  async plan(session, vm, { level }) {
    const setting = required(vm, kindOf(vm)?.consistency, NO_CONSISTENCY);
    const wordOf = (key: string) => consistencyLevel.describe(key).word;
    if (!setting.levels.includes(level))
      throw usageError(
        `${vm.name}: its type has no level "${wordOf(level)}".`,
        `Use one of: ${setting.levels.map(wordOf).join(', ')}.`,
      );
    const before = (await settingsOf(session, vm)).consistency;
    if (before === level) return { unchanged: 'Already as asked.' };
    const summary = `Set the consistency of ${vm.name} to ${wordOf(level)}`;
    return setting.set(vm.id, level, {
      summary,
      facts: { Consistency: `${wordOf(before ?? 'unknown')} -> ${wordOf(level)}` },
      warnings: present([
        level === 'CRASH_CONSISTENT' &&
          'Applications are not quiesced, so a snapshot is like a loss of power.',
        level !== 'CRASH_CONSISTENT' &&
          level !== 'AUTOMATIC' &&
          'A backup may fail where the guest cannot be quiesced.',
      ]),
      verify: readBack(vm, 'consistency', summary, (now) => now.consistency === level),
    });
  },
});

export const vmViews = { disks, consistency };

export const vmActions = {
  'exclude-disk': excluding(true, 'Leave disks out of the backups of VMs', [
    'workload exclude-disk app-01 --disk app-01_1.vmdk --yes',
  ]),
  'include-disk': excluding(false, 'Back up excluded disks again', [
    'workload include-disk crm-01 --disk crm-01_1.vmdk',
  ]),
  'set-consistency': setConsistency,
};
