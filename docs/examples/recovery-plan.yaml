name: payments
kind: disaster
target: frankfurt-01
pauses: [5]
defaults:
  host: esx-fra-01
  datastore: fra-ssd-01
  network: Production
  test: { host: esx-fra-02, network: Isolated }
workloads:
  - name: billing-01
    priority: 1
    memoryMb: 16384
  - name: app-01
    priority: 2
    postScript: |
      #!/bin/sh
      systemctl start payments
schedule: { every: month, email: [dr@acme.example] }
