import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import {
  bool,
  change,
  defineAction,
  defineList,
  defineSummary,
  mutation,
  num,
  query,
  str,
  table,
  type Data,
  type ReplyOf,
  type Session,
} from '#core/model';
import { oneClusterInput, showing, type ClusterRef } from './shared';
import { isSameVersion, phaseOf, upgradeState } from './upgrade-state';
import { upgradeChange } from './upgrades';

const release = {
  name: str,
  isRecommended: bool,
  isUpgradable: bool,
  releaseDate: str,
  releaseNotesLink: str,
  size: num,
  md5Sum: str,
  tarDownloadLink: str,
};
const portal = query(
  'getCdmReleaseDetailsForClusterFromSupportPortal',
  {
    listClusterUuid: '[UUID!]!',
    filterVersion: 'String!',
    fetchLinks: 'Boolean!',
    filterUpgradeable: 'Boolean!',
    shouldShowAll: 'Boolean!',
    filterAfterSource: 'Boolean!',
  },
  { releaseDetails: [release] },
);
const byUuid = { clusterUuid: 'UUID!' } as const;
const download = mutation(
  'startDownloadPackageBatchJob',
  {
    listClusterUuid: '[UUID!]!',
    downloadVersion: 'String',
    packageUrl: 'String!',
    md5checksum: 'String!',
    size: 'Long',
  },
  [{ uuid: str, jobId: str }],
);
export const cancelReply = { status: bool, message: str };
const cancel = mutation('cancelDownloadPackage', byUuid, cancelReply);
const check = mutation('startPeriodicUpgradePrechecksOnDemandJob', byUuid, { jobId: str });
export const precheckResults = query('prechecksStatus', byUuid, {
  endTime: num,
  numPrechecks: num,
  failureResults: [{ precheckName: str, cause: str, remedy: str, upgradeBlocker: bool }],
});

export function canceled({ status, message }: Data<typeof cancelReply>) {
  if (!status) throw new RsctlError('failed', `It was not canceled. ${message ?? ''}`.trim());
  return {};
}

async function readReleases({ api }: Session, id: ClusterRef['id'], version?: string) {
  const wanted = { filterVersion: version ?? '', fetchLinks: !!version, filterUpgradeable: false };
  const reply = await api.send(portal, {
    listClusterUuid: [id],
    ...wanted,
    shouldShowAll: true,
    filterAfterSource: true,
  });
  return present(reply?.releaseDetails);
}

export const releases = defineList<Data<typeof release>>()({
  summary: 'Newer releases that the support portal offers for a cluster',
  examples: ['cluster releases london-01'],
  access: 'clusters',
  filters: oneClusterInput,
  list: (session, { filters }) => readReleases(session, filters.cluster.id),
  fields: {
    version: (row) => row.name,
    isRecommended: { kind: 'boolean', value: (row) => row.isRecommended },
    isUpgradable: { kind: 'boolean', value: (row) => row.isUpgradable },
    released: (row) => row.releaseDate,
    sizeBytes: { kind: 'bytes', value: (row) => row.size },
    notes: (row) => row.releaseNotesLink,
  },
  columns: ['version', 'isRecommended', 'isUpgradable', 'released', 'sizeBytes', 'notes'],
});

export const downloadPackage = defineAction<ClusterRef>()({
  ...upgradeChange,
  risk: 'reversible',
  summary: 'Have clusters download an upgrade package',
  examples: ['cluster download-package london-01 --to 9.4.0 --wait'],
  startsJob: true,
  inputs: {
    to: { type: 'text', required: true, help: 'The version to download' },
    url: { type: 'text', help: 'Where the package is, if not on the support portal' },
    md5: { type: 'text', help: 'The MD5 checksum of the package at that address' },
  },
  async plan(session, { id, name }, { to, url, md5 }) {
    session.secrets.addFromUrl(url);
    if (!url !== !md5) throw usageError('--url and --md5 go together.');
    if (md5 && !/^[\da-f]{32}$/i.test(md5)) throw usageError(`--md5: "${md5}" is not 32 hexadecimal digits.`);
    if (url && !URL.canParse(url)) throw usageError(`--url: "${url}" is not a URL.`);
    const state = await session.api.send(upgradeState, { clusterUuid: id });
    if (isSameVersion(state?.cdmUpgradeInfo?.downloadedVersion, to))
      return { unchanged: `It has ${to} already.` };
    const found: Data<typeof release> | undefined = url
      ? { tarDownloadLink: url, md5Sum: md5 }
      : (await readReleases(session, id, to)).find((one) => isSameVersion(one.name, to));
    if (!found?.tarDownloadLink || !found.md5Sum)
      throw usageError(
        `The support portal offers no package ${to} for ${name}.`,
        `See what it has with: rsctl cluster releases ${id}`,
      );
    if (found.isUpgradable === false) throw usageError(`${name} cannot go straight to ${to}.`);
    session.secrets.addFromUrl(found.tarDownloadLink);
    const source = { packageUrl: found.tarDownloadLink, md5checksum: found.md5Sum, size: found.size };
    return change(
      download,
      { listClusterUuid: [id], downloadVersion: found.name ?? to, ...source },
      {
        summary: `Download ${to} to ${name}`,
        outcome: (reply) => ({
          job: jobHandle('package', id, to, reply.find(({ uuid }) => uuid === id)?.jobId),
        }),
      },
    );
  },
});

export const cancelDownload = defineAction<ClusterRef>()({
  ...upgradeChange,
  risk: 'reversible',
  summary: 'Stop the download of an upgrade package',
  examples: ['cluster download-package london-01 --to 9.4.0 && rsctl cluster cancel-download london-01'],
  async plan(session, { id, name }) {
    const isBusy = async ({ api }: Session) =>
      phaseOf(await api.send(upgradeState, { clusterUuid: id })) === 'DownloadingPackage';
    if (!(await isBusy(session))) return { unchanged: 'It is not downloading a package.' };
    return change(
      cancel,
      { clusterUuid: id },
      {
        summary: `Stop the download on ${name}`,
        outcome: canceled,
        verify: showing(isBusy, (busy) => !busy, `cluster upgrade-status ${id}`),
      },
    );
  },
});

type Results = ReplyOf<typeof precheckResults> | null;

export const prechecks = defineSummary<Results>()({
  summary: "What a cluster's last upgrade prechecks found",
  examples: ['cluster prechecks frankfurt-01'],
  access: 'clusters',
  filters: oneClusterInput,
  load: ({ api }, { cluster }) => api.send(precheckResults, { clusterUuid: cluster.id }),
  fields: {
    checks: { kind: 'number', value: (row) => row?.numPrechecks },
    failed: { kind: 'number', value: (row) => row?.failureResults?.length },
    failures: table((row: Results) => row?.failureResults, {
      name: (one) => one.precheckName,
      isBlocking: { kind: 'boolean', value: (one) => one.upgradeBlocker },
      cause: (one) => one.cause,
      remedy: (one) => one.remedy,
    }),
  },
});

export const runPrechecks = defineAction<ClusterRef>()({
  ...upgradeChange,
  risk: 'reversible',
  summary: 'Check whether clusters are fit to upgrade',
  examples: ['cluster run-prechecks london-01 --wait'],
  startsJob: true,
  async plan({ api }, { id, name }) {
    const before = (await api.send(precheckResults, { clusterUuid: id }))?.endTime ?? 0;
    return change(
      check,
      { clusterUuid: id },
      {
        summary: `Run the upgrade prechecks on ${name}`,
        outcome: () => ({ job: jobHandle('cluster', 'prechecks', id, String(before)) }),
      },
    );
  },
});
