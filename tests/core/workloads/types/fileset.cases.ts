const UNIX = ['/etc', '/home', '/opt', '/var'];

const linux = { osType: 'LINUX', shareType: 'NoShareType', host: 'linux-02.acme.example', paths: UNIX };
const share = { osType: 'LINUX', shareType: 'NFS', host: '/export/restores', paths: UNIX };
const windows = {
  osType: 'WINDOWS',
  shareType: 'NoShareType',
  host: 'win-01.acme.example',
  paths: ['C:', 'D:'],
};

const FILESETS = [
  { word: 'fileset', target: 'etc-configs', ...linux },
  { word: 'linux-fileset', target: 'home-dirs', ...linux },
  { word: 'windows-fileset', target: 'finance-share', ...windows },
  { word: 'share-fileset', target: 'design-share', ...share },
  { word: 'nas', target: 'nas-projects', ...share },
];

export default FILESETS.flatMap(({ word, target, osType, shareType, host, paths }) => {
  const pairs = paths.map((path) => ({ path, restorePath: '' }));
  const folder = (name) => (osType === 'LINUX' ? `/${name}` : `E:/${name}`);
  const into = (name) =>
    paths.map((srcPath) => ({
      exportPathPair: {
        srcPath,
        dstPath: osType === 'LINUX' ? `/${name}${srcPath}` : `E:\\${name}\\${srcPath[0]}`,
      },
    }));
  return [
    {
      word,
      target,
      verb: 'restore',
      expected: ({ snapshot }) => ({
        root: 'filesetRecoverFiles',
        input: {
          snapshotFid: snapshot.id,
          osType,
          shareType,
          restorePathPairList: pairs,
          config: {
            restoreConfig: pairs.map((restorePathPair) => ({ restorePathPair })),
            ignoreErrors: false,
          },
        },
      }),
    },
    {
      word,
      target,
      verb: 'export',
      needs: `--host ${host} --path ${folder('copy')}`,
      expected: ({ snapshot, idOf }) => ({
        root: 'filesetExportSnapshotFiles',
        input: {
          id: snapshot.id,
          osType,
          shareType,
          config: {
            [shareType === 'NFS' ? 'shareId' : 'hostId']: idOf(host),
            exportPathPairs: into('copy'),
            ignoreErrors: false,
          },
        },
        flags: {
          [`--host ${host} --path ${folder('other')}`]: { config: { exportPathPairs: into('other') } },
        },
      }),
    },
  ];
});
