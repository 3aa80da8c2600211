import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { change, defineList, defineUntargetedAction, mutation, num, query, str } from '#core/model';
import type { Data, Session } from '#core/model';

type Kind = 'EVENT' | 'AUDIT';

const template = { id: num, name: str, msgType: str };
const ofRecord = { input: 'WebhookMessageTemplatesReqInput!' } as const;
const names = query('allWebhookMessageTemplates', ofRecord, [template]);
const withText = { ...template, recordType: str, docFormat: str, templateData: str };
const texts = query('allWebhookMessageTemplates', ofRecord, [withText]);
const render = mutation(
  'generatePreviewMessageForWebhookTemplate',
  { input: 'GeneratePreviewMessageForWebhookTemplateInput!' },
  { previewMessage: str, 'error: errorInfo': { errorMessage: str } },
);

const RECORD_TYPES = ['DEFAULT', 'CUSTOM'] as const;

export async function templateFor({ api }: Session, kind: Kind, name: string | undefined, flag?: string) {
  const recordTypes = name ? RECORD_TYPES : (['DEFAULT'] as const);
  const lists = await Promise.all(
    recordTypes.map((recordType) => api.send(names, { input: { recordType } })),
  );
  const known = lists.flatMap((list) => present(list)).filter(({ msgType }) => msgType === kind);
  const [found, other] = name ? known.filter((one) => one.name === name || String(one.id) === name) : known;
  if (found && !other) return found;
  const word = kind.toLowerCase();
  throw usageError(
    name
      ? `No single ${word} template matches "${name}".`
      : `The console has no single default ${word} template.`,
    `Give --${flag ?? `${word}-template`}. Known: ${known.map((one) => `${one.name} (${one.id})`).join(', ') || 'none'}.`,
  );
}

async function readTemplates({ api }: Session) {
  const lists = await Promise.all(
    RECORD_TYPES.map((recordType) => api.send(texts, { input: { recordType } })),
  );
  return lists.flatMap((list) => present(list));
}

export const templates = defineList<Data<typeof withText>>()({
  summary: 'List the templates from which messages are made',
  examples: ['webhook templates'],
  access: 'webhooks',
  list: readTemplates,
  fields: {
    id: (one) => one.id?.toString(),
    name: (one) => one.name,
    kind: { kind: 'enum', value: (one) => one.msgType },
    origin: { kind: 'enum', value: (one) => one.recordType },
    format: (one) => one.docFormat,
    text: (one) => one.templateData,
  },
  columns: ['name', 'kind', 'origin', 'format', 'id'],
});

export const preview = defineUntargetedAction({
  summary: 'Show the message that a template would make. Nothing is sent to a receiver',
  examples: ['webhook preview', 'webhook preview --audit --template "Default audit"'],
  risk: 'reversible',
  access: 'webhooksManage',
  inputs: {
    template: { type: 'text', help: "A template's name or id (default: the console's own)" },
    file: { type: 'file', help: 'A file with the text of a template' },
    audit: { type: 'boolean', help: 'It is for audit entries, not events' },
  },
  async plan(session, { template: name, file, audit }) {
    if (name && file !== undefined) throw usageError('--template cannot be used with --file.');
    const msgType = audit ? 'AUDIT' : 'EVENT';
    const chosen = file === undefined ? await templateFor(session, msgType, name, 'template') : undefined;
    const stored = chosen && (await readTemplates(session)).find(({ id }) => id === chosen.id);
    const templateData = file ?? stored?.templateData;
    if (!templateData?.trim()) throw usageError('The template is empty.');
    return change(
      render,
      { input: { msgType, templateData } },
      {
        summary: `Preview ${chosen?.name ?? 'the template'}`,
        target: { id: null, name: chosen?.name ?? 'Template' },
        outcome({ previewMessage }) {
          if (!previewMessage) throw new RsctlError('failed', 'The console made no message of it.');
          return { data: { preview: previewMessage } };
        },
      },
    );
  },
});
