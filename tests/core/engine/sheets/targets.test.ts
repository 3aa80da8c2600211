import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTargets, spellingsOf } from '#core/engine/read/sheets/targets';
import { wantedBy } from '#core/engine/read/sheets/wanted';
import { loadResource } from '#core/catalog/resources';
import { RsctlError } from '#core/base/errors';
import { tsvLines } from '#core/format/delimited';

const SEEDED = { seed: 7, numRuns: 200 };

const [workload, event] = await Promise.all([loadResource('workload'), loadResource('event')]);
const WANTED = {
  workload: await wantedBy({ resource: workload, subject: workload, action: workload.actions.backup }),
  event: await wantedBy({ resource: event, subject: event }),
};

const read = (text, noun = 'workload') => readTargets(text, { wanted: WANTED[noun], source: 'the file' });

const brief = (text) =>
  read(text).targets.map(({ place, name, scope, inputs, problem }) =>
    [place.replace(/\D+/, ''), name, scope.cluster, inputs.sla, problem].filter(Boolean).join('/'),
  );

test.for([
  ['plain lines', 'a\n\n  b  \n# note\nDoe, Jane\n', ['1/a', '3/b', '5/Doe, Jane']],
  ['a one-column sheet', '"Name"\r\n"a"\r\n"Doe, Jane"\r\n', ['2/a', '3/Doe, Jane']],
  ['Format-Table', '\nName\n----\na\n', ['4/a']],
  ['old Mac line ends', 'name,sla\ra,Gold\r', ['2/a/Gold']],
  ['semicolons, any case, spaces', ' NAME ; Cluster Name ;SLA\n a ; c1 ; Gold \n;;\n', ['2/a/c1/Gold']],
  ['a sep line', 'sep=|\nname|cluster\na,b|c1\n', ['3/a,b/c1']],
  ['a #TYPE line', '#TYPE Selected.Vm\n"Name","Cluster"\n"a","c1"\n', ['3/a/c1']],
  ['title rows', 'Patch night,,\nBy name,,\n,,\nname,cluster,\na,c1,\n', ['5/a/c1']],
  ['a cell of two lines', 'name,note\na,"x\ny"\nb,z\n', ['2/a', '4/b']],
  ['two files joined', 'name,sla\na,Gold\nname,sla\nb,Gold\n', ['2/a/Gold', '4/b/Gold']],
  ['a quote that starts a TSV name', 'name\tsla\n"big\tGold\n', ['2/"big/Gold']],
  ['a name that looks like a header', 'a\nvm\n', ['1/a', '2/vm']],
  ['a name in brackets', '[prod] a\n', ['1/[prod] a']],
  ['JSON from PowerShell', '[{"Name":"a","Cluster":{"Name":"c1"}}]', ['1/a/c1']],
  ['JSON names', '["a","b"]', ['1/a', '2/b']],
  ['NDJSON with a bad line', '{"name":"a"}\n\n{"name":\n', ['1/a', '3/it is not valid JSON.']],
  ['what jq prints', '{\n  "name": "a"\n}\n{\n  "name": "b"\n}\n', ['1/a', '4/b']],
  ['a row without a name', 'name,sla\n,Gold\n', ['2/Gold/it has no workload name or id.']],
])('reads %s', ([, text, rows]) => expect(brief(text)).toEqual(rows));

test('a comma in an unquoted name is a bad row, not another target', () => {
  expect(brief('name,sla\nDoe, Jane,Gold\n')).toEqual([expect.stringMatching(/^2\/it has more cells/)]);
});

test.for([
  ['', /is empty/],
  ['[\n  {"name": "a"}', /not a whole JSON list/],
  ['PK\x03\x04...', /save it as CSV|not text/],
  ['name,Name\na,b', /two columns/],
  ['name,sla\n"a,Gold\n', /Quote Not Closed/],
  ['a\n'.repeat(20_001), /limit of 20,000/],
  ['name,sla\n'.padEnd(900_000, 'a,b\n'), /limit of 100,000 lines/],
  [`a\n"${'b""'.repeat(30_000)}"`, /Line 2 .* 64 KiB/],
])('refuses what is no list of targets (%#)', ([text, message]) => expect(() => read(text)).toThrow(message));

test("a list of something else gives the noun's id, and none of its other cells", () => {
  const text = '[{"id":"e1","name":"x","objectId":"w1","type":"Backup"}]';
  expect(read(text).targets).toMatchObject([{ id: 'w1', name: undefined, scope: {} }]);
  expect(read(text, 'event').targets).toMatchObject([{ id: 'e1' }]);
});

const name = fc
  .string({ unit: fc.constantFrom(...'ab,;"\'=\\tn|é東 \t'), minLength: 1 })
  .map((text) => `${text.trim()}z`);

test("any names survive a spreadsheet's CSV, and rsctl's own TSV", () => {
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), fc.constantFrom(',', ';', '\t'), (names, delimiter) => {
      const rows = [['name', 'sla'], ...names.map((one) => [one, 'Gold'])];
      expect(read(stringify(rows, { delimiter })).targets.map((row) => row.name)).toEqual(names);
      if (names.some((one) => one.startsWith('"'))) return;
      read(tsvLines(rows)).targets.forEach((row, at) => expect(spellingsOf(row.name)).toContain(names[at]));
    }),
    SEEDED,
  );
});

test('any text is read or explained', () => {
  const piece = fc.constantFrom(
    'name',
    'id',
    ',',
    ';',
    '\t',
    '"',
    '\n',
    '{',
    '[',
    '}',
    ']',
    'sep=',
    '#',
    'a',
    ' ',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
      try {
        expect(read(text).targets).toBeInstanceOf(Array);
      } catch (error) {
        expect(error).toBeInstanceOf(RsctlError);
      }
    }),
    SEEDED,
  );
});
