import { present } from '#core/base/collections';
import { num, str, type Data } from '#core/model';
import { describeDefinition } from './compare';
import { isRegion, otherAccount } from './copies';
import { backupWindow, objectConfigs } from './definition';
import { describePeriod, describeThreshold, period } from './schedule';

const name = { name: str };
const mapped = { archivalLocationToClusterMapping: [{ location: name }] };
const threshold = { threshold: num, thresholdUnit: str };

export const replicas = {
  replicationSpecsV2: [
    {
      cluster: name,
      targetMapping: name,
      replicationPairs: [{ targetCluster: name }],
      awsRegion: str,
      azureRegion: str,
      awsTarget: { accountId: str },
      azureTarget: { subscriptionId: str },
      retentionDuration: period,
      cascadingArchivalSpecs: [{ ...mapped, archivalLocation: name, archivalThreshold: period }],
    },
  ],
};

export const archives = { archivalSpecs: [{ ...mapped, ...threshold, storageSetting: name }] };
export const localArchives = {
  'localArchives: archivalSpecs': [{ ...threshold, archivalLocationName: str }],
};

/** Too much to ask of every row of a list. */
export const furtherSettings = {
  localRetentionLimit: period,
  backupWindows: [backupWindow],
  firstFullBackupWindows: [backupWindow],
  objectSpecificConfigs: objectConfigs,
};

type Copies = Data<typeof replicas & typeof archives & typeof localArchives>;

/** One place that an SLA domain copies snapshots to. */
export interface Copy {
  kind: 'archive' | 'replica' | 'archive of replica';
  to: string;
  when?: string;
  keep?: string;
}

/** The console names a group beside the locations of clusters, but that is only its own bookkeeping. */
const placesOf = (spec: Data<typeof mapped>, fallback: string | null | undefined) =>
  spec.archivalLocationToClusterMapping?.length
    ? spec.archivalLocationToClusterMapping.map(({ location }) => location?.name)
    : [fallback];

const whenOf = (spec: Data<typeof threshold>) =>
  describeThreshold({ duration: spec.threshold, unit: spec.thresholdUnit });

const regionIn = (region: string | null | undefined, account: string | null | undefined) =>
  isRegion(region) ? present([otherAccount(account), region]).join('/') : undefined;

export function copiesOf({ archivalSpecs, localArchives: local, replicationSpecsV2 }: Copies): Copy[] {
  const each = (kind: Copy['kind'], names: (string | null | undefined)[], more: Partial<Copy>) =>
    [...new Set(present(names))].map((to) => ({ kind, to, ...more }));
  return [
    ...(archivalSpecs ?? []).flatMap((spec) =>
      each('archive', placesOf(spec, spec.storageSetting?.name), { when: whenOf(spec) }),
    ),
    ...(local ?? []).flatMap((spec) => each('archive', [spec.archivalLocationName], { when: whenOf(spec) })),
    ...(replicationSpecsV2 ?? []).flatMap((spec) => [
      ...each(
        'replica',
        [
          spec.cluster?.name,
          ...(spec.replicationPairs ?? []).map(({ targetCluster }) => targetCluster?.name),
          spec.targetMapping?.name,
          regionIn(spec.awsRegion, spec.awsTarget?.accountId),
          regionIn(spec.azureRegion, spec.azureTarget?.subscriptionId),
        ],
        { keep: describePeriod(spec.retentionDuration) },
      ),
      ...(spec.cascadingArchivalSpecs ?? []).flatMap((onward) =>
        each('archive of replica', placesOf(onward, onward.archivalLocation?.name), {
          when: describeThreshold(onward.archivalThreshold),
        }),
      ),
    ]),
  ];
}

export const namesOf = (sla: Copies, ...kinds: Copy['kind'][]) => [
  ...new Set(copiesOf(sla).flatMap(({ kind, to }) => (kinds.includes(kind) ? to : []))),
];

export function settingsOf(sla: Data<typeof furtherSettings>) {
  const { localRetentionLimit, backupWindows, firstFullBackupWindows, objectSpecificConfigs } = sla;
  const settings = { localRetentionLimit, backupWindows, firstFullBackupWindows };
  return Object.entries(
    describeDefinition({ ...settings, objectSpecificConfigsInput: objectSpecificConfigs }, new Map()),
  );
}
