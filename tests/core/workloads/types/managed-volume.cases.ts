const config = (managedVolumeSlaExportConfig) => ({ params: { managedVolumeSlaExportConfig } });

export default [
  {
    word: 'managed-volume',
    target: 'rman-dumps',
    verb: 'mount',
    needs: '--host linux-02.acme.example --path /mnt/old',
    expected: ({ snapshot, idOf }) => ({
      root: 'exportSlaManagedVolumeSnapshot',
      input: {
        id: snapshot.id,
        ...config({
          hostId: idOf('linux-02.acme.example'),
          hostMountPaths: ['/mnt/old/channel0', '/mnt/old/channel1'],
          managedVolumeExportConfig: { shareType: 'MANAGED_VOLUME_SHARE_TYPE_NFS' },
        }),
      },
      flags: {
        '--host linux-01.acme.example': config({ hostId: idOf('linux-01.acme.example') }),
        '--path /a/': config({ hostMountPaths: ['/a/channel0', '/a/channel1'] }),
      },
    }),
  },
];
