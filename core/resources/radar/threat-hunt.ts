import { iso } from '#core/base/clock';
import { mapLimited, present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { defineResource, idsOf, table } from '#core/model';
import { huntDetail, huntList } from '#core/workloads/snapshots/hunts';
import { indicatorKind } from './shared/indicators';
import { cancel, start } from './threat-hunt/actions';
import { describeLimits } from './threat-hunt/criteria';
import { exportResults } from './threat-hunt/export';
import { legacyDetail } from './threat-hunt/legacy';
import { quarantine, release } from './threat-hunt/matches';
import { files, results } from './threat-hunt/results';
import {
  huntResult,
  huntStatus,
  huntType,
  isLegacy,
  resultOf,
  withUnscanned,
  type Hunt,
} from './threat-hunt/shared';

const AT_ONCE = 6;

export default defineResource<Hunt>()({
  name: 'threat-hunt',
  room: 'radar',
  summary: 'Searches of snapshots for signs of malware',
  examples: [
    'threat-hunt list',
    'threat-hunt list --matched --since 7d',
    'threat-hunt get Dropper',
    'threat-hunt wait "Web shell sweep"',
  ],
  access: 'threatHunts',
  route: 'radar/investigations/threat_hunts',
  rowRoute: (hunt) => `radar/investigations/threat_hunts/${hunt.huntId}/details`,

  filters: {
    status: { type: 'choice', of: huntStatus, many: true, help: 'Only with this status' },
    matched: { type: 'boolean', help: 'Only those with matches' },
    quarantined: { type: 'boolean', help: 'Only those with quarantined matches' },
    cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
    since: { type: 'time', isPast: true, help: 'Only those started since then' },
    until: { type: 'time', help: 'Only those started until then' },
  },
  async *list(session, { filters: { status, matched, quarantined, cluster, since, until } }) {
    const pages = session.api.pages(huntList, {
      statusFilter: status,
      matchesFoundFilter: matched ? ['MATCHES_FOUND'] : undefined,
      quarantinedMatchesFilter: quarantined ? ['QUARANTINED_MATCHES'] : undefined,
      clusterUuidFilter: idsOf(cluster),
      beginTime: since ? iso(since) : undefined,
      endTime: until ? iso(until) : undefined,
    });
    for await (const page of pages)
      yield { ...page, rows: await mapLimited(page.rows, AT_ONCE, (hunt) => withUnscanned(session, hunt)) };
  },
  // Only the list tells a hunt's type, and the type decides which call has its detail.
  async get(session, huntId) {
    const { api } = session;
    const hunt = (await api.all(huntList, {})).find((one) => one.huntId?.toLowerCase() === huntId);
    if (hunt && isLegacy(hunt)) return { ...hunt, detail: await legacyDetail(session, huntId) };
    const detail = await api.find(huntDetail, { huntId });
    if (!detail) return hunt;
    const { name, threatHuntType } = detail.baseConfig ?? {};
    return withUnscanned(session, {
      huntId,
      name,
      huntType: threatHuntType,
      startTime: detail.startTime,
      ...hunt,
      status: detail.status,
      detail,
    });
  },
  job(hunt) {
    if (isLegacy(hunt))
      throw usageError('rsctl cannot follow a legacy hunt.', 'See its status with: rsctl threat-hunt list');
    return jobHandle('hunt', hunt.huntId);
  },

  fields: {
    id: (hunt) => hunt.huntId,
    name: (hunt) => hunt.name,
    result: { kind: 'enum', of: huntResult, value: resultOf },
    status: { kind: 'enum', of: huntStatus, value: (hunt) => hunt.status },
    type: { kind: 'enum', of: huntType, value: (hunt) => hunt.huntType },
    startedAt: { kind: 'time', value: (hunt) => hunt.startTime },
    endedAt: { kind: 'time', detail: true, value: (hunt) => hunt.detail?.endTime },
    createdBy: (hunt) => hunt.createdBy?.email,
    matchedWorkloads: { kind: 'number', value: (hunt) => hunt.stats?.totalAffectedObjects },
    matchedSnapshots: { kind: 'number', value: (hunt) => hunt.stats?.totalAffectedSnapshots },
    matchedFiles: { kind: 'number', value: (hunt) => hunt.stats?.totalUniqueMatchedPaths },
    scannedWorkloads: { kind: 'number', value: (hunt) => hunt.stats?.totalObjectsScanned },
    unscannedWorkloads: { kind: 'number', value: (hunt) => hunt.unscanned },
    scannedSnapshots: { kind: 'number', value: (hunt) => hunt.stats?.totalSnapshotsScanned },
    clusters: { kind: 'list', detail: true, value: (hunt) => hunt.detail?.clusters?.map(({ name }) => name) },
    note: { detail: true, value: (hunt) => hunt.detail?.baseConfig?.notes || null },
    feedId: { detail: true, value: (hunt) => hunt.detail?.baseConfig?.ioc?.feedProviderId || null },
    snapshotLimits: {
      detail: true,
      value: (hunt) => describeLimits(hunt.detail?.baseConfig?.snapshotScanLimit) || null,
    },
    fileLimits: {
      detail: true,
      value: (hunt) => describeLimits(hunt.detail?.baseConfig?.fileScanCriteria) || null,
    },
    maxMatches: {
      kind: 'number',
      detail: true,
      value: (hunt) => hunt.detail?.baseConfig?.maxMatchesPerSnapshot || null,
    },
    indicators: table(
      (hunt: Hunt) => present(hunt.detail?.baseConfig?.ioc?.iocList?.indicatorsOfCompromise),
      {
        type: { kind: 'enum', of: indicatorKind, value: (ioc) => ioc.iocKind },
        value: (ioc) => ioc.iocValue,
      },
    ),
  },
  columns: ['name', 'result', 'status', 'startedAt', 'type', 'matchedWorkloads'],
  distinguishBy: ['startedAt', 'status'],
  children: [
    {
      title: 'Results',
      resource: 'threat-hunt',
      verb: 'results',
      filters: (hunt) => ({ hunt: hunt.huntId ?? '' }),
    },
    {
      title: 'Files',
      resource: 'threat-hunt',
      verb: 'files',
      filters: (hunt) => ({ hunt: hunt.huntId ?? '' }),
    },
  ],
  views: { results, files },
  actions: { start, cancel, quarantine, release, export: exportResults },
});
