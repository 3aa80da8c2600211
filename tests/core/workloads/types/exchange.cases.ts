export default [
  {
    word: 'exchange',
    target: 'MailboxDB01',
    verb: 'mount',
    needs: '--host exch-dr-01',
    expected: ({ workload, snapshot }) => ({
      root: 'createExchangeMount',
      input: { id: snapshot.id, clusterUuid: workload.clusterId, config: { smbValidIps: ['10.1.40.12'] } },
      flags: { '--host exch-dr-01': {} },
    }),
  },
];
