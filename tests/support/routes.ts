import { parseLine, variantsOf } from '#core/navigation/equivalent';
import { ROUTES } from '#core/navigation/routes';

/** Each route with each of its commands, and the parameters that choose that command. */
export const PAGES = ROUTES.flatMap((route) =>
  variantsOf(route).flatMap(({ params, command }) => (command ? [{ route, params, command }] : [])),
);

/** The parameters that a page's command is given. */
export const namedIn = ({ route: { about = {} }, command: { line } }) => [
  ...[...line.matchAll(/ :(\w+)/g)].map((word) => word[1]),
  ...(/^\S+ list$/.test(line) ? [about[parseLine(line).noun] ?? []].flat() : []),
];

const CLUSTERS = 'cluster list --status connected';

/** By parameter, or by a command's first words and parameter, where the ids are not those of the command's noun. */
const LISTS = {
  snappableId: 'workload list --type vsphere --limit 2',
  snapshotId: 'snapshot list app-01',
  identityId: 'principal list',
  sourceClusterId: CLUSTERS,
  subscriptionId: 'm365-org list',
  orgId: 'saas-org list --app salesforce',
  'recovery list recoveryId': 'recovery-plan list',
  'sensitive-file list objectId': 'sensitive-object list',
  'hierarchy list id': 'hierarchy list vsphere',
  'hierarchy regions accountId': 'hierarchy list aws',
  'workload list id': 'sla list',
  'cluster nodes nodeId': 'cluster nodes',
};

const WORDS = { categoryUrlSlug: ['security-config'], dataViewType: ['MONITORING_ALL'], report: ['jobs'] };

/** Up to two values that the demo has for a parameter. */
export async function idsFor(demo, { command }, name) {
  const { noun, verb } = parseLine(command.line);
  if (WORDS[name]) return WORDS[name];
  // Every hunt of the demo scanned the first of these.
  if (noun === 'threat-hunt' && name === 'objectId')
    return Promise.all(
      ['app-01', 'fileserver-01'].map(async (one) => (await demo.json(`workload get ${one}`)).id),
    );
  const rows = await demo.json(
    LISTS[`${noun} ${verb} ${name}`] ?? LISTS[name] ?? (noun === 'cluster' ? CLUSTERS : `${noun} list`),
  );
  const key = name === 'snapshotFid' && 'snapshotId' in rows[0] ? 'snapshotId' : 'id';
  return [...new Set([rows[0][key], rows.at(-1)[key]].map(String))];
}
