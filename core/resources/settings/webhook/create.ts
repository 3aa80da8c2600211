import { present } from '#core/base/collections';
import { eventSeverity } from '#core/enums/activity';
import { RsctlError, usageError } from '#core/base/errors';
import {
  change,
  defineUntargetedAction,
  mutation,
  num,
  query,
  str,
  type Session,
  type InputOf,
} from '#core/model';
import { provider, shownUrl } from './read';

const templates = query('allWebhookMessageTemplates', { input: 'WebhookMessageTemplatesReqInput!' }, [
  { id: num, name: str, msgType: str },
]);
const createWebhook = mutation(
  'createWebhookV2',
  { input: 'CreateWebhookV2Input!' },
  { webhook: { id: num }, errorInfo: { errorMessage: str } },
);

async function templateFor({ api }: Session, kind: 'EVENT' | 'AUDIT', name: string | undefined) {
  const recordTypes = name ? (['DEFAULT', 'CUSTOM'] as const) : (['DEFAULT'] as const);
  const lists = await Promise.all(
    recordTypes.map((recordType) => api.send(templates, { input: { recordType } })),
  );
  const known = lists.flatMap((list) => present(list)).filter(({ msgType }) => msgType === kind);
  const [found, other] = name ? known.filter((one) => one.name === name || String(one.id) === name) : known;
  if (found && !other) return found;
  const word = kind.toLowerCase();
  throw usageError(
    name
      ? `No single ${word} template matches "${name}".`
      : `The console has no single default ${word} template.`,
    `Give --${word}-template. Known: ${known.map((one) => `${one.name} (${one.id})`).join(', ') || 'none'}.`,
  );
}

interface Credentials {
  urlFile?: string;
  tokenFile?: string;
  header?: string;
  username?: string;
  passwordFile?: string;
}

function authOf({
  urlFile,
  tokenFile: token,
  header,
  username,
  passwordFile: password,
}: Credentials): InputOf<'WebhookAuthInfoV2Input'> {
  if (token === '' || password === '') throw usageError('The file with the secret is empty.');
  if (!username !== !password) throw usageError('--username and --password-file go together.');
  if (token && username) throw usageError('--token-file cannot be used with --username.');
  if (header && !token) throw usageError('--header needs --token-file, which holds its value.');
  if (header)
    return { authType: 'CUSTOM_HEADER', customHeaders: [{ headerKey: header, headerValue: token }] };
  if (token) return { authType: 'BEARER', token };
  if (username) return { authType: 'BASIC', userCredentials: { username, password } };
  return { authType: urlFile ? 'URL' : 'AUTH_TYPE_UNSPECIFIED' };
}

export const create = defineUntargetedAction({
  summary: 'Create a webhook',
  examples: [
    'webhook create alerts --url https://hooks.acme.example/rubrik --severity critical --audit --yes',
  ],
  risk: 'disruptive',
  access: 'webhooksManage',
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    url: { type: 'text', help: 'The HTTPS address that receives the messages' },
    urlFile: { type: 'secret', help: 'A file with the address, where that is itself a secret' },
    provider: { type: 'choice', of: provider, default: 'custom', help: 'What receives them' },
    severity: { type: 'choice', of: eventSeverity, many: true, help: 'Only these severities (default: all)' },
    audit: { type: 'boolean', help: 'Send audit entries as well as events' },
    eventTemplate: { type: 'text', help: 'The name or id of the template for events' },
    auditTemplate: { type: 'text', help: 'The name or id of the template for audit entries' },
    tokenFile: { type: 'secret', help: 'A file with a bearer token, or with the value of --header' },
    header: { type: 'text', help: 'The header that carries the token' },
    username: { type: 'text', help: 'The user, for basic authentication' },
    passwordFile: { type: 'secret', help: "A file with that user's password" },
    description: { type: 'text', help: 'What it is for' },
  },
  async plan(session, inputs) {
    const { name, description } = inputs;
    const url = inputs.url ?? inputs.urlFile;
    if (!url || (inputs.url && inputs.urlFile)) throw usageError('Give either --url or --url-file.');
    if (!URL.canParse(url) || new URL(url).protocol !== 'https:')
      throw usageError(
        'The address is not an HTTPS URL.',
        'Give one such as https://hooks.example.com/rubrik.',
      );
    if (new URL(url).username || new URL(url).password)
      throw usageError(
        'The address holds a user or password.',
        'Give --username and --password-file instead.',
      );
    if (inputs.auditTemplate && !inputs.audit) throw usageError('--audit-template needs --audit.');
    const authInfo = authOf(inputs);
    const severities =
      inputs.severity ?? (['SEVERITY_CRITICAL', 'SEVERITY_WARNING', 'SEVERITY_INFO'] as const);
    const levels = severities.map((key) => key.replace('SEVERITY_', '') as InputOf<'AuditSeverity'>);
    const events = await templateFor(session, 'EVENT', inputs.eventTemplate);
    const audits = inputs.audit ? await templateFor(session, 'AUDIT', inputs.auditTemplate) : undefined;
    const everyObject = { objectTypes: [], isSubscribedToAllObjectTypes: true };
    const subscriptionType = {
      eventSubscription: {
        ...everyObject,
        eventTypes: [],
        isSubscribedToAllEvents: true,
        severities,
        templateInfo: { templateId: events.id },
      },
      auditSubscription: audits && {
        ...everyObject,
        auditTypes: [],
        isSubscribedToAllAudits: true,
        severities: levels,
        templateInfo: { templateId: audits.id },
      },
    };
    return change(
      createWebhook,
      {
        input: {
          payload: { name, description, url, providerType: inputs.provider, authInfo, subscriptionType },
        },
      },
      {
        summary: `Create the webhook ${name}`,
        target: { id: null, name },
        facts: {
          URL: shownUrl({ url, authType: inputs.urlFile ? 'URL' : authInfo.authType }),
          Severities: levels.join(', ').toLowerCase(),
          'Event template': events.name,
          'Audit template': audits?.name,
        },
        warnings: [
          `${audits ? 'Events and audit entries' : 'Events'} will leave the console for this address.`,
        ],
        outcome(reply) {
          const id = reply?.webhook?.id;
          const complaint = session.secrets.maskText(reply?.errorInfo?.errorMessage ?? '');
          if (id == null) throw new RsctlError('failed', `The console made no webhook. ${complaint}`.trim());
          if (complaint)
            throw new RsctlError('partial', `Webhook ${id} was made, but the console reports: ${complaint}`, {
              hint: `Try it with: rsctl webhook test ${id}`,
            });
          return { data: { webhookId: String(id) } };
        },
      },
    );
  },
});
