import { chooseOne } from '#core/base/choose';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { humanize } from '#core/base/text';
import type { Suggest } from '#core/model/form';
import { defineAction } from '#core/model';
import { assertRecoverable, quarantineOption, vetted } from '#core/workloads/snapshots/select';
import { followRequest } from '#core/workloads/kit/cluster';
import { findWorkloadType, workloadType } from '#core/workloads/registry';
import { copiesAt, copiesOf, type Copy } from './copies';
import { longestRetention, SLA } from './keeping';
import type { Snapshot } from '#core/workloads/snapshots/queries';
import { about } from './target';
import { describeVerdict } from '#core/workloads/snapshots/verdict';

const typeOf = (snapshot: Snapshot) => findWorkloadType(snapshot.workload?.objectType);

function chooseCopy(snapshot: Snapshot, given: string | undefined): Copy {
  const remote = copiesOf(snapshot).filter((copy) => copy.kind !== 'primary');
  const named = remote.map((copy) => ({ id: copy.locationId, name: copy.name, copy }));
  if (given?.trim())
    return chooseOne('copy of the snapshot', given, named, {
      flag: '--location',
      facts: ({ copy }) => ({ kind: copy.kind }),
    }).copy;
  const [copy, rival] = remote.filter(({ kind }) => remote.length === 1 || kind === 'archived');
  if (copy && !rival) return copy;
  throw new RsctlError('ambiguous', 'The snapshot has several copies.', {
    hint: 'Choose one with --location, by its name or id.',
    candidates: remote.map(({ name, kind, locationId }) => ({ name, kind, id: locationId })),
  });
}

const suggestCopy: Suggest = ({ display }, { row }) =>
  (row ? copiesOf(row) : []).flatMap(({ kind, name, locationId, expirationTime }, _, all) => {
    const text = name && all.filter((copy) => copy.name === name).length === 1 ? name : locationId;
    if (kind === 'primary' || !text) return [];
    const expiry = expirationTime
      ? `  ${display.t('Expires')}: ${display.exactTime(Date.parse(expirationTime))}`
      : '';
    return [{ text, label: name ?? text, note: display.t(humanize(kind)) + expiry }];
  });

export const download = defineAction<Snapshot>()({
  summary: 'Bring a snapshot back to its cluster from an archive or a replication target',
  examples: ['snapshot download --workload app-01 --at 15d --location s3-archive-eu --sla Bronze --wait'],
  risk: 'reversible',
  access: { anyOf: ['DOWNLOAD_FROM_ARCHIVAL_LOCATION', 'DOWNLOAD_SNAPSHOT_FROM_REPLICATION_TARGET'] },
  startsJob: true,
  inputs: {
    location: {
      type: 'text',
      suggest: suggestCopy,
      help: 'The name or id of the place to copy from (default: its only archive)',
    },
    sla: { type: 'reference', to: SLA, help: 'The SLA domain that keeps the copy (default: kept forever)' },
    ...quarantineOption,
  },
  steps: [
    { title: 'Location', inputs: ['location', 'allowQuarantined'] },
    {
      title: 'SLA domain',
      inputs: ['sla'],
      warnings: [{ when: { sla: false }, text: 'With no SLA domain, the copy is kept forever.' }],
    },
  ],

  refuses(snapshot) {
    const { workload } = snapshot;
    if (!workload) return 'the console did not say which workload it belongs to.';
    if (!typeOf(snapshot)?.snapshotDownloads)
      return `rsctl cannot download a snapshot of this type (${workloadType.describe(workload.objectType ?? 'unknown').label}).`;
    if (snapshot.isCorrupted) return 'it is corrupted.';
    if (copiesOf(snapshot).length === 0) return 'the console lists no copy of it.';
    return undefined;
  },

  async plan(session, snapshot, { location, sla, allowQuarantined }) {
    const { workload, date } = snapshot;
    const type = typeOf(snapshot);
    const { id, target, what } = about(snapshot, session);
    if (copiesAt(snapshot, 'primary').length > 0)
      return { target, unchanged: 'It is on its cluster already.' };
    const judged = await vetted(session, snapshot);
    const cautions = assertRecoverable(judged, allowQuarantined);
    const { kind, name, locationId, expirationTime } = chooseCopy(snapshot, location);
    if (!workload || !type || !date || !locationId)
      throw new RsctlError('failed', `The console did not say enough about ${what} to download it.`);
    const call = (await type.snapshotDownloads?.())?.[kind === 'replica' ? 'replica' : 'archived'];
    const other = kind === 'replica' ? 'an archive' : 'a replication target';
    if (!call) throw usageError(`A snapshot of this type (${type.label}) only downloads from ${other}.`);
    if (call.isBare && sla) {
      throw usageError(
        `A download of this type (${type.label}) from an archive takes no SLA.`,
        'Leave out --sla, and afterwards run: rsctl snapshot retention',
      );
    }
    return call.plan({
      snapshotId: id,
      date,
      workloadId: workload.id,
      locationId,
      slaId: sla?.id,
      changeSpec: {
        target,
        summary: `Download ${what} from ${name ?? locationId}`,
        risk:
          sla && !judged.verdict?.signs.length && snapshot.isQuarantined === false
            ? 'reversible'
            : 'disruptive',
        facts: {
          Verdict: describeVerdict(judged),
          Cluster: workload.cluster?.name,
          'Kept there until': expirationTime && session.display.exactTime(Date.parse(expirationTime)),
          SLA: sla?.name,
          'Maximum retention': sla && longestRetention(sla.row)?.text,
        },
        warnings: present([
          ...cautions,
          !sla && 'With no SLA, the copy is kept forever, until it is deleted or its retention is changed.',
          call.isBare &&
            copiesAt(snapshot, 'archived').length > 1 &&
            'For this type the cluster chooses among the archives, whatever --location says.',
        ]),
        outcome: await followRequest(session, workload, type, 'DOWNLOAD'),
      },
    });
  },
});
