import { getOperationAST, parse, type GraphQLSchema } from 'graphql';
import { isRecord } from '#core/base/collections';
import { messageOf } from '#core/base/errors';
import type { DemoUser } from '../base/model';
import { ApiError, refusal, traceOf } from '../base/errors';
import type { Fields, Reply } from '../base/part';
import type { DemoStore } from '../store/store';
import { Walker, type Execution, type Request, type ResolveRoot } from './walk';

export const GRAPHQL_PATH = '/api/graphql';

const MAX_TOKENS = 20_000;

export interface SeenOperation {
  document: string;
  variables: Fields;
  root: string;
  kind: 'query' | 'mutation';
}

export interface EndpointOptions {
  schema?: GraphQLSchema;
  /** Called for each root of a request that passed validation. */
  onOperation?: (operation: SeenOperation) => void;
  /** Called, given a schema, for whatever the client or the demo got wrong. */
  onViolation?: (message: string) => void;
}

function readRequest({ query, variables, operationName }: Fields) {
  if (typeof query !== 'string') throw new SyntaxError('The request has no query.');
  const document = parse(query, { noLocation: true, maxTokens: MAX_TOKENS });
  const operation = getOperationAST(document, typeof operationName === 'string' ? operationName : undefined);
  if (!operation) throw new SyntaxError('The request does not say which operation to run.');
  const kind = operation.operation as string;
  if (kind !== 'query' && kind !== 'mutation') throw new SyntaxError('Subscriptions are not supported.');
  const request: Request = { document, operation, variables: isRecord(variables) ? variables : {} };
  return { request, text: query, kind, roots: new Walker(request).rootNames() } as const;
}

function replyOf({ data, failures }: Execution): Reply {
  const errors = failures.map(({ error, path }) => ({
    message: messageOf(error),
    path,
    locations: [{ line: 1, column: 1 }],
    extensions: {
      code: error instanceof ApiError ? error.code : 500,
      trace: traceOf(GRAPHQL_PATH, messageOf(error)),
    },
  }));
  return { json: errors.length > 0 ? { data, errors } : { data } };
}

export async function answerGraphql(
  body: Fields,
  user: DemoUser,
  store: DemoStore,
  { schema, onOperation, onViolation }: EndpointOptions,
): Promise<Reply> {
  const reject = (message: string) => {
    if (schema) onViolation?.(`${message}\nin ${String(body.query).slice(0, 300)}`);
    return refusal(400, GRAPHQL_PATH, message);
  };
  let read;
  try {
    read = readRequest(body);
  } catch (error) {
    return reject(messageOf(error));
  }
  const { request, text, kind, roots } = read;
  const checked = schema && { schema, ...(await import('./on-schema')) };
  const problems = checked?.problemsOf(checked.schema, request, text) ?? [];
  if (problems.length > 0) return reject(`Query does not pass validation. ${problems.join(' ')}`);

  const isBuiltIn = (root: string) => (schema ? root.startsWith('__') : root === '__typename');
  const unknown = roots.find((root) => !isBuiltIn(root) && !store.registry[kind].has(root));
  if (unknown) return reject(`Cannot query field '${unknown}': the demo console has no such ${kind}.`);
  for (const root of roots) onOperation?.({ document: text, variables: request.variables, root, kind });

  // Both executors may ask for a root, and a mutation must happen once.
  const resolved = new Map<string, ReturnType<ResolveRoot>>();
  const resolveRoot: ResolveRoot = (key, root, args) => {
    const result = resolved.get(key) ?? store.resolve(kind, root, args, user);
    resolved.set(key, result);
    return result;
  };
  if (!checked) return replyOf(await new Walker(request).run(resolveRoot));

  const execution = await checked.runOnSchema(checked.schema, request, resolveRoot);
  const bugs = execution.failures.filter(({ error }) => !(error instanceof ApiError));
  for (const { error, path } of bugs.slice(0, 5)) onViolation?.(`${path.join('.')}: ${messageOf(error)}`);
  if (onViolation && bugs.length === 0 && !roots.some(isBuiltIn)) {
    const walked = await new Walker(request).run(resolveRoot);
    const difference = checked.differenceOf(execution.data, walked.data);
    if (difference) onViolation(`The executors differ: ${difference}`);
  }
  return replyOf(execution);
}
