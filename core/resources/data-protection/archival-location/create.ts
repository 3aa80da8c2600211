import { RsctlError, usageError } from '#core/base/errors';
import { unnamedResult } from '#core/engine/jobs/job';
import { checkFit, stepsByKind } from '#core/engine/read/kind-inputs';
import { defineEnum, defineUntargetedAction } from '#core/model';
import { CLOUD_NATIVE } from './cloud-native';
import { INPUTS } from './inputs';
import { OF_CLUSTERS, type Made } from './kinds';
import { readMapping, readTarget, type Location } from './read';

const KINDS = { ...OF_CLUSTERS, ...CLOUD_NATIVE };
type Kind = keyof typeof KINDS;
const kinds = defineEnum<Kind>(
  'kind of archival location',
  Object.fromEntries(Object.entries(KINDS).map(([word, { label }]) => [word, { label, word }])) as Record<
    Kind,
    object
  >,
);

const idOf = (reply: Made | Made[]) => {
  const [made] = [reply].flat();
  const id = made?.targetMapping?.id ?? made?.id;
  if (!id) throw unnamedResult('location');
  return id;
};

/** The console keeps a location before its cluster has it, and tells only later whether the cluster took it. */
export function isSynced({ syncStatus, syncFailureReason, name }: Location) {
  if (syncStatus === 'ACTION_FAILED')
    return new RsctlError(
      'failed',
      `The console has ${name}, but its cluster refused it: ${syncFailureReason}`,
    );
  return !syncStatus || syncStatus === 'SYNCED';
}

const TO = '--cluster london-01';
const EXAMPLES = [
  `aws ${TO} --account acme-prod --bucket acme-cold --region eu-west-2 --password-file password.txt`,
  `azure ${TO} --account acme-corp --storage-account acme --bucket cold --secret-file password.txt --key-file archive-key.pem`,
  `gcp ${TO} --bucket acme-cold --region europe-west2 --secret-file gcp-key.json --password-file password.txt`,
  `nfs ${TO} --host nas.example --export-dir /archive --folder london`,
  `s3-compatible ${TO} --endpoint https://s3.example --bucket acme --access-key backup --secret-file password.txt --key-file archive-key.pem`,
];

export const create = defineUntargetedAction({
  summary: 'Create an archival location, or a reader of an existing archive',
  examples: [
    ...EXAMPLES.flatMap((line) => [line, `${line} --reader`]),
    `${EXAMPLES[0]} --proxy http://backup@proxy.example:3128 --proxy-password-file old-password.txt`,
    `vault ${TO} --region uk-south --key-file archive-key.pem`,
    'cloud-native-aws --account acme-prod --bucket acme',
    'cloud-native-azure --account acme-corp --subscription 7d1f0c52-3b1e-4c55-9a10-52f6a1c0de01 --storage-account acme --bucket cold',
    'cloud-native-vault --region uk-south',
  ].map((line) => `archival-location create cold --kind ${line}`),
  risk: 'reversible',
  access: { anyOf: ['ADD_STORAGE_SETTINGS'] },
  inputs: {
    name: { type: 'text', positional: true, required: true, help: 'What to call it' },
    kind: { type: 'choice', of: kinds, required: true, help: 'The kind of storage' },
    ...INPUTS,
  },
  steps: [{ title: 'Location', inputs: ['name', 'kind'] }, ...stepsByKind<keyof typeof INPUTS>(KINDS)],
  plan(session, { name, kind, ...order }) {
    const { label } = KINDS[kind];
    const { cluster, account, reader, lockDays } = order;
    checkFit(KINDS[kind], order);
    if (reader && lockDays) throw usageError('A reader writes nothing, so it does not take --lock-days.');
    return KINDS[kind].plan(
      { name, ...order },
      {
        summary: `Create the ${reader ? 'reader' : 'archival location'} ${name}`,
        target: { id: null, name },
        facts: {
          Kind: label,
          Cluster: cluster?.name,
          Account: account?.name,
          Bucket: order.bucket,
          Region: order.region,
          Proxy: order.proxy,
        },
        risk: lockDays ? 'destructive' : undefined,
        warnings: [
          ...(cluster && !reader
            ? ['Keep the key or password elsewhere: a reader needs it if the cluster is lost.']
            : []),
          ...(lockDays ? [`Nobody can delete what is archived there for ${lockDays} days.`] : []),
        ],
        outcome: (reply) => ({ data: { locationId: idOf(reply) } }),
        verify: {
          async shows(after, reply) {
            const made = await (cluster ? readTarget : readMapping)(after, idOf(reply));
            return made !== undefined && isSynced(made);
          },
          tries: 60,
          lookWith: `archival-location list${cluster ? '' : ' --scope cloud-native'}`,
        },
      },
      session,
    );
  },
});
