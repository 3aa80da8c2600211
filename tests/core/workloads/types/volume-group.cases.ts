import { stableUuid } from '../../../../src/demo/base/random';

export default Object.entries({ 'volume-group': 'print-volumes', 'windows-volume-group': 'win-volumes' }).map(
  ([word, target]) => ({
    word,
    target,
    verb: 'mount',
    needs: '--host win-01.acme.example',
    expected({ workload, snapshot, idOf }) {
      const [c, d] = ['C:\\', 'D:\\'].map((drive) => ({
        volumeId: stableUuid('volume', workload.id, drive),
      }));
      const mounted = [
        { ...c, mountPointOnHost: 'E:\\old\\C' },
        { ...d, mountPointOnHost: 'E:\\old\\D' },
      ];
      return {
        root: 'startVolumeGroupMount',
        input: {
          id: snapshot.id,
          config: { targetHostId: idOf('win-01.acme.example'), volumeConfigs: [c, d] },
        },
        flags: {
          '--host print-01.acme.example': { config: { targetHostId: idOf('print-01.acme.example') } },
          '--item d': { config: { volumeConfigs: [d] } },
          '--path E:/old': { config: { volumeConfigs: mounted } },
        },
      };
    },
  }),
);
