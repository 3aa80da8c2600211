# Brings the demo's payment system back from clean snapshots, and tests it off the network.
version: 1
name: Payments
vars:
  database: SalesDB
stages:
  - name: databases
    steps:
      - action: workload restore
        targets: ['${database}']
        with: { snapshot: clean }
  - name: servers
    steps:
      - id: copies
        action: workload mount
        targets: [app-01, fileserver-01]
        with: { snapshot: clean, powerOn: true, network: false }
  - name: verify
    steps:
      - exec: [sh, smoke.sh]
        timeout: 10m
finally:
  - action: live-mount unmount
    targets: { from: copies }
