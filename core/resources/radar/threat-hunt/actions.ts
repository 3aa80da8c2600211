import { iso } from '#core/base/clock';
import { present, uniqueBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import { change, defineAction, defineUntargetedAction, mutation, opaque, type Item } from '#core/model';
import { hasHuntEnded, huntDetail } from '#core/workloads/snapshots/hunts';
import { describeIndicators, indicatorInputs, indicatorsFrom } from '../shared/indicators';
import { workloadArgument } from '#core/workloads/filters';
import { criteriaInputs, criteriaOf, describeLimits } from './criteria';
import { isLegacy, type Hunt } from './shared';
import { startBulk, started, startedInBulk, startHunt, startTurbo } from './started';

const cancelHunt = mutation('cancelThreatHunt', { input: 'CancelThreatHuntInput!' }, opaque);

const access = { anyOf: ['CREATE_THREAT_HUNT'] } as const;
const LARGEST_INT = 2 ** 31 - 1;

const distinct = (items: readonly Item[] = []) => uniqueBy(items, ({ id }) => id);

export const start = defineUntargetedAction({
  summary: 'Search snapshots for hashes, file patterns or YARA rules',
  examples: [
    'threat-hunt start fileserver-01 --hash 5be24086d1f7a3c58e90b6424c1d8e7f --wait',
    'threat-hunt start fileserver-01 app-01 --pattern "**/svchelper.exe" --since 7d',
    'threat-hunt start --turbo --cluster london-01 --feed "Incident response"',
  ],
  risk: 'reversible',
  access,
  startsJob: true,
  inputs: {
    ...workloadArgument,
    workload: {
      ...workloadArgument.workload,
      many: true,
      required: false,
      takesRows: true,
      help: 'The workloads to scan',
    },
    cluster: { ...workloadArgument.cluster, help: 'With --turbo, a cluster to scan; else narrows names' },
    turbo: { type: 'boolean', help: 'Look up hashes across whole clusters, without reading files' },
    ...indicatorInputs,
    feed: { type: 'reference', to: 'intel-feed', help: 'Take the indicators from this intel feed' },
    name: { type: 'text', help: 'A name for the hunt (default: from the time)' },
    note: { type: 'text', help: 'Notes to keep with the hunt' },
    since: { type: 'time', isPast: true, help: 'Only snapshots taken since then' },
    until: { type: 'time', help: 'Only snapshots taken until then' },
    maxSnapshots: {
      type: 'integer',
      min: 1,
      max: LARGEST_INT,
      help: 'At most this many snapshots of each workload',
    },
    maxMatches: {
      type: 'integer',
      min: 1,
      max: LARGEST_INT,
      help: 'Stop looking for an indicator in a snapshot after this many matches',
    },
    ...criteriaInputs,
  },
  steps: [
    {
      title: 'Workloads',
      inputs: ['workload', 'turbo', 'cluster', 'type', 'location'],
      needs: ['workload'],
      unless: { workload: ['turbo'] },
    },
    {
      title: 'Indicators',
      inputs: ['hash', 'hashFile', 'pattern', 'yara', 'feed'],
      needs: ['hash'],
      unless: { hash: ['hashFile', 'pattern', 'yara', 'feed'] },
    },
  ],

  plan({ clock, display }, inputs) {
    const { turbo, feed, since, until, maxSnapshots } = inputs;
    const indicators = indicatorsFrom(inputs);
    if (feed && indicators.length > 0)
      throw usageError('A hunt takes a feed or indicators of its own, not both.');
    if (!feed && indicators.length === 0)
      throw usageError(
        'There is nothing to hunt for.',
        'Give --hash, --hash-file, --pattern, --yara or --feed.',
      );
    if (turbo && (inputs.workload?.length || inputs.type?.length))
      throw usageError(
        'A turbo hunt scans whole clusters.',
        'Leave out the workloads and --type, or --turbo.',
      );
    if (turbo && indicators.some(({ iocKind }) => iocKind !== 'IOC_HASH'))
      throw usageError(
        'A turbo hunt only finds hashes.',
        'For --pattern and --yara, name workloads instead.',
      );
    const fileScanCriteria = criteriaOf(inputs);
    if (turbo && fileScanCriteria)
      throw usageError(
        'A turbo hunt reads no files, so it takes no limits on them.',
        'Name workloads instead.',
      );
    const ignoresLimits =
      (fileScanCriteria?.pathFilter ?? fileScanCriteria?.fileSizeLimits) && inputs.pattern !== undefined;
    const scope = distinct(turbo ? inputs.cluster : inputs.workload);
    if (scope.length === 0)
      throw usageError('There is nowhere to hunt.', 'Name workloads, or give --turbo with --cluster.');

    const name = inputs.name?.trim() || `Hunt ${iso(clock.now()).slice(0, 19)}Z`;
    const [startTime, endTime] = [since, until].map((time) => (time === undefined ? undefined : iso(time)));
    const limits = present([
      startTime && `from ${display.exactTime(since)}`,
      endTime && `until ${display.exactTime(until)}`,
      maxSnapshots && `at most ${maxSnapshots} each`,
    ]);
    const baseConfig = {
      name,
      notes: inputs.note,
      maxMatchesPerSnapshot: inputs.maxMatches,
      fileScanCriteria,
      threatHuntType: turbo ? 'TURBO_THREAT_HUNT' : 'THREAT_HUNT_V2',
      ioc: feed ? { feedProviderId: feed.id } : { iocList: { indicatorsOfCompromise: indicators } },
      ...((turbo || limits.length > 0) && {
        snapshotScanLimit: { scanConfig: { startTime, endTime, maxSnapshotsPerObject: maxSnapshots } },
      }),
    } as const;
    const spec = {
      target: { id: null, name },
      summary: `Hunt in ${countOf(scope.length, turbo ? 'cluster' : 'workload')}`,
      facts: {
        Scope: scope.map((item) => item.name).join(', '),
        For: feed ? `the feed ${feed.name}` : describeIndicators(indicators),
        Snapshots: limits.join(', ') || 'no limit given',
        Matches: inputs.maxMatches ? `at most ${inputs.maxMatches} in a snapshot` : undefined,
        Files: describeLimits(fileScanCriteria) || undefined,
      },
      warnings: ignoresLimits ? ['Limits on path and size do not apply to file patterns.'] : [],
    };
    const ids = scope.map(({ id }) => id);
    const outcome = ({ huntId }: { huntId?: string | null }) => started(name, [huntId]);
    if (turbo) {
      const objectsToScan = [{ objectType: 'CDM_CLUSTER', objectIds: ids }] as const;
      return change(startTurbo, { input: { config: { baseConfig, objectsToScan } } }, { ...spec, outcome });
    }
    const input = { baseConfig, objectFids: ids };
    const clusters = new Set(inputs.workload?.map(({ row }) => row.cluster?.id));
    return clusters.size > 1
      ? change(startBulk, { input }, { ...spec, outcome: (reply) => startedInBulk(name, scope, reply) })
      : change(startHunt, { input }, { ...spec, outcome });
  },
});

export const cancel = defineAction<Hunt>()({
  summary: 'Stop a running threat hunt',
  examples: [
    'threat-hunt start app-01 --pattern "**/*.hta" --name Trial && rsctl threat-hunt cancel Trial --yes',
  ],
  risk: 'disruptive',
  access,

  plan(_session, hunt) {
    const { name, status } = hunt;
    const huntId = hunt.huntId ?? '';
    if (hasHuntEnded(status)) return { unchanged: 'It has already ended.' };
    return change(
      cancelHunt,
      { input: { huntId } },
      {
        summary: `Cancel the hunt "${name}"`,
        warnings: ['What it has not scanned stays unchecked.'],
        verify: {
          async shows({ api }) {
            const now = isLegacy(hunt) ? 'CANCELING' : (await api.send(huntDetail, { huntId }))?.status;
            if (now === 'CANCELING') return { message: `Asked for the hunt "${name}" to stop.` };
            if (now === 'CANCELED') return { message: `Canceled the hunt "${name}".` };
            return hasHuntEnded(now) && { message: 'The hunt ended first.' };
          },
          lookWith: `threat-hunt get ${huntId}`,
        },
      },
    );
  },
});
