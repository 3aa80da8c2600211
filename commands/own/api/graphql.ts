import { ConsoleError, leavesOpen, type Fault } from '#core/console/api/faults';
import { followCursors } from '#core/console/api/paging';
import { outcomeUnknown } from '#core/console/api/retry';
import { isRecord } from '#core/base/collections';
import { hiddenFailure } from '#core/engine/change/hidden-failure';
import { RsctlError, usageError, withTrace } from '#core/base/errors';
import { readUserFile } from '#core/base/files/read';
import { parseStructured } from '#core/base/files/structured';
import { yamlWriter } from '#core/format/yaml';
import { Pager } from '#core/engine/raw/paginate';
import { DOCUMENT_LIMITS, readRequest, rootsOf, textOf, type RawRequest } from '#core/engine/raw/request';
import { variablesFor } from '#core/engine/raw/variables';
import type { Session } from '#core/console/session';
import type { Context } from '../../context';
import { brokenList } from '../../output/broken-list';
import { toJson } from '../../output/json';

export interface GraphqlFlags {
  file?: string;
  var?: string[];
  variables?: string;
  operation?: string;
  paginate?: boolean;
  dryRun?: boolean;
}

type Data = Record<string, unknown>;

async function inputsOf({ host, runtime }: Context, given: string | undefined, flags: GraphqlFlags) {
  if (given !== undefined && flags.file !== undefined) throw usageError('Give the document or -f, not both.');
  const isInline = given !== undefined && given.includes('{');
  const path = isInline ? undefined : (flags.file ?? given ?? (runtime.stdin.isTTY ? undefined : '-'));
  if (!isInline && path === undefined) throw usageError('Give a document, or a file of one with -f.');
  if (path === '-' && flags.variables === '-') throw usageError('Only one flag can read standard input.');
  const text = path === undefined ? (given ?? '') : await readUserFile(host, path, DOCUMENT_LIMITS.bytes);
  const request = readRequest(text, flags.operation);
  const fromFile =
    flags.variables === undefined
      ? {}
      : await parseStructured(await readUserFile(host, flags.variables), '--variables');
  return { request, variables: variablesFor(request, fromFile, flags.var ?? []) };
}

async function print({ out, format }: Context, value: unknown): Promise<void> {
  await out.write(
    format === 'yaml'
      ? (await yamlWriter())(value)
      : `${toJson(value, format === 'ndjson' ? undefined : 2)}\n`,
  );
}

/** Sends requests, and keeps the complaints that came beside their data. */
class Sender {
  readonly faults: Fault[] = [];

  constructor(private readonly session: Session) {}

  async send(request: RawRequest, variables: Data): Promise<Data> {
    const { api, signal } = this.session;
    const { kind, operation } = request;
    const [first, ...others] = operation.selectionSet.selections;
    const mayBeSeveral = kind === 'mutation' && (others.length > 0 || !first || !('arguments' in first));
    const { data, faults } = await api.transport
      .send({ kind, document: textOf(request), variables }, signal)
      .catch((error: unknown) => {
        const hasBegun = error instanceof ConsoleError && error.fault.path.length > 0;
        throw mayBeSeveral && hasBegun
          ? outcomeUnknown(error, 'one mutation failed, and others may have run')
          : error;
      });
    this.faults.push(...faults);
    return data;
  }

  get errors(): ConsoleError[] {
    return this.faults.map((fault) => new ConsoleError(fault, this.session.secrets));
  }

  /** In the API's own shape. */
  replyOf(data: Data | undefined) {
    const errors = this.errors.map(({ fault: { message, path, code, traceId } }) => ({
      message,
      path,
      extensions: { code, ...(traceId && { trace: { traceId } }) },
    }));
    return { data, ...(errors.length > 0 && { errors }) };
  }
}

/** NDJSON gets the rows as they come. Else they are gathered into one reply, which is only printed whole. */
async function printAllPages(context: Context, sender: Sender, pager: Pager, variables: Data): Promise<void> {
  const isStreamed = context.format === 'ndjson';
  let whole: Data | undefined;
  let count = 0;
  const fetchPage = async (cursor: string | undefined) => {
    const data = await sender.send(pager.request, {
      ...variables,
      ...(cursor && { [pager.cursorName]: cursor }),
    });
    const page = pager.read(data);
    const rows = [...page.rows];
    if (whole && !isStreamed) pager.merge(whole, data);
    whole ??= data;
    return { ...page, rows };
  };
  try {
    for await (const { rows } of followCursors(fetchPage, { verbatim: true })) {
      count += rows.length;
      const nodes = rows.map((row) => (isRecord(row) && isRecord(row.node) ? row.node : row));
      if (isStreamed) await context.out.write(nodes.map((node) => `${toJson(node)}\n`).join(''));
      if (context.out.isClosed) return;
    }
  } catch (thrown) {
    throw brokenList(thrown, count);
  }
  if (!isStreamed) await print(context, sender.replyOf(whole));
}

export async function runGraphql(
  context: Context,
  given: string | undefined,
  flags: GraphqlFlags,
): Promise<void> {
  const { options, format } = context;
  if (options.output !== undefined && !/json|yaml/.test(format))
    throw usageError(
      'A reply is printed as json, ndjson or yaml.',
      'To make rows of it, use --jq with @tsv or @csv.',
    );
  const { request, variables } = await inputsOf(context, given, flags);
  const pager = flags.paginate ? new Pager(request) : undefined;
  const session = await context.session();
  if (flags.dryRun)
    return print(context, {
      query: textOf(pager?.request ?? request),
      variables: session.secrets.mask(variables),
    });

  const send = () => sendAndPrint(context, session, request, variables, pager);
  if (request.kind !== 'mutation') return send();
  session.api.transport.assertWritable('a change');
  const { recordUnplanned } = await import('#core/engine/change/journal/recorder');
  return recordUnplanned(session, 'api graphql', rootsOf(request).join(', '), send);
}

async function sendAndPrint(
  context: Context,
  session: Session,
  request: RawRequest,
  variables: Data,
  pager?: Pager,
) {
  const { messages } = context;
  const sender = new Sender(session);
  const data = pager ? undefined : await sender.send(request, variables);
  await (pager ? printAllPages(context, sender, pager, variables) : print(context, sender.replyOf(data)));

  const isChange = request.kind === 'mutation';
  const open = isChange && sender.errors.find(({ fault }) => leavesOpen(fault));
  if (open) throw outcomeUnknown(open, 'part of the reply is missing');
  const broken = sender.errors.find(({ kind }) => isChange || kind !== 'forbidden');
  if (broken) throw broken.reword(`Part of the reply is missing. ${broken.message}`, { kind: 'partial' });
  const refusal = isChange && hiddenFailure(Object.values(data ?? {}));
  if (refusal) throw new RsctlError('failed', `The console refused: ${session.secrets.maskText(refusal)}`);
  for (const error of sender.errors)
    messages.notify({ level: 'warning', message: `A field was withheld. ${withTrace(error)}` });
}
