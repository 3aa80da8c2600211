import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { huntMatches, sourcesMatching } from '#core/workloads/snapshots/hunt-matches';
import { parseHashList } from '#core/resources/radar/shared/indicators';
import { openSession } from '#core/accounts/open-session';
import { DROPPER, ENCRYPTOR } from '#demo/estate/malware';
import { hostWith } from '#tests/demo/support';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const { md5, sha256 } = DROPPER;
const page = (root, nodes) => reply({ data: { [root]: { nodes, pageInfo: { hasNextPage: false } } } });

describe('hash lists', () => {
  it('reads them as people save them', () => {
    const text = `SHA256,File\r\n"${sha256.toUpperCase()}",a.exe\r\n\r\n# note\n${md5} *b c.exe\nMD5 (x) = ${md5}\nsha256:${sha256} # seen`;
    expect(parseHashList(text)).toEqual([sha256, md5, md5, sha256]);
  });

  it.each([
    sha256.slice(1),
    `${md5},${sha256.slice(1)}`,
    `md5:${sha256}`,
    `${md5} g${md5.slice(1)}`,
    'evil.example',
    '# none',
  ])('refuses %s', (line) => expect(() => parseHashList(line)).toThrow(/1 bad line|no hashes/));

  it('loses no hash, whatever separates them', () => {
    const hash = fc.stringMatching(/^([0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64})$/, { size: 'max' });
    const lists = fc.property(
      fc.array(hash, { minLength: 1 }),
      fc.constantFrom('\n', '\r', ', ', '\t', ';'),
      (hashes, gap) => {
        expect(parseHashList(hashes.join(gap))).toEqual(hashes);
      },
    );
    fc.assert(lists, { seed: 1 });
  });
});

describe('threat-hunt', () => {
  it('finds the dropper again, and says so', async () => {
    const demo = await openConsole();
    writeFileSync(join(demo.folder, 'iocs.txt'), `${sha256}  svchelper.exe\n`);
    const { code, stdout, stderr } = await demo.rsctl(
      'threat-hunt start fileserver-01 app-01 --name Again --hash-file iocs.txt --wait -o json',
    );
    expect(code, stderr).toBe(0);
    expect(stdout).toContain('MATCHES_FOUND');
    expect(stderr).toContain('MATCHES FOUND in 3 snapshots');
    expect(await demo.json('threat-hunt results Again')).toMatchObject([
      { workload: 'fileserver-01', result: 'MATCHES_FOUND', matchedSnapshots: 3 },
      { workload: 'app-01', result: 'NO_MATCHES' },
    ]);
    expect(await demo.json('threat-hunt files Again')).toMatchObject([{ path: DROPPER.path, sha256 }]);
    expect((await demo.rsctl('threat-hunt wait Again')).stderr).toContain('MATCHES FOUND');
  });

  it('does not pass a hunt that scanned nothing', async () => {
    const demo = await openConsole();
    const start = `threat-hunt start app-01 --name Empty --hash ${md5} --until 2001-01-01 --wait`;
    for (const line of [start, 'threat-hunt wait Empty']) {
      const { code, stdout, stderr } = await demo.rsctl(line);
      expect(code, line).toBe(1);
      expect(stdout + stderr).toContain('proves nothing');
    }
  });

  it('cancels, which leaves the hunt inconclusive', async () => {
    const demo = await openConsole();
    await demo.json(`threat-hunt start fileserver-01 --name Slow --hash ${md5}`);
    await demo.json('threat-hunt cancel Slow --yes');
    expect(await demo.json('threat-hunt get Slow')).toMatchObject({
      status: 'CANCELED',
      result: 'INCONCLUSIVE',
    });
    expect((await demo.rsctl('threat-hunt wait Slow')).code).toBe(1);
  });

  it('sends nothing for bad input', async () => {
    const demo = await openConsole();
    writeFileSync(join(demo.folder, 'bad.txt'), `${md5}\n${md5}0\n`);
    const cases = {
      'app-01': 'nothing to hunt for',
      'app-01 --hash abc': 'not a hash',
      'app-01 --hash-file bad.txt': 'line 2',
      'app-01 --yara bad.txt': 'no YARA rule',
      [`--hash ${md5} --cluster london-01`]: 'nowhere to hunt',
      '--turbo --cluster london-01 --pattern x': 'only finds hashes',
      [`app-01 --turbo --hash ${md5}`]: 'whole clusters',
    };
    for (const [line, message] of Object.entries(cases))
      expect(await demo.rsctl(`threat-hunt start ${line}`)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(message),
      });
    expect(demo.mutations()).toEqual([]);
  });
});

describe('monitoring and feeds', () => {
  it('turns monitoring off for one cluster only', async () => {
    const demo = await openConsole();
    await demo.json('threat-monitoring disable london-01 --yes');
    const clusters = await demo.json('threat-monitoring status');
    expect(clusters.filter((one) => !one.isEnabled)).toMatchObject([{ name: 'london-01' }]);
  });

  it('adds a feed, switches a hash and deletes the feed', async () => {
    const demo = await openConsole();
    const statuses = async () => (await demo.json('intel-feed iocs Mine')).map((ioc) => ioc.status);
    await demo.json(`intel-feed add Mine --hash ${md5},${ENCRYPTOR.md5}`);
    await demo.json(`intel-feed disable-ioc Mine --hash ${md5} --yes`);
    expect(await statuses()).toEqual(['DISABLED_BY_USER', 'ACTIVE']);
    await demo.json(`intel-feed enable-ioc Mine --hash ${md5}`);
    expect(await statuses()).toEqual(['ACTIVE', 'ACTIVE']);
    await demo.json('intel-feed delete Mine --yes');
    expect((await demo.rsctl('intel-feed get Mine')).code).toBe(3);
  });

  it('does not call an ignored change done', async () => {
    const demo = await openConsole();
    demo.answer('deleteIntelFeed', reply({ data: { deleteIntelFeed: null } }));
    expect((await demo.rsctl('intel-feed delete "Incident response" --yes')).code).toBe(8);
  });
});

describe('huntMatches', () => {
  async function matchesOf(demo) {
    const { id } = await demo.json('workload get fileserver-01');
    const session = await openSession(hostWith(demo.clock), { credentials: demo.credentials });
    onTestFinished(() => session.close());
    return (await huntMatches(session, [id])).get(id);
  }

  it('marks the three newest snapshots', async () => {
    const demo = await openConsole();
    const matches = await matchesOf(demo);
    const snapshots = await demo.json('snapshot list fileserver-01 --limit 4');
    expect(matches.unchecked).toEqual([]);
    expect(
      snapshots.map(({ id, takenAt }) => sourcesMatching(matches, id, Date.parse(takenAt)).length),
    ).toEqual([2, 2, 1, 0]);
  });

  it.each([
    ['threatHunts', graphqlError(403, 'No'), 'could not be read'],
    ['threatHuntSummaryV2', page('threatHuntSummaryV2', []), 'does not list them'],
    ['threatMonitoringMatchedFiles', page('threatMonitoringMatchedFiles', []), 'since when'],
    ['threatHunts', page('threatHunts', [{ huntId: 'a', huntType: 'THREAT_HUNT_V1' }]), 'older kind'],
  ])('doubts when %s is of no use', async (root, handler, words) => {
    const demo = await openConsole();
    demo.answer(root, handler);
    expect((await matchesOf(demo)).unchecked).toEqual([expect.stringContaining(words)]);
  });

  it.each([
    ['', 'has not finished'],
    ['--max-snapshots 1 --wait', 'cleared no snapshot older'],
  ])('doubts after a hunt with "%s"', async (flags, words) => {
    const demo = await openConsole();
    await demo.json(`threat-hunt start fileserver-01 --hash ${md5} ${flags}`.trim());
    expect((await matchesOf(demo)).unchecked.join()).toContain(words);
  });
});
