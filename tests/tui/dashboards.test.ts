import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allRows } from '#core/console/api/paging';
import { HOME_PANELS } from '#core/overview/home';
import { loadPanels } from '#core/engine/dashboards/load';
import { readList } from '#core/engine/read/listing';
import { sparkline } from '#core/format/sparkline';
import { widthOf } from '#core/format/width';
import { layOut, drawBoxes, stopsOf } from '#tui/dashboard/layout';
import { viewAt } from '#tui/navigation/location';
import { KEY, openUi } from './harness';

const refuse = (code, message) => (response) => {
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ data: null, errors: [{ message, extensions: { code } }] }));
};

const settled = async (ui) => {
  await ui.see(/[▁-▇]{3}/);
  await ui.seeNo(/Loading…|… {2}[A-Z]\w+ /);
};

test('every count on every dashboard is the length of the list that it opens', async () => {
  const { session, app } = await openUi({ start: 'sla' });
  const landings = app.resources.flatMap(({ views }) => views.dashboard?.panels ?? []);
  expect(landings.length).toBeGreaterThan(12);
  for (const panels of [HOME_PANELS, ...landings]) {
    const data = await loadPanels(session, panels, { withTrends: true });
    expect(data.errors).toEqual({});
    const source = { panels, data, display: session.display, now: () => session.clock.now() };
    for (const { id, opens } of stopsOf(layOut(source, 80, 20))) {
      if (opens?.screen !== 'view' || panels.figures[id]?.load) continue;
      const rows = await allRows(readList(session, viewAt(opens, app.resources), { ...opens, fields: [] }));
      expect(rows.length, `${opens.resource} ${id}`).toBe(data.figures[id] ?? data.tables[id].total);
    }
    for (const width of [30, 80, 159, 240]) {
      const widths = drawBoxes(layOut(source, width, 40)).map((line) =>
        widthOf(line.map(({ text }) => text).join('')),
      );
      expect(new Set(widths)).toEqual(new Set([width]));
    }
  }
});

test('the cursor opens a figure, a whole table and one row', async () => {
  const ui = await openUi({ columns: 80, rows: 24 });
  await settled(ui);
  ui.press('j');
  await ui.see(/› +\d+ +Failed jobs/);
  const [, count] = /› +(\d+)/.exec(ui.screen());
  ui.press(KEY.enter);
  await ui.see(`1 of ${count} `);
  ui.press(KEY.esc);
  await ui.see(/› +\d+ +Failed jobs/);
  ui.press('l');
  await ui.see(/› +\d+ +In compliance/);
  ui.press(KEY.tab);
  await ui.see('╭› Clusters');
  ui.press('jj', KEY.enter);
  await ui.see('Dashboard › frankfurt-01');
  ui.press(KEY.esc);
  await ui.see(/│› frankfurt-01/);
  ui.press('G');
  await ui.see(/No SLA[^]*│› [^]*↑ \d+ more/);
});

test('a wide terminal has tables side by side', async () => {
  const ui = await openUi({ columns: 160, rows: 50 });
  await ui.see(/Clusters {2}4 ─+╮╭─ Failed jobs/);
});

test('parts show as they arrive, and a slow one is no zero', async () => {
  const ui = await openUi({ start: 'sla' });
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  ui.server.answer('activitySeriesConnection', () => gate.then(() => false));
  ui.app.navigator.jump();
  await ui.see(/\d+ +Out of compliance/);
  expect(ui.screen()).toMatch(/… +Failed jobs/);
  release();
  await ui.see(/\d+ +Failed jobs/);
});

test.each([
  [400, 'Unknown'],
  [403, 'Withheld'],
])('a part that answers %i says so and why, and gives no all-clear', async (code, word) => {
  const ui = await openUi({ start: 'sla', rows: 50 });
  ui.server.answer('snappableConnection', refuse(code, 'Not today'));
  ui.app.navigator.push({ screen: 'view', resource: 'saas', verb: 'dashboard' });
  await ui.see(new RegExp(`${word} +Out of compliance`));
  await ui.see(/Could not be read[^]*Not today/);
  await ui.see(new RegExp(`Missed backups +${word}`));
  if (code === 403) await ui.see('Not all could be checked');
  expect(ui.screen()).not.toMatch(/█|All clear/);
});

test('a trend that fails leaves its table', async () => {
  const ui = await openUi({ start: 'sla', rows: 50 });
  ui.server.answer('clusterConnection', (response, { variables }) =>
    variables.timeRange ? refuse(400, 'No history')(response) : false,
  );
  ui.app.navigator.jump();
  await ui.see(/Clusters \(Trend\)[^]*No history[^]*frankfurt-01.*█.*\d+%/);
});

test('a refresh that fails keeps the figures, marked as stale', async () => {
  const ui = await openUi();
  await settled(ui);
  ui.server.answer('/api/graphql', refuse(400, 'Not today'));
  ui.press(KEY.refresh);
  await ui.see(/STALE[^]*\d+ +Out of compliance/);
});

test('a sparkline keeps gaps, and does not blow up noise', () => {
  expect(sparkline([0, null, 70], 10)).toBe('▁ █');
  expect(sparkline([50, 50.1, 50], 10, 5)).toBe('▁▁▁');
  const series = fc.array(fc.option(fc.integer()));
  fc.assert(
    fc.property(series, fc.nat(40), (values, width) => {
      expect(sparkline(values, width)).toMatch(new RegExp(`^[ ▁-█]{${Math.min(width, values.length)}}$`));
    }),
    { seed: 1 },
  );
});
