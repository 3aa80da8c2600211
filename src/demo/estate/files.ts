import { DAY, HOUR } from '#core/base/clock';
import { stableUuid } from '../base/random';
import type { Snapshot, Workload } from '../base/model';

export interface DemoFile {
  /** With backslashes and a drive on Windows. */
  path: string;
  name: string;
  /** The path of the folder that holds it, or `/` at the top. */
  parent: string;
  isFolder: boolean;
  size: number;
  modifiedAt: number;
  /** What the ransomware left. */
  damage?: 'encrypted' | 'note';
  /** The path that an encrypted file had before. */
  originalPath?: string;
}

export const RANSOM_NOTE = 'HOW_TO_RECOVER_FILES.txt';
export const ENCRYPTED_EXTENSION = '.locked';

/** A path, its usual size in kilobytes, and the days between its changes. */
type Seed = [path: string, kilobytes: number, days: number];

const UNIX: Seed[] = [
  ['/etc/fstab', 1, 400],
  ['/etc/hosts', 1, 9],
  ['/etc/nginx/nginx.conf', 3, 5],
  ['/etc/ssh/sshd_config', 4, 90],
  ['/home/priya/notes.md', 12, 2],
  ['/home/jürgen/Übersicht 2.ods', 88, 6],
  ['/opt/app/config.yaml', 6, 4],
  ['/opt/app/data/orders.db', 840_000, 0.1],
  ['/var/log/syslog', 5200, 0.1],
  ['/var/log/nginx/access.log', 31_000, 0.1],
];

const WINDOWS: Seed[] = [
  ['C:/Users/tom/Desktop/handover.docx', 46, 12],
  ['C:/Windows/System32/drivers/etc/hosts', 1, 200],
  ['D:/Finance/budget.xlsx', 2300, 3],
  ['D:/Finance/forecast.xlsx', 1750, 7],
  ['D:/Finance/Invoices/INV-1041.pdf', 210, 300],
  ['D:/Finance/Invoices/INV-1042.pdf', 190, 300],
  ['D:/Finance/Payroll/salaries.csv', 640, 30],
  ['D:/Shared/Board minutes.docx', 120, 30],
  ['D:/Shared/契約書.pdf', 980, 300],
];

const isWindows = ({ name, objectType }: Workload) =>
  name === 'fileserver-01' || /^(ACTIVE_DIR|Windows|Hyperv)/.test(objectType);

const HOLDS_FILES =
  /^(K8S_PROTECTION|OPENSTACK|FUSION)|^ACTIVE_DIR|Fileset|FILESET|NAS_SHARE|VirtualMachine|Volume|Ec2Instance|NativeVm|GCEInstance|Disk$/;

const fractionOf = (...words: (string | number)[]) =>
  parseInt(stableUuid(...words).slice(0, 4), 16) / 0x10000;

type Leaf = Pick<DemoFile, 'path' | 'size' | 'modifiedAt' | 'damage' | 'originalPath'>;

function versionAt({ workload, takenAt }: Snapshot, [path, kilobytes, days]: Seed): Leaf {
  const period = days * DAY;
  const offset = Math.round(fractionOf(workload.id, path) * period);
  const modifiedAt = Math.floor((takenAt - offset) / period) * period + offset;
  return { path, modifiedAt, size: Math.round(kilobytes * 1000 * (0.9 + fractionOf(path, modifiedAt) / 5)) };
}

/** The attack reached the finance folder first, and the rest of the drive by the newest seeded snapshot. */
function attacked(snapshot: Snapshot, leaves: Leaf[]): Leaf[] {
  const { name, history } = snapshot.workload;
  const firstSeenAt = history.newestAt - history.interval;
  if (!['fileserver-01', 'finance-share'].includes(name) || snapshot.takenAt < firstSeenAt) return leaves;
  const reached = [
    { folder: 'D:/Finance/', modifiedAt: firstSeenAt - HOUR / 2 },
    { folder: 'D:/Shared/', modifiedAt: history.newestAt - HOUR / 2 },
  ].filter(({ modifiedAt }) => modifiedAt <= snapshot.takenAt);
  const files = leaves.map((leaf): Leaf => {
    const hit = reached.find(({ folder }) => leaf.path.startsWith(folder));
    if (!hit) return leaf;
    const path = leaf.path + ENCRYPTED_EXTENSION;
    const originalPath = leaf.path.replaceAll('/', '\\');
    return { path, originalPath, size: leaf.size + 512, modifiedAt: hit.modifiedAt, damage: 'encrypted' };
  });
  const notes = reached.map(({ folder, modifiedAt }): Leaf => ({
    path: folder + RANSOM_NOTE,
    size: 1843,
    modifiedAt,
    damage: 'note',
  }));
  return [...files, ...notes];
}

/** Every file and folder in a snapshot. */
export function filesOf(snapshot: Snapshot): DemoFile[] {
  const { workload } = snapshot;
  if (!HOLDS_FILES.test(workload.objectType)) return [];
  const onWindows = isWindows(workload);
  const spell = (names: string[]) => (onWindows ? names.join('\\') : `/${names.join('/')}`) || '/';
  const versions = (onWindows ? WINDOWS : UNIX).map((seed) => versionAt(snapshot, seed));
  const byPath = new Map<string, DemoFile>();
  for (const leaf of attacked(snapshot, versions)) {
    const names = leaf.path.split('/').filter(Boolean);
    names.forEach((name, index) => {
      const path = spell(names.slice(0, index + 1));
      const isFolder = index < names.length - 1;
      const { size = 0, modifiedAt = 0 } = byPath.get(path) ?? {};
      byPath.set(path, {
        ...(!isFolder && leaf),
        path,
        name,
        parent: spell(names.slice(0, index)),
        isFolder,
        size: size + leaf.size,
        modifiedAt: Math.max(modifiedAt, leaf.modifiedAt),
      });
    });
  }
  return [...byPath.values()];
}
