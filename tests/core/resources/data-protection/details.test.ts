import { expect, test } from 'vitest';
import { recoveryActions } from '#core/workloads/recovery/actions';
import { openConsole, reply } from '#tests/support/console';

test("an event's error chain runs from the outermost error to its root, with the parameters filled in", async () => {
  const demo = await openConsole();
  const id = '6c27e5ff-736e-4cf1-a00e-4764a22f6f8c';
  const cause = {
    errorCode: 'A',
    message: 'No snapshot of ${vm}',
    cause: { errorCode: 'B', message: '${vm} is locked' },
  };
  const nodes = [
    {
      time: '2024-01-01T00:02:00Z',
      activityInfo: JSON.stringify({ CdmInfo: JSON.stringify({ params: { '${vm}': 'app-01' }, cause }) }),
    },
    { time: '2024-01-01T00:03:00Z', activityInfo: '{"CdmInfo": "not JSON"}', errorInfo: '' },
    { time: '2024-01-01T00:01:00Z', errorInfo: '{"message": "An earlier try"}' },
  ];
  const answer = (lastActivityStatus) => {
    const activitySeries = {
      activitySeriesId: id,
      lastActivityStatus,
      lastActivityType: 'Backup',
      activityConnection: { nodes },
    };
    demo.answer('activitySeries', reply({ data: { activitySeries } }), { times: 1 });
  };
  answer('Failure');
  expect((await demo.json(`event get ${id}`)).errorChain).toMatchObject([
    { code: 'A', message: 'No snapshot of app-01' },
    { code: 'B', message: 'app-01 is locked' },
  ]);
  answer('Success');
  expect((await demo.json(`event get ${id}`)).errorChain).toBeNull();
});

test("the size of a snapshot's disks is read only when it is named, and is unknown if one is", async () => {
  const demo = await openConsole();
  const [first, second] = await demo.json('snapshot list app-01 --limit 2');
  expect(demo.requests.map(({ root }) => root)).not.toContain('allSnapshotsByIds');
  const disks = (...sizes) =>
    sizes.map((fileSizeInBytes) => ({ subObj: { vmwareVmSubObj: { fileSizeInBytes } } }));
  const allSnapshotsByIds = [
    { id: second.id, subObjs: disks(5, null) },
    { id: first.id, subObjs: disks(5, 7) },
  ];
  demo.answer('allSnapshotsByIds', reply({ data: { allSnapshotsByIds } }));
  expect(await demo.json('snapshot list app-01 --limit 2 --fields diskBytes')).toEqual([
    { diskBytes: 12 },
    { diskBytes: null },
  ]);
});

test('Azure VMs are recovered together only from one location', () => {
  const vms = (objectType, ...places) =>
    places.map((location) => ({ name: 'vm', objectType, reported: { location } }));
  const { refusesTogether } = recoveryActions.restore;
  expect(refusesTogether(vms('AzureNativeVm', 'a', 'b'))).toContain('one location at a time');
  expect(refusesTogether(vms('AzureNativeVm', 'a', 'a'))).toBeUndefined();
  expect(refusesTogether(vms('VmwareVirtualMachine', 'a', 'b'))).toBeUndefined();
});
