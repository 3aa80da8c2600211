import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { unnamedResult } from '#core/engine/jobs/job';
import { change, defineUntargetedAction, mutation, str } from '#core/model';
import { SETTINGS } from '../inputs';
import { checkCertificates } from '../kind';

const update = mutation(
  'updateProxmoxEnvironment',
  { input: 'UpdateProxmoxEnvironmentInput!' },
  { output: { __typename: str } },
);

/** The API has no type for an environment, so it cannot be listed or looked up as the other kinds are. */
export const editProxmox = defineUntargetedAction({
  summary: 'Change the token or the certificates of a Proxmox environment',
  examples: ['source edit-proxmox 7c1d0e52-3b6a-4f09-8d27-5a90c4e1b6f3 --token-file password.txt --yes'],
  risk: 'disruptive',
  access: { anyOf: ['MANAGE_DATA_SOURCE'] },
  inputs: {
    id: {
      type: 'text',
      required: true,
      positional: true,
      help: "Its id, from its page's address in the console",
    },
    tokenFile: SETTINGS.tokenFile,
    caFile: SETTINGS.caFile,
  },
  plan(_, { id, tokenFile: apiToken, caFile: caCerts }) {
    if (!isUuid(id)) throw usageError(`"${id}" is not an id.`);
    if (apiToken === '') throw usageError('--token-file is empty.');
    if (!apiToken && !caCerts) throw usageError('Nothing to change.', 'Give --token-file or --ca-file.');
    checkCertificates(caCerts);
    return change(
      update,
      { input: { id, updateProperties: { apiToken, caCerts } } },
      {
        summary: `Edit the Proxmox environment ${id}`,
        target: { id, name: id },
        warnings: ['Its backups fail if the new settings are wrong.'],
        outcome({ output }) {
          if (!output) throw unnamedResult('environment');
          return {};
        },
      },
    );
  },
});
