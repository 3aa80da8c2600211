import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { leavesOf, pathOf } from '#commands/tree';
import { CATALOG, loadAllResources } from '#core/catalog/resources';
import { ROOT } from '#tests/support/schema';
import { doctorUsers } from '../../scripts/generate/doctor';
import { INDEXES } from '../../scripts/generate/indexes';
import { libraryTypes } from '../../scripts/generate/library';
import { referencePages, wholeProgram } from '../../scripts/generate/reference';

const program = await wholeProgram();

test('generated files are current: if not, run `npm run generate`', async () => {
  const pages = await referencePages();
  const files = Object.assign({}, pages, ...(await Promise.all(INDEXES.map((index) => index()))));
  Object.assign(files, await doctorUsers(), await libraryTypes());
  const outdated = Object.keys(files).filter(
    (path) => readFileSync(join(ROOT, path), 'utf8') !== files[path],
  );
  const stray = readdirSync(join(ROOT, 'docs/reference')).filter((name) => !pages[`docs/reference/${name}`]);
  expect([...outdated, ...stray]).toEqual([]);
});

test('no verb takes a flag that a global one would swallow', () => {
  const global = program.options.flatMap((option) => [option.long, option.short]).filter(Boolean);
  const clashes = leavesOf(program).flatMap((command) =>
    command.options
      .filter((option) => global.includes(option.long) || global.includes(option.short))
      .map((option) => `${pathOf(command)} ${option.flags}`),
  );
  expect(clashes).toEqual([]);
});

test('children and references name resources, verbs and filters that exist', async () => {
  const resources = await loadAllResources();
  const names = CATALOG.map((entry) => entry.name);
  for (const { name, children = [], views, actions } of resources) {
    for (const child of children) {
      const view = resources.find((other) => other.name === child.resource)?.views[child.verb ?? 'list'];
      expect(view, `${name}: ${child.title}`).toBeDefined();
    }
    const inputs = [
      ...Object.values(views).map((view) => view.filters),
      ...Object.values(actions).map((action) => action.inputs),
    ];
    const referred = inputs.flatMap(Object.values).flatMap((input) => input.to ?? []);
    expect(names, name).toEqual(expect.arrayContaining(referred));
  }
});
