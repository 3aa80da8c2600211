import { snapshotsOf, workloadNamed } from '#demo/kit';
import { openConsole, reply } from '#tests/support/console';
import { describe, expect, it } from 'vitest';

const page = (root, nodes) => reply({ data: { [root]: { nodes, count: nodes.length, pageInfo: {} } } });
const inputOf = (demo) => demo.mutations().at(-1).variables.input;

describe('lists', () => {
  it.each([
    ['mailbox', 'mailbox'],
    ['onedrive', 'onedrive'],
    ['sharepoint-site', 'sharepoint'],
    ['team', 'teams'],
    ['salesforce-object', 'salesforce'],
    ['jira-project', 'jira'],
    ['dynamics-table', 'dynamics'],
    ['google-drive', 'google-drive,google-shared-drive'],
  ])('%s has the ids of workload list, and gets no other type', async (noun, type) => {
    const demo = await openConsole();
    const ids = (await demo.json(`${noun} list`)).map(({ id }) => id);
    expect(ids).toEqual((await demo.json(`workload list --type ${type}`)).map(({ id }) => id));
    expect((await demo.json(`${noun} get ${ids[0]}`)).id).toBe(ids[0]);
    expect((await demo.rsctl(`${noun} get ${workloadNamed(demo.world, 'app-01').id}`)).code).toBe(3);
  });

  it('reads every organization, and refuses a name that two of them have', async () => {
    const demo = await openConsole();
    demo.answer(
      'o365Orgs',
      page('o365Orgs', [
        { id: 'a', name: 'A' },
        { id: 'b', name: 'B' },
      ]),
    );
    demo.answer('o365Mailboxes', (response, { variables }) =>
      page('o365Mailboxes', [{ id: variables.o365OrgId, name: 'Sam' }])(response),
    );
    expect((await demo.json('mailbox list')).map(({ org }) => org)).toEqual(['A', 'B']);
    expect(await demo.json('mailbox list --org B')).toMatchObject([{ org: 'B' }]);
    expect((await demo.rsctl('mailbox restore Sam --snapshot latest --yes')).code).toBe(3);
  });

  it('searches mail on the server', async () => {
    const demo = await openConsole();
    expect(await demo.json('mailbox search "Priya Nair" --sender acme.example --since 30d')).toHaveLength(2);
  });

  it('shows missed backups on the landing', async () => {
    const demo = await openConsole();
    expect(await demo.json('saas')).toMatchObject({
      outOfCompliance: 1,
      missedBackups: [{ name: 'Lena Vogt' }],
    });
  });
});

describe('restore', () => {
  it('copies a whole mailbox by its top folders, and shows among the recoveries', async () => {
    const demo = await openConsole();
    const mailbox = workloadNamed(demo.world, 'Priya Nair');
    await demo.json(`mailbox restore ${mailbox.id} --snapshot latest --yes --wait`);
    expect(inputOf(demo)).toMatchObject({
      mailboxUuid: mailbox.id,
      actionType: 'RESTORE_SNAPPABLE',
      restoreConfigs: [{ FolderID: 'AQMkTop', SnapshotUUID: snapshotsOf(demo.world, mailbox)[0].id }],
    });
    expect(inputOf(demo).inplaceRestoreConfig).toBeUndefined();
    expect((await demo.json('saas recoveries')).map(({ object }) => object)).toEqual(['Priya Nair']);
  });

  it('sends only the chosen file, to the chosen drive', async () => {
    const demo = await openConsole();
    await demo.json(
      'onedrive restore "Tom Okafor" --at 2d --path documents/budget.xlsx --to "Mei Tanaka" --yes',
    );
    expect(inputOf(demo)).toMatchObject({
      sourceSnappableUuid: workloadNamed(demo.world, 'Tom Okafor').id,
      destinationSnappableUuid: workloadNamed(demo.world, 'Mei Tanaka').id,
      restoreConfig: {
        OneDriveRestoreConfig: { foldersToRestore: [], filesToRestore: [{ fileId: '01BUDGET' }] },
      },
    });
  });

  it("restores a channel's files where they were, or into a new channel as private as the old", async () => {
    const demo = await openConsole();
    const { id } = workloadNamed(demo.world, 'Operations Team');
    const [, incidents] = await demo.json(`team channels ${id}`);
    const line = `team restore ${id} --snapshot latest --channel incidents --yes --wait`;
    await demo.json(`${line} --path /Documents/Budget.xlsx`);
    expect(inputOf(demo)).toMatchObject({
      actionType: 'RESTORE_SNAPPABLE',
      shouldCreateDestChannel: false,
      foldersToRestore: [],
      filesToRestore: [{ fileId: '01BUDGET', channelInfo: { TeamID: id, ChannelID: incidents.id } }],
    });
    await demo.json(`${line} --new-channel Recovered`);
    expect(inputOf(demo)).toMatchObject({
      shouldCreateDestChannel: true,
      destTeamsChannelInfo: { TeamID: id, ChannelName: 'Recovered', channelMembershipType: 'PRIVATE' },
      foldersToRestore: [{ folderId: '01DOCS' }],
      filesToRestore: [{ fileId: '01NOTES' }],
    });
  });

  it.each([
    [[{ isArchived: true }], 2, '--new-channel'],
    [[{ folderId: null }], 1, 'did not say'],
    [[{ membershipType: null }], 1, 'did not say'],
    [[{}, { id: 'd' }], 3, 'fits 2 objects'],
  ])('restores nothing from the channels %j', async (odd, code, words) => {
    const demo = await openConsole();
    const usual = { id: 'c', name: 'General', folderId: '01GENERAL', membershipType: 'STANDARD' };
    demo.answer(
      'browseTeamsChannels',
      page(
        'browseTeamsChannels',
        odd.map((one) => ({ ...usual, ...one })),
      ),
    );
    const result = await demo.rsctl('team restore "Operations Team" --at 2d --channel General --yes');
    expect(result).toMatchObject({ code, stderr: expect.stringContaining(words) });
    expect(demo.mutations()).toEqual([]);
  });

  it('overwrites only when told to', async () => {
    const demo = await openConsole();
    await demo.json('sharepoint-site restore "Marketing Site" --snapshot latest --overwrite --yes');
    expect(inputOf(demo)).toMatchObject({
      actionType: 'INPLACE_RESTORE_SNAPPABLE',
      restoreConfig: { inplaceRestoreConfig: { nameCollisionRule: 'OVERWRITE' } },
    });
  });

  it.each([
    ['mailbox restore "Priya Nair" --yes', 2, '--snapshot'],
    ['mailbox restore "Priya Nair" --snapshot latest --overwrite', 2, '--yes'],
    ['mailbox restore "Priya Nair" --snapshot latest --overwrite --to "Lena Vogt" --yes', 2, 'in place'],
    ['onedrive restore "Tom Okafor" --snapshot latest --path /Notes.txt/x --yes', 3, 'has no /Notes.txt/x'],
    ['sharepoint-site restore "Marketing Site" --snapshot latest --yes', 2, '--name'],
    ['team restore "Operations Team" --snapshot latest --yes', 2, '--channel'],
    ['team restore "Operations Team" --snapshot latest --channel Nope --yes', 3, 'General, Incidents'],
    [
      'team restore "Operations Team" --at 2d --channel General --overwrite --new-channel X --yes',
      2,
      'in place',
    ],
    ['team restore "Operations Team" --at 2d --channel General --new-channel incidents --yes', 2, 'already'],
    ['team restore "Operations Team" --at 2d --channel General --new-channel " " --yes', 2, 'empty'],
    ['jira-project restore "Service Desk"', 2, 'rsctl open'],
  ])('refuses %s', async (line, code, words) => {
    const demo = await openConsole();
    expect(await demo.rsctl(line)).toMatchObject({ code, stderr: expect.stringContaining(words) });
    expect(demo.mutations()).toEqual([]);
  });

  it('needs leave for a quarantined snapshot or file', async () => {
    const demo = await openConsole();
    const line = 'onedrive restore "Tom Okafor" --snapshot latest --yes';
    const infected = { id: 'x', name: 'a.exe', o365QuarantineInfo: { isQuarantined: true } };
    demo.answer('browseOnedrive', page('browseOnedrive', [infected]), { times: 1 });
    expect(await demo.rsctl(line)).toMatchObject({ code: 2, stderr: expect.stringContaining('/a.exe') });
    snapshotsOf(demo.world, workloadNamed(demo.world, 'Tom Okafor'))[0].isQuarantined = true;
    expect((await demo.rsctl(line)).code).toBe(2);
    expect(demo.mutations()).toEqual([]);
    expect((await demo.rsctl(`${line} --allow-quarantined`)).code).toBe(0);
  });

  it.each([
    [[], 6],
    [[{ taskchainId: 'a' }, { taskchainId: 'b' }], 8],
  ])('is not done when the reply is %j', async (jobs, code) => {
    const demo = await openConsole();
    demo.answer('restoreO365MailboxV2', reply({ data: { restoreO365MailboxV2: jobs } }));
    expect((await demo.rsctl('mailbox restore "Priya Nair" --snapshot latest --yes --wait')).code).toBe(code);
  });
});
