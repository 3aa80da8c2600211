import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { checkFit } from '#core/engine/read/kind-inputs';
import { defineAction } from '#core/model';
import { isSynced } from './create';
import { editorOf, inputs } from './editors';
import { SETTINGS } from './inputs';
import {
  bypassesProxy,
  lockDaysOf,
  proxyUrlOf,
  readAgain,
  storageClassOf,
  usesKerberos,
  type Location,
} from './read';

export const edit = defineAction<Location>()({
  summary: "Change a location's name, storage class, address, network or credentials",
  examples: [
    's3-archive-eu --storage-class standard-ia',
    'azure-vault --secret-file password.txt --storage-class cold',
    'nfs-archive --cluster frankfurt-01 --host nas-2.example',
    'gcs-archive --storage-class coldline',
    'object-store --endpoint https://s3-2.example',
    'cloud-vault --name vault-uk',
    'ec2-archive --scope cloud-native --storage-class onezone-ia',
    'vm-archive --scope cloud-native --storage-class cold',
  ].map((line) => `archival-location edit ${line} --yes`),
  targets: 'one',
  risk: 'disruptive',
  access: { anyOf: ['EDIT_STORAGE_SETTINGS'] },
  inputs,
  unused: (row) =>
    Promise.resolve(
      Object.keys(SETTINGS).filter((key) => !editorOf(row)?.takes.some((taken) => taken === key)),
    ),
  plan(session, row, given) {
    const editor = editorOf(row);
    if (!editor) throw usageError(`The API cannot edit a location of the type of ${row.name}.`);
    checkFit({ label: row.name ?? 'It', takes: ['name', ...editor.takes] }, given);
    if (Object.values(given).every((value) => value === undefined))
      throw usageError('Name something to change, such as --name.');
    const edits = { ...given, storageClass: given.storageClass && editor.classes?.parse(given.storageClass) };
    const pairs = (one: Location) =>
      (
        [
          ['Name', edits.name, one.name],
          ['Storage class', edits.storageClass, storageClassOf(one)],
          ['Endpoint', edits.endpoint, one.endpoint],
          ['Host', edits.host, one.host],
          ['Export', edits.exportDir, one.exportDir],
          ['Locked days', edits.lockDays, one.immutabilityPeriodDays],
          ['Consolidation', edits.consolidate, one.isConsolidationEnabled],
          ['Kerberos', edits.kerberos, usesKerberos(one)],
          ['Proxy', edits.proxy, proxyUrlOf(one)],
          ['Bypass proxy', edits.bypassProxy, bypassesProxy(one)],
          ['VPC', edits.network, one.awsCompute?.vpcId],
          ['Subnet', edits.subnet, one.awsCompute?.subnetId],
          ['Security group', edits.securityGroup, one.awsCompute?.securityGroupId],
        ] as const
      ).filter(([, wanted, is]) => wanted !== undefined && wanted !== is);
    if (pairs(row).length === 0 && !edits.secretFile && !edits.accessKey && !edits.proxyPasswordFile)
      return { unchanged: 'Already as asked.' };
    return editor.plan(
      row,
      edits,
      {
        summary: `Edit ${row.name}`,
        risk: edits.lockDays ? 'destructive' : undefined,
        facts: {
          Cluster: row.clusterName,
          ...Object.fromEntries(
            pairs(row).map(([label, wanted, is]) => [label, `${is ?? 'none'} → ${wanted}`]),
          ),
          Credentials: edits.secretFile && 'Replaced',
        },
        verify: {
          async shows(after) {
            const now = await readAgain(after, row);
            if (!now || pairs(now).length > 0) return false;
            const lost = present([
              !!lockDaysOf(row) && !lockDaysOf(now) && 'lock',
              !!row.awsCompute && !now.awsCompute && 'cloud compute',
            ]);
            if (lost.length === 0) return isSynced(now);
            return new RsctlError(
              'failed',
              `The edit went through, but ${row.name} lost its ${lost.join(' and ')}.`,
            );
          },
          tries: 60,
          lookWith: `archival-location get ${row.id}`,
        },
      },
      session,
    );
  },
});
