import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { deepMerge } from '#core/base/files/structured';
import { loadResource } from '#core/catalog/resources';
import { lookup } from '#core/engine/read/lookup';
import type { Session } from '#core/model';
import type { Values } from '#core/model/input';
import { findWorkloadType } from '#core/workloads/registry';
import { WORKLOAD, type Workload } from '#core/workloads/workload';
import { recoveryKind } from '../shared/enums';
import { readPlanFile, type PlanFile, type Wishes } from './file';
import { placeOf, type Location } from './plans';
import { isPlatform, placer, PLATFORMS, sourceSpecs, type Platform } from './resources';
import { describeMember, destinationOf, type Member, type Settings } from './settings';

export const draftInputs = {
  workload: { type: 'reference', to: WORKLOAD, many: true, help: 'A workload of the plan' },
  file: { type: 'file', help: 'The plan as YAML or JSON; flags win over its defaults' },
  inOrder: { type: 'boolean', help: 'Boot the workloads one after another, as they are given' },
  pause: {
    type: 'integer',
    min: 0,
    many: true,
    help: 'Minutes between boot groups: one for all, or one for each',
  },
  host: { type: 'text', help: 'The ESXi host or Nutanix cluster to recover to' },
  datastore: { type: 'text', help: 'The datastore or container for every disk' },
  network: { type: 'text', help: 'The network for every adapter, or none, or keep (default: none)' },
  postScript: { type: 'file', help: 'A script to run in each vSphere VM once it is up' },
} as const;

export const targetInput = {
  target: {
    type: 'text',
    help: "The cluster that recovers them, or a cloud account's id (default: their own)",
  },
} as const;

export interface Draft extends Omit<PlanFile, 'workloads'> {
  workloads: { workload: Workload; wishes: Wishes }[];
}

const merged = (...layers: (Wishes | undefined)[]) =>
  layers.reduce<Wishes>((all, one) => deepMerge(all, one ?? {}), {});

const find = async (session: Session, noun: 'workload' | 'cluster', text: string) =>
  lookup(session, await loadResource(noun), text, { forChange: true });

/** What the flags and the file ask for together, with every workload looked up. */
export async function draftOf(
  session: Session,
  inputs: Values<typeof draftInputs> & { priority?: number; target?: string },
): Promise<Draft> {
  const { host, datastore, network, postScript, priority, inOrder } = inputs;
  const file = await readPlanFile(inputs.file);
  const defaults = merged(file.defaults, { host, datastore, network, postScript, priority });
  const given: Draft['workloads'] = [];
  for (const { name, ...wishes } of file.workloads ?? [])
    given.push({ workload: (await find(session, 'workload', name)).row as Workload, wishes });
  given.push(...(inputs.workload ?? []).map(({ row }) => ({ workload: row, wishes: {} })));
  const twice = given.find(
    (one, at) => given.findIndex(({ workload }) => workload.id === one.workload.id) < at,
  );
  if (twice) throw usageError(`${twice.workload.name} is given twice.`);
  const workloads = given.map(({ workload, wishes }, at) => {
    const own = merged(defaults, wishes);
    if (inOrder && own.priority !== undefined) throw usageError('Give priorities or --in-order, not both.');
    return { workload, wishes: inOrder ? { ...own, priority: at + 1 } : own };
  });
  if (inOrder && given.length === 0) throw usageError('--in-order needs the workloads, in their order.');
  return {
    ...file,
    defaults,
    workloads,
    pauses: inputs.pause ?? file.pauses,
    target: inputs.target ?? file.target,
  };
}

function platformOf({ name, objectType }: Workload): Platform {
  const type = findWorkloadType(objectType);
  const [platform] =
    Object.entries(PLATFORMS).find(([, one]) => type && findWorkloadType(one.objectType) === type) ?? [];
  if (isPlatform(platform)) return platform;
  throw usageError(`${name} cannot be in a plan: plans take vSphere, Nutanix, EC2 and Azure machines.`);
}

/** What all of a plan's settings share. */
export interface Site {
  platform: Platform;
  source: Location;
  target: Location;
}

export async function siteOf(session: Session, draft: Draft): Promise<Site> {
  const first = draft.workloads[0]?.workload;
  if (!first) throw usageError('Name the workloads, with --workload or in --file.');
  const platform = platformOf(first);
  const { at } = PLATFORMS[platform];
  const onCluster = ({ id, name }: NonNullable<Workload['cluster']>) => ({
    locationId: id,
    recoveryLocationType: at,
    locationDetails: { cdmCluster: { id, name } },
  });
  const named = async (text: string): Promise<Location> =>
    at === 'CDM'
      ? onCluster(await find(session, 'cluster', text))
      : { locationId: text, recoveryLocationType: at };
  const source = draft.source ? await named(draft.source) : at === 'CDM' && onCluster(first.cluster ?? {});
  if (!source || !source.locationId)
    throw usageError(
      `rsctl cannot tell where ${first.name} is.`,
      "Give its cluster, or its cloud account's id, as source in --file.",
    );
  return { platform, source, target: draft.target ? await named(draft.target) : source };
}

export const placeInput = ({ locationId, recoveryLocationType }: Location) => ({
  locationId,
  recoveryLocationType,
});

export const emptySettings = ({ source, target }: Site, recoveryType: string): Settings => ({
  recoveryType,
  recoverySpecType: 'TEMPLATE',
  sourceLocationInfo: placeInput(source),
  targetLocationInfo: placeInput(target),
});

/** The API wants a pause after each boot group, and none after the last. */
function pausesFor(members: Member[], given: number[] | undefined, before: Settings) {
  const groupsOf = (some: Member[]) => new Set(some.map(({ bootPriority }) => bootPriority)).size;
  const gaps = groupsOf(members) - 1;
  const kept = before.pauseBetweenPriorityGroups ?? [];
  if (!given && groupsOf(present(before.childRecoverySpecs)) === gaps + 1) return kept;
  if (!given && gaps > 0 && kept.some(Boolean))
    throw usageError(
      'The boot groups change, so their pauses no longer fit.',
      'Give them again with --pause.',
    );
  const pauses = given ?? [0];
  const [only = 0] = pauses;
  if (pauses.length === gaps) return [...pauses, 0];
  if (pauses.length === 1 && (gaps > 0 || only === 0)) return [...Array<number>(gaps).fill(only), 0];
  throw usageError(
    `The boot order has room for ${gaps} pauses, not ${pauses.length}.`,
    'Set it with --in-order or priorities.',
  );
}

function assertFits({ platform, source }: Site, workload: Workload) {
  if (platformOf(workload) !== platform)
    throw usageError(`${workload.name} is of another type than the plan's other workloads.`);
  if (PLATFORMS[platform].at === 'CDM' && workload.cluster?.id !== source.locationId)
    throw usageError(`${workload.name} is not on ${placeOf(source)}, and a plan has one source.`);
}

/** Lays a draft over settings. With no workload named, its defaults go to all that are there. */
export async function applyDraft(
  session: Session,
  site: Site,
  draft: Draft,
  all: Settings[],
  removed: string[] = [],
): Promise<Settings[]> {
  const { platform, target } = site;
  const { key } = PLATFORMS[platform];
  const holds = (settings: Settings, id: string) =>
    settings.childRecoverySpecs?.some((one) => one.workloadId === id);
  const added = draft.workloads
    .map(({ workload }) => workload)
    .filter(({ id }) => !all.every((one) => holds(one, id)));
  for (const workload of added) assertFits(site, workload);
  const isInPlace = all.every(({ recoveryType }) => recoveryType === 'INPLACE');
  const sources = await sourceSpecs(session, platform, isInPlace ? [] : added.map(({ id }) => id));
  const hasFailover = all.some(({ recoveryType }) => recoveryType === 'FAILOVER');

  async function memberFor(
    place: ReturnType<typeof placer>,
    type: Settings['recoveryType'],
    id: string,
    asked: Wishes,
    before?: Member,
  ) {
    const { priority, test, ...common } = asked;
    if (test && !all.some(({ recoveryType }) => recoveryType === 'TEST_FAILOVER'))
      throw usageError('Only a disaster plan has settings for a test.');
    // A test must never come up on the network that is meant for production.
    const wishes =
      type === 'TEST_FAILOVER'
        ? merged({ ...common, ...(hasFailover && { network: undefined }) }, test)
        : merged(common);
    const member = { ...before, workloadId: id, bootPriority: priority ?? before?.bootPriority ?? 1 };
    if (isInPlace && Object.keys(wishes).some((one) => one !== 'postScript'))
      throw usageError('An in-place plan takes no target resources.');
    if (Object.keys(wishes).length === 0 && (before ?? isInPlace)) return member;
    const isNew = !before && !isInPlace;
    const spec = isNew ? sources.get(id) : (before?.workloadRecoverySpec?.spec ?? {});
    if (!spec || (isNew && !spec[key]))
      throw new RsctlError('failed', 'The console does not give its hardware. It may have no snapshot yet.');
    if (isNew && PLATFORMS[platform].at === 'CDM') {
      if (type === 'FAILOVER' && !wishes.network)
        throw usageError('A failover needs --network: a name, keep or none.');
      if (!wishes.host || !wishes.datastore)
        throw usageError('It needs --host and --datastore, or both in --file.');
      wishes.network ??= 'none';
    }
    const placed = { ...member, workloadRecoverySpec: { spec: await place(spec, wishes) } };
    if (isNew && !destinationOf(placed))
      throw usageError(`It needs spec.${key === 'azureVm' ? 'resourceGroup' : 'subnetNativeId'} in --file.`);
    return placed;
  }

  const results: Settings[] = [];
  for (const settings of all) {
    const id = settings.targetLocationInfo?.locationId ?? target.locationId ?? '';
    const place = placer(session, platform, { id, name: placeOf(settings.target ?? target) ?? id });
    const members = new Map(present(settings.childRecoverySpecs).map((one) => [one.workloadId ?? '', one]));
    for (const one of removed) members.delete(one);
    const asked =
      draft.workloads.length > 0
        ? draft.workloads
        : [...members.keys()].map((one) => ({
            workload: { id: one, name: one },
            wishes: draft.defaults ?? {},
          }));
    for (const { workload, wishes } of asked) {
      try {
        members.set(
          workload.id,
          await memberFor(place, settings.recoveryType, workload.id, wishes, members.get(workload.id)),
        );
      } catch (error) {
        throw error instanceof RsctlError ? error.reword(`${workload.name}: ${error.message}`) : error;
      }
    }
    const childRecoverySpecs = [...members.values()];
    if (childRecoverySpecs.length === 0)
      throw usageError('A plan needs a workload.', 'Delete the plan instead.');
    results.push({
      ...settings,
      childRecoverySpecs,
      pauseBetweenPriorityGroups: pausesFor(childRecoverySpecs, draft.pauses, settings),
    });
  }
  return results;
}

/** For a review: a line for each workload in each type of recovery. */
export function factsOf(all: Settings[], nameOf: (id: string) => string) {
  const lines = all.flatMap(({ recoveryType, childRecoverySpecs, pauseBetweenPriorityGroups: pauses }) => {
    const type = all.length > 1 ? ` (${recoveryKind.describe(recoveryType ?? '').label.toLowerCase()})` : '';
    return present<[string, string]>([
      ...present(childRecoverySpecs).map((one, at): [string, string] => [
        `${at + 1}. ${nameOf(one.workloadId ?? '')}${type}`,
        describeMember(one),
      ]),
      pauses?.some(Boolean) ? [`Pauses${type}`, `${pauses.slice(0, -1).join(', ')} min`] : undefined,
    ]);
  });
  return Object.fromEntries(lines);
}
