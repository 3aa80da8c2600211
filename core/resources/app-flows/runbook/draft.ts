import { dirname } from 'node:path';
import { groupBy, present, uniqueBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { resolvePath } from '#core/base/files/read';
import { writeThroughDraft } from '#core/base/files/write';
import { countOf, shellWord } from '#core/base/text';
import { loadResource } from '#core/catalog/resources';
import { lookup } from '#core/engine/read/lookup';
import { readAll } from '#core/engine/read/listing';
import type { RunbookSpec, StepSpec } from '#core/engine/runbook/schema';
import { defineUntargetedAction, noun, type Item, type Session } from '#core/model';
import { findWorkloadType } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';

const ORDER = ['directories', 'databases', 'servers'] as const;

const typeOf = ({ row }: Item<Workload>) => findWorkloadType(row.objectType);

function stageOf(item: Item<Workload>): (typeof ORDER)[number] {
  const type = typeOf(item);
  if (type?.category === 'identity' || /DIRECTORY/.test(type?.objectType ?? '')) return 'directories';
  return /sql|oracle|hana|db2|mongo|cassandra|postgres|rds|exchange/.test(type?.word ?? '')
    ? 'databases'
    : 'servers';
}

/** A mount off the network harms nothing, so it is the first choice. */
function stepFor(item: Item<Workload>): StepSpec | undefined {
  const options = typeOf(item)?.recovery?.options ?? {};
  const verb = (['restore', 'export', 'mount'] as const).find((one) => options[one]);
  if (options.mount && 'network' in options.mount)
    return { action: 'workload mount', with: { snapshot: 'clean', powerOn: true, network: false } };
  return verb && { action: `workload ${verb}`, with: { snapshot: 'clean' } };
}

async function withAnomalies(session: Session): Promise<Item<Workload>[]> {
  const [anomalies, workload] = await Promise.all([loadResource('anomaly'), loadResource('workload')]);
  const rows = await readAll<{ workloadFid?: string | null }>(session, anomalies);
  const ids = new Set(present(rows.map((row) => row.workloadFid)));
  return Promise.all([...ids].map((id) => lookup(session, workload, id) as Promise<Item<Workload>>));
}

async function draftOf(name: string, items: Item<Workload>[]): Promise<string> {
  const stages = ORDER.flatMap((stage) => {
    const groups = groupBy(
      items.filter((item) => stageOf(item) === stage),
      (item) => JSON.stringify(stepFor(item)),
    );
    const steps = [...groups].map(([step, some]) => ({
      ...(JSON.parse(step) as StepSpec),
      targets: some.map(({ id }) => id),
    }));
    return steps.length > 0 ? [{ name: stage, steps }] : [];
  });
  const { Document, visit } = await import('#core/base/files/yaml-library');
  const document = new Document({ version: 1, name, stages } satisfies RunbookSpec);
  document.commentBefore =
    ' A first draft. Edit it, then see what it would do with: rsctl runbook check FILE';
  // Names repeat and change, so the targets are ids, each with its name beside it.
  const names = new Map<unknown, string>(items.map((item) => [item.id, item.name.replace(/\s+/g, ' ')]));
  visit(document, {
    Scalar: (_, node) => void (names.has(node.value) && (node.comment = ` ${names.get(node.value)}`)),
  });
  return document.toString({ lineWidth: 0 });
}

export const draft = defineUntargetedAction({
  summary: 'Write a first draft of a runbook that recovers these workloads',
  examples: ['runbook new app-01 SalesDB --file payments.yaml', 'runbook new --anomalous'],
  risk: 'reversible',
  isLocal: true,
  inputs: {
    workloads: {
      type: 'reference',
      to: noun<Workload>('workload'),
      many: true,
      positional: true,
      takesRows: true,
      help: 'The workloads to recover',
    },
    anomalous: { type: 'boolean', help: 'Add every workload with an open anomaly' },
    name: { type: 'text', default: 'Recovery', help: 'The name of the runbook' },
    file: { type: 'text', default: 'runbook.yaml', help: 'The file to write, which must be new' },
  },
  steps: [
    {
      title: 'Workloads',
      inputs: ['workloads', 'anomalous'],
      needs: ['workloads'],
      unless: { workloads: ['anomalous'] },
    },
  ],
  async plan(session, { workloads = [], anomalous, name, file }) {
    const items = uniqueBy(
      [...workloads, ...(anomalous ? await withAnomalies(session) : [])],
      ({ id }) => id,
    );
    const usable = items.filter(stepFor);
    if (usable.length === 0)
      throw usageError(
        'There is no workload to recover.',
        'Name some that rsctl can recover, or give --from or --anomalous.',
      );
    const text = await draftOf(name, usable);
    return {
      summary: `Write ${file}, with ${countOf(usable.length, 'workload')}`,
      target: { id: null, name: file },
      warnings: items
        .filter((item) => !stepFor(item))
        .map((item) => `${item.name} is left out: its type has no recovery.`),
      isLocal: true,
      async apply({ host }) {
        const path = resolvePath(host, file);
        const refuseTaken = () => usageError(`${file} exists already.`, 'Name another with --file.');
        await writeThroughDraft({ folder: dirname(path), mode: 0o644, refuseTaken }, (draft) =>
          draft.writeFile(text).then(() => ({ path })),
        );
        return {
          message: `Wrote ${file}. Read it, then: rsctl runbook check ${shellWord(file)}`,
          data: { path },
        };
      },
    };
  },
});
