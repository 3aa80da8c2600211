const to = (dstPath) => ['/etc', '/home', '/opt', '/var'].map((srcPath) => ({ srcPath, dstPath }));

const share = { word: 'ncd-share', target: 'instrument-data' };
const root = 'recoverCloudDirectNasShare';
const from = (snapshot) => ({ snapshotFid: snapshot.id, srcShareName: 'instrument-data' });

export default [
  {
    ...share,
    verb: 'restore',
    expected: ({ snapshot }) => ({ root, input: { ...from(snapshot), restorePathPairList: to('') } }),
  },
  {
    ...share,
    verb: 'export',
    needs: '--host instrument-spare --path /copy',
    expected: ({ snapshot, idOf }) => ({
      root,
      input: { ...from(snapshot), destShareFid: idOf('instrument-spare'), restorePathPairList: to('/copy') },
      flags: {
        '--host instrument-data': { destShareFid: idOf('instrument-data') },
        '--path /other': { restorePathPairList: to('/other') },
      },
    }),
  },
];
