import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { graphqlError, openConsole } from '#tests/support/console';

const DROPPER = 'threat hunt "Dropper"';

async function infected() {
  const demo = await openConsole();
  const snapshots = await demo.json('snapshot list fileserver-01');
  return { demo, snapshots, matched: snapshots[2], clean: snapshots[3] };
}

test('lists, details, the calendar and files give one verdict', async () => {
  const { demo, snapshots, matched } = await infected();
  const verdicts = snapshots.slice(0, 4).map(({ verdict }) => verdict);
  expect(verdicts).toEqual(['quarantined', 'anomalous', 'matched', 'clean']);
  const found = { verdict: 'matched', matchedBy: [DROPPER] };
  expect(matched).toMatchObject({ ...found, flags: ['matched'] });
  expect(await demo.json(`snapshot get ${matched.id}`)).toMatchObject(found);
  const days = await demo.json(`snapshot calendar fileserver-01 --month ${matched.takenAt.slice(0, 7)}`);
  expect(days.flatMap(({ flags }) => flags)).toContain('matched');
  expect((await demo.json(`file list fileserver-01 --snapshot ${matched.id}`))[0]).toMatchObject(found);
  const versions = await demo.json('file search fileserver-01 e');
  expect(versions.map(({ verdict }) => verdict)).toContain('matched');
  for (const { snapshotId, verdict } of versions)
    expect(verdict).toBe(snapshots.find(({ id }) => id === snapshotId).verdict);
});

test.each(['workload mount fileserver-01', 'file download fileserver-01 D:/Finance'])(
  'a match is told, and takes the typed name: %s',
  async (line) => {
    const { demo, matched, clean } = await infected();
    const review = async ({ id }) => JSON.stringify(await demo.json(`${line} --snapshot ${id} --dry-run`));
    expect(await review(matched)).toMatch(/(?=.*destructive)(?=.*matched by threat hunt)/);
    expect(await review(clean)).not.toMatch(/destructive|matched by/);
    expect((await demo.rsctl(`${line} --snapshot ${matched.id}`)).code).toBe(2);
    expect(demo.mutations()).toEqual([]);
  },
);

test.each(['restore', 'export', 'mount'])('%s --snapshot clean takes the newest clean one', async (verb) => {
  const { demo, clean } = await infected();
  const review = await demo.json(
    `workload ${verb} fileserver-01 --snapshot clean --dry-run${verb === 'export' ? ' --host esx-lon-02 --datastore lon-ssd-01' : ''}`,
  );
  expect(JSON.stringify(review)).toContain(clean.id);
});

test('clean goes with --at, and refuses where there is none', async () => {
  const { demo, snapshots } = await infected();
  const { id, takenAt } = snapshots[5];
  expect(await demo.json(`snapshot get clean --workload fileserver-01 --at ${takenAt}`)).toMatchObject({
    id,
  });
  const none = await demo.rsctl('workload mount fileserver-01 --snapshot clean --at 2001-01-01 --yes');
  expect(none).toMatchObject({ code: 3, stderr: expect.stringContaining('has no clean snapshot') });
});

test.each(['threatHunts', 'threatHuntSummaryV2', 'threatMonitoringMatchedObjects', 'workloadAnomalies'])(
  'where %s is refused, nothing is clean, and a named snapshot still recovers',
  async (root) => {
    const demo = await openConsole();
    demo.answer(root, graphqlError(403, 'Not for you'));
    const rows = await demo.json('snapshot list app-01');
    expect(new Set(rows.map(({ verdict }) => verdict))).toEqual(new Set(['notChecked']));
    expect(rows[0].unchecked).toEqual([expect.stringContaining('could not be read')]);
    const refused = await demo.rsctl('workload mount app-01 --snapshot clean --yes');
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('cannot tell') });
    expect(demo.mutations()).toEqual([]);
    const done = await demo.rsctl('workload mount app-01 --snapshot latest --yes');
    expect(done).toMatchObject({ code: 0, stderr: expect.stringContaining('Not checked for threats') });
  },
);

test.each(['tsv', 'csv', 'json'])('recovery points from a file feed a mount, as %s', async (format) => {
  const demo = await openConsole();
  const points = await demo.json('recovery-point list fileserver-01 app-01');
  const list = await demo.rsctl(`recovery-point list --from - -o ${format}`, {
    stdin: 'fileserver-01\napp-01\n',
  });
  const mounted = await demo.rsctl('workload mount --from - --no-network --yes', { stdin: list.stdout });
  expect(mounted.code, mounted.stderr).toBe(0);
  const sent = demo.mutations().map((one) => JSON.stringify(one));
  expect(sent).toHaveLength(2);
  for (const { id, snapshotId } of points) expect(sent.find((one) => one.includes(id))).toContain(snapshotId);
});

test('a file with no rows names no workload', async () => {
  const demo = await openConsole();
  const { stdout } = await demo.rsctl('recovery-point list --from - -o json', { stdin: '[]' });
  expect(JSON.parse(stdout)).toEqual([]);
});

test('a backup that follows a match counts as matched until a hunt clears it', async () => {
  const { demo, clean } = await infected();
  await demo.json('anomaly resolve fileserver-01 --yes');
  await demo.json('workload backup fileserver-01 --yes --wait');
  const latest = await demo.json('snapshot get latest --workload fileserver-01');
  expect(latest).toMatchObject({ verdict: 'matched', matchedBy: expect.arrayContaining([DROPPER]) });
  expect(await demo.json('snapshot get clean --workload fileserver-01')).toMatchObject({ id: clean.id });
});

test('a retry keeps the snapshot that clean came to', async () => {
  const demo = await openConsole();
  const first = await demo.json('snapshot get clean --workload app-01');
  demo.answer('vsphereVmInitiateLiveMountV2', graphqlError(400, 'No room'), { times: 1 });
  const failed = await demo.rsctl('workload mount --from - --snapshot clean --yes -o json', {
    stdin: 'app-01',
  });
  await demo.json('workload backup app-01 --yes --wait');
  expect((await demo.json('snapshot get clean --workload app-01')).id).not.toBe(first.id);
  await demo.json('workload mount --from - --only-failed --yes', { stdin: failed.stdout });
  expect(JSON.stringify(demo.mutations().at(-1))).toContain(first.id);
});

test('a point in time has the verdict of the snapshot that it rests on', async () => {
  const demo = await openConsole();
  demo.answer('threatHunts', graphqlError(403, 'Not for you'));
  const review = JSON.stringify(await demo.json('workload restore SalesDB --at 3h --dry-run'));
  expect(review).toMatch(/(?=.*Logs replayed from)(?=.*Not checked for threats)/);
});

test('many workloads share their reads, and one that a shared read lacks is asked for alone', async () => {
  const demo = await openConsole();
  const line = 'recovery-point list fileserver-01 app-01 finance-share SalesDB';
  const idsOf = async () => (await demo.json(line)).map(({ snapshotId, verdict }) => [snapshotId, verdict]);
  const count = (root) => demo.sent.filter((one) => JSON.stringify(one).includes(`"${root}"`)).length;
  const together = await idsOf();
  const roots = ['threatHunts', 'snapshotOfSnappablesConnection', 'snapshotOfASnappableConnection'];
  expect(roots.map(count)).toEqual([1, 1, 0]);
  demo.answer('snapshotOfSnappablesConnection', graphqlError(400, 'No'));
  expect(await idsOf()).toEqual(together);
});

test('a match is the reason given for a mount, while a restore is still called destructive', async () => {
  const { demo, matched } = await infected();
  const asked = async (verb) =>
    (await demo.rsctl(`workload ${verb} fileserver-01 --snapshot ${matched.id}`)).stderr;
  expect(await asked('mount')).toContain('This change uses a snapshot that may hold malware, and needs');
  expect(await asked('restore')).toContain('This change is destructive');
});

test('a resume and a runbook give the match as their reason too', async () => {
  const { demo, matched } = await infected();
  const why = /may hold malware, and needs[^]*matched by threat hunt/;
  const step = { action: 'workload mount', targets: ['fileserver-01'], with: { snapshot: matched.id } };
  const book = { name: 'Look', stages: [{ name: 'mount', steps: [step] }] };
  writeFileSync(join(demo.folder, 'book.yaml'), JSON.stringify(book));
  expect((await demo.rsctl('runbook run book.yaml')).stderr).toMatch(why);

  const line = `workload mount fileserver-01 --snapshot ${matched.id}`;
  const [{ operation }] = await demo.json(`${line} --dry-run`);
  demo.answer(operation, graphqlError(400, 'Busy'));
  for (const first of [line, 'runbook run book.yaml']) {
    await demo.rsctl(`${first} --yes`);
    expect((await demo.rsctl('journal resume last --retry-failed')).stderr).toMatch(why);
  }
});
