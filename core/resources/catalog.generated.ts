// Written by `npm run generate`. Do not edit.
import type { CatalogEntry } from '../model/catalog';

export const CATALOG: CatalogEntry[] = [
  { "name":"archival-location","room":"data-protection","summary":"Where snapshots are archived","aliases":["archival-locations"], load: () => import('./data-protection/archival-location') },
  { "name":"audit","room":"data-protection","summary":"Who did what, and when","aliases":["audits"], load: () => import('./data-protection/audit') },
  { "name":"category","room":"data-protection","summary":"The inventory by category and area, with counts and pins","aliases":["categories"], load: () => import('./data-protection/category') },
  { "name":"cluster","room":"data-protection","summary":"Clusters, with their health and capacity","aliases":["clusters"], load: () => import('./data-protection/cluster') },
  { "name":"destination","room":"data-protection","summary":"Hosts, datastores and instances to recover to","aliases":["destinations"], load: () => import('./data-protection/destination') },
  { "name":"event","room":"data-protection","summary":"Jobs and alerts, with their timelines and causes","aliases":["events"], load: () => import('./data-protection/event') },
  { "name":"file","room":"data-protection","summary":"Files in snapshots: browse, search, restore, download","aliases":["files"], load: () => import('./data-protection/file') },
  { "name":"hierarchy","room":"data-protection","summary":"The inventory as a tree, from its roots down to the workloads","aliases":["hierarchies"], load: () => import('./data-protection/hierarchy') },
  { "name":"host","room":"data-protection","summary":"Linux, Windows and NAS hosts, and the state of their agents","aliases":["hosts"], load: () => import('./data-protection/host') },
  { "name":"job","room":"data-protection","summary":"Running, scheduled and ended jobs, and those that an action started","aliases":["jobs"], load: () => import('./data-protection/job') },
  { "name":"legal-hold","room":"data-protection","summary":"Snapshots that are kept from expiring","aliases":["legal-holds"], load: () => import('./data-protection/legal-hold') },
  { "name":"live-mount","room":"data-protection","summary":"VMs and databases that run straight from a backup","aliases":["live-mounts","mount","mounts"], load: () => import('./data-protection/live-mount') },
  { "name":"replication-pair","room":"data-protection","summary":"Which clusters replicate to which","aliases":["replication-pairs"], load: () => import('./data-protection/replication-pair') },
  { "name":"search","room":"data-protection","summary":"Find workloads, hosts and what holds them, by name","aliases":["searches"], load: () => import('./data-protection/search') },
  { "name":"sla","room":"data-protection","summary":"SLA domains: how often to back up, and how long to keep","aliases":["slas","sla-domain","sla-domains"], load: () => import('./data-protection/sla') },
  { "name":"snapshot","room":"data-protection","summary":"A workload's snapshots","aliases":["snapshots"], load: () => import('./data-protection/snapshot') },
  { "name":"tag-rule","room":"data-protection","summary":"Rules that protect cloud workloads by tag or label","aliases":["tag-rules"], load: () => import('./data-protection/tag-rule') },
  { "name":"workload","room":"data-protection","summary":"VMs, databases, filesets and all else that can be protected","aliases":["workloads","inventory"], load: () => import('./data-protection/workload') },
  { "name":"app-flows","room":"app-flows","summary":"Recoveries under way, and whether the plans are ready","aliases":["app-flowses"], load: () => import('./app-flows/app-flows') },
  { "name":"recovery","room":"app-flows","summary":"Orchestrated recoveries, with their steps and progress","aliases":["recoveries"], load: () => import('./app-flows/recovery') },
  { "name":"recovery-plan","room":"app-flows","summary":"Recovery plans that have run at least once","aliases":["recovery-plans"], load: () => import('./app-flows/recovery-plan') },
  { "name":"download","room":"reports","summary":"Files that the console has prepared for you","aliases":["downloads"], load: () => import('./reports/download') },
  { "name":"report","room":"reports","summary":"Saved reports, with their rows, exports and schedules","aliases":["reports"], load: () => import('./reports/report') },
];
