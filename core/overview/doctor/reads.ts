import type { GraphQLSchema } from 'graphql';
import { groupBy, mapLimited, present, uniqueBy } from '#core/base/collections';
import { loadAllResources } from '#core/catalog/resources';
import { declaredOperations, type Operation } from '#core/console/api/operation';
import { WRITING_QUERIES } from '#core/console/api/writing-queries';
import type { Session } from '#core/console/session';
import { schemaFromConsole } from '#core/engine/raw/schema-source';
import { fillArguments } from './arguments';
import { explained, failedBy } from './checkup';
import { Clues } from './clues';
import { check, type Examined, type Finding } from './finding';
import { judge } from './judge';
import './modules.generated';
import { deprecatedIn, enumValuesOf, readSchema } from './schema';
import { USERS } from './users.generated';
import { AT_ONCE, ViewReader, type Remark } from './views';
import { Witness, type Errand } from './witness';

/** Each takes the next likeliest ids, and knows those that the round before has found. */
const ROUNDS = 4;

async function schemaOf(session: Session, given?: GraphQLSchema): Promise<[Finding, GraphQLSchema?]> {
  if (given) return [{ status: 'ok', fact: 'Deprecations are told by the schema file.' }, given];
  try {
    const schema = readSchema(await schemaFromConsole(session, true));
    return [{ status: 'ok', fact: "Deprecations are told by the console's own schema." }, schema];
  } catch (error) {
    const what = 'The console gave no schema, so rsctl cannot tell what is deprecated';
    return [{ ...failedBy(explained(error), what, 'not-tried'), remedy: 'Add --schema FILE.' }];
  }
}

/** Sends the reads that no view has sent. Answers, by document, the argument that a read still lacks. */
async function sendTheRest(witness: Witness, reads: Operation[]): Promise<Map<string, string>> {
  const { api, clock } = witness.session;
  const clues = new Clues();
  const lacking = new Map<string, string>();
  const now = clock.now();
  for (let round = 0; round < ROUNDS; round++) {
    const heard = groupBy(witness.exchanges, ({ document }) => document);
    const of = ({ document }: Operation) => heard.get(document) ?? [];
    for (const read of reads) for (const exchange of of(read)) clues.learn(read, exchange);
    const open = reads.filter((read) => judge(of(read)).every(({ status }) => status === 'not-tried'));
    await mapLimited(open, AT_ONCE, async (read) => {
      const attempt = of(read).filter(({ errand }) => !errand.command).length;
      const filled = fillArguments(read, clues, now, attempt);
      if ('lacks' in filled) return void lacking.set(read.document, filled.lacks);
      const errand: Errand = { guessed: filled.hasIds ? 'ids' : 'values', exchanges: [] };
      await witness.during(errand, () => api.send(read, filled.variables as never)).catch(explained);
    });
  }
  return lacking;
}

/** The verbs that were seen to send a read, and the other nouns and commands whose code reaches it. */
function commandsOf(root: string, seen: string[]): string[] {
  const others = (USERS[root]?.split(' ') ?? []).filter(
    (noun) => !seen.some((one) => one.startsWith(`${noun} `)),
  );
  return [...[...new Set(seen)].sort(), ...others.filter(Boolean)];
}

/** Only the schema can vouch that a value is the name of a constant, and not somebody's data. */
function worded({ finding, value }: Remark, constants?: Set<string>): Finding {
  if (value === undefined) return finding;
  return constants?.has(value)
    ? { ...finding, fact: `${finding.fact}: ${value}.` }
    : { ...finding, fact: `${finding.fact}.`, said: value };
}

/** Sends every read that rsctl declares. The first row says how deprecations were told, and each other is a read. */
export async function examineReads(session: Session, given?: GraphQLSchema): Promise<Examined[]> {
  const resources = await loadAllResources();
  const queries = declaredOperations.filter(
    ({ kind, root }) => kind === 'query' && !WRITING_QUERIES.has(root),
  );
  const reads = uniqueBy(queries, ({ document }) => document);
  const [source, schema] = await schemaOf(session, given);
  const witness = new Witness(session);
  const views = new ViewReader(witness);
  await views.readAll(resources);
  const lacking = await sendTheRest(witness, reads);

  const heard = groupBy(witness.exchanges, ({ document }) => document);
  const constants = schema && enumValuesOf(schema);
  const rowOf = (read: Operation, name: string): Examined => {
    const exchanges = heard.get(read.document) ?? [];
    const sent = exchanges.filter(({ errand }) => errand.command).map(({ variables }) => variables);
    const fact = `No earlier reply had a fitting "${lacking.get(read.document)}".`;
    const findings: Finding[] = [
      ...(exchanges.length > 0 ? judge(exchanges) : [{ status: 'not-tried' as const, fact }]),
      ...views.remarks.filter((one) => one.document === read.document).map((one) => worded(one, constants)),
      ...(schema ? deprecatedIn(schema, read, sent) : []),
    ];
    const keyOf = ({ status, fact, said }: Finding) => (status === 'unknown-value' ? `${fact}${said}` : fact);
    return {
      section: 'api',
      name,
      findings: uniqueBy(findings, keyOf)
        .filter(({ status }) => status !== 'ok')
        .map((finding) => ({ ...finding, said: finding.said && session.secrets.maskText(finding.said) })),
      commands: commandsOf(read.root, present(exchanges.map(({ errand }) => errand.command))),
    };
  };
  const ordered = reads.toSorted((a, b) => a.document.localeCompare(b.document, 'en'));
  const rows = [...groupBy(ordered, ({ root }) => root)].flatMap(([root, ofRoot]) =>
    ofRoot.map((read, index) => rowOf(read, ofRoot.length > 1 ? `${root}#${index + 1}` : root)),
  );
  return [check('sign-in', 'schema', source), ...rows];
}
