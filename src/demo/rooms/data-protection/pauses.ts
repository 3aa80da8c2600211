import { DAY, iso } from '#core/base/clock';
import { connection, contains, definePart, defineState, filtered, oneOf, requires } from '../../kit';
import { workloadById, workloadNamed, type Fields, type PageArguments } from '../../kit';

const pauses = defineState('pauses', () => new Map<string, { at: number; by: string; note: string }>());

/** The pause list's spellings, where they are not the inventory's in capitals. */
const MANAGED_TYPES: Record<string, string> = {
  VmwareVirtualMachine: 'VSPHERE_VIRTUAL_MACHINE',
  Mssql: 'MSSQL_DATABASE',
  AzureNativeVm: 'AZURE_VIRTUAL_MACHINE',
  AzureNativeManagedDisk: 'AZURE_MANAGED_DISK',
  GcpNativeGCEInstance: 'GCP_NATIVE_GCE_INSTANCE',
  Fileset: 'LINUX_FILESET',
  WindowsVolumeGroup: 'VOLUME_GROUP',
  SnapMirrorCloud: 'SNAPMIRROR_CLOUD',
};

export const managedTypeOf = (type: string) =>
  MANAGED_TYPES[type] ?? (type.includes('_') ? type : type.replace(/(?<=.)(?=[A-Z])/g, '_').toUpperCase());

interface Toggle {
  isPause: boolean;
  note?: string;
  togglePauseInfo: { objectId: string[] }[];
}

export default definePart({
  seed(world) {
    const volume = workloadNamed(world, 'ontap-vol1');
    volume.isPaused = true;
    pauses(world).set(volume.id, {
      at: world.anchor - DAY / 4,
      by: 'operator@acme.example',
      note: 'Array move',
    });
  },
  queries: {
    pausedObjects(args: PageArguments & { filter?: Fields }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { world } = context;
      const rows = filtered(
        [...world.workloads.values()].filter(({ isPaused }) => isPaused),
        args.filter,
        {
          objectIds: oneOf(({ id }) => id),
          objectName: ({ name }, part: string) => contains(name, part),
        },
      );
      return connection(rows, args, ({ id, name, objectType }) => {
        const { at = world.anchor, by = '', note = '' } = pauses(world).get(id) ?? {};
        return {
          objectId: id,
          objectName: name,
          objectType: managedTypeOf(objectType),
          pauseStartDate: iso(at),
          pausedBy: by,
          note,
          pendingPauseStatus: 'NO_PENDING_PAUSE_ASSIGNMENT',
        };
      });
    },
  },
  mutations: {
    bulkObjectPause({ ToggleObjectPause: toggle }: { ToggleObjectPause: Toggle }, context) {
      requires(context, 'MANAGE_PROTECTION');
      const { world, now, user } = context;
      const ids = toggle.togglePauseInfo.flatMap(({ objectId }) => objectId);
      for (const workload of ids.map((id) => workloadById(world, id))) {
        workload.isPaused = toggle.isPause;
        pauses(world).set(workload.id, { at: now, by: user.email, note: toggle.note ?? '' });
      }
      return { success: true };
    },
  },
});
