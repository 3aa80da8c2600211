import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PEM, samlMetadata } from './certificate';

const consentFor = (provider) =>
  JSON.stringify({
    version: 1,
    for: provider,
    tenant: 'acme.example',
    sessionId: 'demo-cloud-consent',
    redirectUrl: 'https://acme.console.example/setup',
    state: 'demo-cloud-consent',
  });

/** The files that examples name, which a user would have. */
const FILES = {
  'consent.json': '{"version":1,"for":"entra-id","tenant":"labs.example","stateToken":"demo-consent"}',
  'azure-consent.json': consentFor('azure'),
  'gcp-consent.json': consentFor('gcp'),
  'cloud-redirect.txt': 'https://acme.console.example/setup?code=demo-code&state=demo-cloud-consent',
  'nodes.json': '[{"id":"N1","teleportToken":"demo-node-token"}]',
  'set.json': '{"includes":[]}',
  'password.txt': 'correct-horse-9',
  'archive-key.pem': 'demo-archive-key',
  'gcp-key.json': '{"type":"service_account","private_key":"demo-gcp-key"}',
  'ca.pem': PEM,
  'idp.xml': samlMetadata(),
  'old-password.txt': 'not-a-real-password-owner',
  'redirect.txt': 'https://acme.console.example/cross_account_pairing?code=demo-code&state=demo-pairing',
  'code.txt': '123456',
  'reset-link.txt': 'demo-reset',
};

export function writeExampleFiles({ folder }) {
  cpSync(new URL('../../docs/examples', import.meta.url), folder, { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
}
