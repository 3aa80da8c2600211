import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { bool, named, num, pagedQuery, query, str, type Data, type Session } from '#core/model';

const own = {
  isRelic: bool,
  isReplica: bool,
  cluster: named,
  pendingSla: named,
  host: named,
  filesetTemplate: named,
  newestSnapshot: { date: str },
};

const fileset = {
  ...named,
  objectType: str,
  slaAssignment: str,
  effectiveSlaDomain: named,
  '... on LinuxFileset': own,
  '... on WindowsFileset': own,
};

export type Fileset = Data<typeof fileset>;

const holder = { name: str, physicalChildConnection: { count: num, nodes: [fileset] } };

const ofHost = query('physicalHost', { fid: 'UUID!' }, holder);
const ofHosts = pagedQuery('physicalHosts', { hostRoot: 'HostRoot!', filter: '[Filter!]' }, holder);
const byId = query('hierarchyObject', { fid: 'UUID!' }, fileset);

const isFileset = ({ objectType }: Fileset) => /^(Linux|Windows)?Fileset$/.test(objectType ?? '');

function filesetsIn(host: Data<typeof holder> | null): Fileset[] {
  const { count, nodes } = host?.physicalChildConnection ?? {};
  if (!nodes || nodes.length < (count ?? 0))
    throw new RsctlError('failed', `The console did not list all that is on ${host?.name ?? 'the host'}.`);
  return present(nodes).filter(isFileset);
}

export const filesetsOn = async ({ api }: Session, fid: string) =>
  filesetsIn(await api.send(ofHost, { fid }));

/** The live one, of which a host has at most one for each template. */
export const filesetOn = async (session: Session, hostId: string, templateId: string) =>
  (await filesetsOn(session, hostId)).find((one) => !one.isRelic && one.filesetTemplate?.id === templateId);

export async function allFilesets({ api }: Session, clusterIds?: string[]): Promise<Fileset[]> {
  const filter = clusterIds && [{ field: 'CLUSTER_ID', texts: clusterIds } as const];
  const roots = ['LINUX_HOST_ROOT', 'WINDOWS_HOST_ROOT'] as const;
  const hosts = await Promise.all(roots.map((hostRoot) => api.all(ofHosts, { hostRoot, filter })));
  return hosts.flat().flatMap(filesetsIn);
}

export async function filesetById({ api }: Session, fid: string): Promise<Fileset | undefined> {
  const found = await api.find(byId, { fid });
  return found && isFileset(found) ? found : undefined;
}
