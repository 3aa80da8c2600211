import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { acceptedRequestId, requestStatus } from '#core/engine/jobs/request-status';
import { requireSecret } from '#core/engine/read/secret';
import {
  bool,
  change,
  defineAction,
  defineList,
  defineSingleton,
  defineSummary,
  defineUntargetedAction,
  mutation,
  num,
  query,
  str,
  type Data,
  type ReplyOf,
  type Session,
} from '#core/model';
import { bundleStatus } from '../data-protection/cluster/cluster.tracker';
import { nodeIdsOf } from '../data-protection/cluster/nodes';
import {
  clusterNoun,
  oneClusterInput,
  showing,
  whyUnreachable,
  type ClusterRef,
} from '../data-protection/cluster/shared';

const tunnel = {
  isTunnelEnabled: bool,
  port: num,
  enabledTime: str,
  lastActivityTime: str,
  errorMessage: str,
};
const comment = { createdByName: str, createdDate: str, commentBody: str };
const tunnelOf = query('tunnelStatus', { input: 'GetTunnelStatusInput!' }, tunnel);
const portal = query('isLoggedIntoRubrikSupportPortal', {}, { isLoggedIn: bool, username: str });
const comments = query('supportCaseComments', { caseId: 'String!' }, { comments: [comment] });
const setTunnel = mutation(
  'updateTunnelStatus',
  { input: 'UpdateTunnelStatusInput!' },
  { output: { port: num } },
);
const generate = mutation('generateSupportBundle', { input: 'GenerateSupportBundleInput!' }, requestStatus);
const login = mutation(
  'supportPortalLogin',
  { input: 'SupportPortalLoginInput!' },
  { status: { code: str } },
);
const logout = mutation('logoutFromRubrikSupportPortal', {}, { status: { code: str } });

const readPortal = ({ api }: Session) => api.send(portal, {});
const readTunnel = ({ api }: Session, clusterUuid: ClusterRef['id'], id: string) =>
  api.send(tunnelOf, { input: { clusterUuid, id } });

async function readTunnels(session: Session, clusterUuid: ClusterRef['id']) {
  const nodes = await nodeIdsOf(session, clusterUuid);
  return Promise.all(
    nodes.map(async (node) => ({ node, ...(await readTunnel(session, clusterUuid, node)) })),
  );
}

const onTunnels = {
  on: clusterNoun,
  access: { anyOf: ['MANAGE_SUPPORT_TUNNEL'] },
  refuses: whyUnreachable,
} as const;

const openTunnel = defineAction<ClusterRef>()({
  ...onTunnels,
  summary: "Let the vendor's support reach a cluster",
  examples: ['support open-tunnel london-01 --hours 8 --yes'],
  risk: 'disruptive',
  inputs: {
    node: { type: 'text', help: 'The id of the node to open it on (default: the first)' },
    hours: { type: 'integer', min: 1, default: '96', help: 'After how many idle hours it closes' },
  },
  async plan(session, { id, name }, inputs) {
    const nodes = await nodeIdsOf(session, id);
    const node = nodes.find((one) => !inputs.node || one === inputs.node);
    if (!node) throw usageError(`${name} has no node "${inputs.node}".`, `It has ${nodes.join(', ')}.`);
    if ((await readTunnel(session, id, node))?.isTunnelEnabled)
      return { unchanged: `The tunnel on ${node} is open already.` };
    const config = { isTunnelEnabled: true, inactivityTimeoutInSeconds: inputs.hours * 3600 };
    return change(
      setTunnel,
      { input: { clusterUuid: id, id: node, config } },
      {
        summary: `Open a support tunnel to ${name}`,
        facts: { Node: node, 'Closes after': `${inputs.hours} idle hours` },
        outcome: ({ output }) => ({ data: { node, port: output?.port ?? null } }),
        verify: showing(
          (after) => readTunnel(after, id, node),
          (now) => !!now?.isTunnelEnabled,
          `support tunnels ${id}`,
        ),
      },
    );
  },
});

const closeTunnel = defineAction<ClusterRef>()({
  ...onTunnels,
  summary: "Close a cluster's support tunnels",
  examples: ['support close-tunnel frankfurt-01'],
  risk: 'reversible',
  async plan(session, { id, name }) {
    const open = (await readTunnels(session, id)).filter((one) => one.isTunnelEnabled !== false);
    if (open.length === 0) return { unchanged: 'No tunnel is open.' };
    return open.map(({ node }) =>
      change(
        setTunnel,
        { input: { clusterUuid: id, id: node, config: { isTunnelEnabled: false } } },
        {
          summary: `Close the support tunnel on ${node} of ${name}`,
          verify: showing(
            (after) => readTunnel(after, id, node),
            (now) => now?.isTunnelEnabled === false,
            `support tunnels ${id}`,
          ),
        },
      ),
    );
  },
});

const bundle = defineAction<ClusterRef>()({
  on: clusterNoun,
  summary: "Collect a cluster's logs for support",
  examples: ['support bundle london-01 --wait'],
  risk: 'reversible',
  access: { anyOf: ['MANAGE_SUPPORT_BUNDLE'] },
  refuses: whyUnreachable,
  startsJob: true,
  inputs: { event: { type: 'text', help: "Only the logs of this event, by the cluster's id for it" } },
  plan: (_, { id: clusterUuid, name }, { event }) =>
    change(
      generate,
      { input: { clusterUuid, definitions: { eventId: event } } },
      {
        summary: `Collect a support bundle on ${name}`,
        outcome(reply) {
          const id = acceptedRequestId(reply);
          return {
            job: jobHandle('cluster', 'bundle', clusterUuid, id),
            async afterJob({ api }) {
              const links = (await api.send(bundleStatus, { input: { clusterUuid, id } }))?.links;
              return { data: { url: links?.find(({ rel }) => rel !== 'self')?.href ?? null } };
            },
          };
        },
      },
    ),
});

export default defineSingleton({
  name: 'support',
  room: 'settings',
  summary: "Bundles, tunnels and cases for the vendor's support",
  route: 'settings/customer_support',
  views: {
    status: defineSummary<ReplyOf<typeof portal> | null>()({
      summary: 'Whether the console is signed in to the support portal',
      examples: ['support status'],
      load: readPortal,
      fields: {
        isSignedIn: { kind: 'boolean', value: (row) => row?.isLoggedIn },
        username: (row) => row?.username || null,
      },
    }),
    tunnels: defineList<Data<typeof tunnel> & { node: string }>()({
      summary: "The support tunnel of each of a cluster's nodes",
      examples: ['support tunnels frankfurt-01'],
      access: 'clusters',
      filters: oneClusterInput,
      list: (session, { filters }) => readTunnels(session, filters.cluster.id),
      fields: {
        node: (row) => row.node,
        isOpen: { kind: 'boolean', value: (row) => row.isTunnelEnabled },
        port: (row) => row.port?.toString(),
        openedAt: { kind: 'time', value: (row) => row.enabledTime },
        lastUsedAt: { kind: 'time', value: (row) => row.lastActivityTime },
        error: (row) => row.errorMessage,
      },
      columns: ['node', 'isOpen', 'port', 'openedAt', 'lastUsedAt', 'error'],
    }),
    comments: defineList<Data<typeof comment>>()({
      summary: 'What was written in a support case',
      examples: ['support comments 500Dn00000481516'],
      filters: {
        case: { type: 'text', required: true, positional: true, help: "The record id in the case's address" },
      },
      list: async ({ api }, { filters }) =>
        present((await api.send(comments, { caseId: filters.case }))?.comments),
      fields: {
        writtenAt: { kind: 'time', value: (row) => row.createdDate },
        author: (row) => row.createdByName,
        text: (row) => row.commentBody,
      },
      columns: ['writtenAt', 'author', 'text'],
    }),
  },
  actions: {
    bundle,
    'open-tunnel': openTunnel,
    'close-tunnel': closeTunnel,
    login: defineUntargetedAction({
      summary: 'Sign the console in to the support portal, which has the upgrade packages',
      examples: ['support login --username ops@acme.example --password-file password.txt'],
      risk: 'reversible',
      inputs: {
        username: { type: 'text', required: true, help: 'Your name on the portal' },
        passwordFile: { type: 'secret', help: 'A file with your password there' },
      },
      async plan(session, { username, passwordFile }) {
        const password = await requireSecret(session, passwordFile, 'passwordFile', 'The portal password');
        return change(
          login,
          { input: { username, password } },
          {
            summary: `Sign in to the support portal as ${username}`,
            target: { id: null, name: username },
            verify: showing(
              readPortal,
              (now) => !!now?.isLoggedIn && now.username?.toLowerCase() === username.toLowerCase(),
              'support status',
            ),
          },
        );
      },
    }),
    logout: defineUntargetedAction({
      summary: 'Sign the console out of the support portal',
      examples: ['support logout'],
      risk: 'reversible',
      plan: () =>
        change(
          logout,
          {},
          {
            summary: 'Sign out of the support portal',
            verify: showing(readPortal, (now) => now?.isLoggedIn === false, 'support status'),
          },
        ),
    }),
  },
});
