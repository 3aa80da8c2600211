import { change, defineAction, flow, mutation, opaque, str, type Session } from '#core/model';
import { readAgain, readTarget, type Location } from './read';

const disableTarget = mutation('disableTarget', { input: 'DisableTargetInput!' }, { status: str });
const enableTarget = mutation('enableTarget', { input: 'EnableTargetInput!' }, { status: str });
const deleteTarget = mutation('deleteTarget', { input: 'DeleteTargetInput!' }, opaque);
const deleteMapping = mutation('deleteTargetMapping', { input: 'DeleteTargetMappingInput!' }, opaque);
const refreshReader = mutation('refreshReaderTarget', { input: 'RefreshReaderTargetInput!' }, opaque);
const promoteReader = mutation('promoteReaderTarget', { input: 'PromoteReaderTargetInput!' }, opaque);

const access = { anyOf: ['EDIT_STORAGE_SETTINGS'] } as const;
const isGone = (row?: Location) => !row || row.status === 'DELETED' || row.isArchived === true;

const until = (row: Location, holds: (now?: Location) => boolean) => ({
  shows: async (after: Session) => holds(await readAgain(after, row)),
  tries: 120,
  lookWith: `archival-location get ${row.id}`,
});

const hasNoStatus = (row: Location) =>
  row.mapping
    ? 'it is cloud-native, and those are always on.'
    : isGone(row)
      ? 'it has been deleted.'
      : undefined;
const isNoReader = ({ status }: Location) => (status === 'READ_ONLY' ? undefined : 'it is not a reader.');

const disabling = (row: Location) =>
  row.status === 'DISABLED'
    ? { unchanged: 'Already disabled.' }
    : change(
        disableTarget,
        { input: { id: row.id } },
        {
          summary: `Disable ${row.name}`,
          facts: { Cluster: row.clusterName },
          verify: until(row, (now) => now?.status === 'DISABLED'),
        },
      );

export const disable = defineAction<Location>()({
  summary: 'Stop using a location, and keep its snapshots',
  examples: ['archival-location disable azure-vault --yes'],
  risk: 'disruptive',
  access,
  refuses: hasNoStatus,
  plan: (_, row) => disabling(row),
});

export const enable = defineAction<Location>()({
  summary: 'Use a disabled location again',
  examples: ['archival-location enable object-store'],
  risk: 'reversible',
  access,
  refuses: hasNoStatus,
  plan: (_, row) =>
    row.status === 'DISABLED'
      ? change(
          enableTarget,
          { input: { id: row.id } },
          {
            summary: `Enable ${row.name}`,
            verify: until(row, (now) => !isGone(now) && now?.status !== 'DISABLED'),
          },
        )
      : { unchanged: 'Not disabled.' },
});

export const remove = defineAction<Location>()({
  summary: 'Delete a location, after disabling it',
  examples: [
    'archival-location delete gcs-archive --yes',
    'archival-location delete ec2-archive --scope cloud-native --yes',
  ],
  risk: 'destructive',
  access: { anyOf: ['DELETE_STORAGE_SETTINGS'] },
  plan(session, row) {
    const variables = { input: { id: row.id } };
    const spec = { summary: `Delete ${row.name}`, verify: until(row, isGone) };
    if (row.mapping)
      return change(deleteMapping, variables, {
        ...spec,
        warnings: [
          'The console also deletes the storage that it made for this location. Snapshots there cannot be kept.',
        ],
      });
    if (isGone(row) && !session.isInMidFlow) return { unchanged: 'Already deleted.' };
    const warnings = [
      'Its snapshots can no longer be recovered from here. rsctl does not empty the storage.',
    ];
    return flow(session, { summary: spec.summary, facts: { Cluster: row.clusterName }, warnings }, [
      { summary: 'Disable it', plan: async (now) => disabling((await readTarget(now, row.id)) ?? row) },
      { summary: 'Delete it', plan: () => change(deleteTarget, variables, spec) },
    ]);
  },
});

export const refresh = defineAction<Location>()({
  summary: 'Have a reader look for new snapshots',
  examples: ['archival-location refresh nfs-archive --cluster tokyo-01'],
  risk: 'reversible',
  access,
  refuses: isNoReader,
  plan: (_, { id, name }) =>
    change(
      refreshReader,
      { input: { locationId: id } },
      {
        summary: `Ask ${name} to look for new snapshots`,
        outcome: () => ({ message: 'Asked. The console names no job; follow it with: rsctl event list' }),
      },
    ),
});

export const promote = defineAction<Location>()({
  summary: 'Make a reader the owner of its archive',
  examples: ['archival-location promote nfs-archive --cluster tokyo-01 --yes'],
  risk: 'destructive',
  access,
  refuses: isNoReader,
  plan: (_, row) =>
    change(
      promoteReader,
      { input: { locationId: row.id } },
      {
        summary: `Make ${row.clusterName} the owner of ${row.name}`,
        warnings: [
          'The present owner can no longer write to it, and the new one expires its snapshots. Refresh the reader first.',
        ],
        verify: until(row, (now) => now?.status === 'READ_WRITE'),
      },
    ),
});
