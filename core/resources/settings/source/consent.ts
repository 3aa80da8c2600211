import * as z from 'zod/mini';
import { usageError } from '#core/base/errors';
import { unnamedResult } from '#core/engine/jobs/job';
import { parseSecret, writeSecretFile } from '#core/engine/read/secret-file';
import { change, defineUntargetedAction, mutation, bool, str, type Session } from '#core/model';
import type { Outcome } from '#core/model/action';
import { readApps } from '../m365-app/read';

const common = { version: z.literal(1), tenant: z.string(), stateToken: z.string() };
const consentFile = z.discriminatedUnion('for', [
  z.object({ ...common, for: z.literal('m365'), region: z.string(), appTypes: z.array(z.string()) }),
  z.object({ ...common, for: z.literal('m365-app'), appId: z.string() }),
  z.object({ ...common, for: z.literal('entra-id') }),
]);

type Begun = { tenant?: string | null; stateToken?: string | null } & (
  | { for: 'm365'; region?: string; appTypes: unknown[] }
  | { for: 'm365-app'; appId?: string | null }
  | { for: 'entra-id' }
);

/** No query says whether a consent has been given, so the user says it, with a second command. */
export async function awaitConsent(
  session: Session,
  path: string,
  begun: Begun,
  appIds: (string | null | undefined)[],
  isGovernment = false,
): Promise<Outcome> {
  const state = consentFile.safeParse({ version: 1, ...begun }).data;
  if (!state?.stateToken || appIds.length === 0 || !appIds.every(Boolean)) throw unnamedResult('app');
  await writeSecretFile(path, `${JSON.stringify(state)}\n`);
  const site = `https://login.microsoftonline.${isGovernment ? 'us' : 'com'}/${encodeURIComponent(state.tenant)}`;
  const links = appIds.map((id) => `${site}/adminconsent?client_id=${encodeURIComponent(id ?? '')}`);
  for (const link of links)
    session.notify({ level: 'info', message: `Have a global administrator accept: ${link}` });
  return {
    pending: true,
    message: `Once the consent is given, run: rsctl source finish --consent-file ${path}`,
    data: { consentUrls: links },
  };
}

const completeOrg = mutation(
  'o365SaasSetupComplete',
  { input: 'O365SaasSetupCompleteInput!' },
  { orgId: str },
);
const completeApp = mutation(
  'createO365AppComplete',
  { input: 'CreateO365AppCompleteInput!' },
  { success: bool },
);
const completeDirectory = mutation(
  'completeAzureAdAppSetup',
  { input: 'CompleteAzureAdAppSetupInput!' },
  { workloadFid: str },
);

/** `isListed` comes from above, since the kinds themselves begin a consent. */
export const finishing = (isListed: (session: Session, kind: string, id: unknown) => Promise<boolean>) =>
  defineUntargetedAction({
    summary: 'Finish adding Microsoft 365, one of its apps or Entra ID, after the consent',
    examples: ['source finish --consent-file consent.json'],
    risk: 'reversible',
    access: 'dataSourceSetup',
    inputs: { consentFile: { type: 'secret', required: true, help: 'The file that adding it wrote' } },
    plan(session, inputs) {
      const state = consentFile.safeParse(parseSecret(inputs.consentFile)).data;
      if (!state) throw usageError('--consent-file is not a file that source add or m365-app add wrote.');
      const { tenant, stateToken } = state;
      session.secrets.add(stateToken);
      const spec = { summary: `Finish the set-up of ${tenant}`, target: { id: null, name: tenant } };
      const waiting = { lookWith: `source list --kind ${state.for}`, tries: 10 };
      if (state.for === 'm365-app')
        return change(
          completeApp,
          { input: { appClientId: state.appId, stateToken, tenantId: tenant } },
          {
            ...spec,
            verify: {
              ...waiting,
              lookWith: 'm365-app list',
              shows: async (after) => (await readApps(after)).some(({ appId }) => appId === state.appId),
            },
          },
        );
      if (state.for === 'entra-id')
        return change(
          completeDirectory,
          { input: { domainName: tenant, stateToken } },
          {
            ...spec,
            verify: { ...waiting, shows: (after, reply) => isListed(after, state.for, reply.workloadFid) },
          },
        );
      const place = { regionName: state.region, storeBackupInSameRegionAsData: false };
      return change(
        completeOrg,
        { input: { tenantId: tenant, stateToken, appTypes: state.appTypes, ...place } },
        {
          ...spec,
          facts: { Region: state.region },
          verify: { ...waiting, shows: (after, reply) => isListed(after, state.for, reply.orgId) },
        },
      );
    },
  });
