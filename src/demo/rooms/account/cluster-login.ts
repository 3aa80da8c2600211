import { escapeHtml } from '#core/base/html';
import { definePart, refusal, stableUuid, type Cluster, type Reply } from '../../kit';

const page = (text: string, status = 200): Reply => ({
  status,
  headers: { 'content-type': 'text/html; charset=utf-8' },
  body: `<!doctype html><html lang="en"><title>rsctl demo cluster</title><p>${escapeHtml(text)}</p></html>`,
});

const assertionFor = (cluster: Cluster) => Buffer.from(stableUuid('saml', cluster.id)).toString('base64');

function signIn(url: URL, cluster: Cluster, relayState: unknown): Reply {
  if (cluster.status !== 'Connected') return refusal(400, url.pathname, 'Federated login is not established');
  return {
    json: {
      acs_url: `${url.origin}/demo-cluster/${cluster.id}/acs`,
      saml_response: assertionFor(cluster),
      relay_state: relayState,
    },
  };
}

const notSignedIn = (url: URL) => refusal(401, url.pathname, 'UNAUTHENTICATED: sign in first');

export default definePart({
  routes: {
    'POST /api/idp_init_fed_login': ({ url, fields }, { world, user }) => {
      if (!user) return notSignedIn(url);
      const cluster = world.clusters.get(String(fields.cluster_uuid));
      return cluster
        ? signIn(url, cluster, fields.redirect_path)
        : refusal(404, url.pathname, 'No such cluster');
    },
    // A demo cluster's request is just its id.
    'POST /api/sp_init_fed_login': ({ url, fields }, { world, user }) => {
      if (!user) return notSignedIn(url);
      const cluster = world.clusters.get(String(fields.saml_request));
      return cluster
        ? signIn(url, cluster, fields.relay_state)
        : refusal(400, url.pathname, 'Invalid authentication request');
    },
    'POST /demo-cluster/:id/acs': ({ params, fields }, { world }) => {
      const cluster = world.clusters.get(params.id ?? '');
      return cluster && fields.SAMLResponse === assertionFor(cluster)
        ? page(`Signed in to ${cluster.name}, at ${String(fields.RelayState)}`)
        : page('The cluster refused the sign-in.', 401);
    },
    'GET /cdm_deeplink': ({ url: { searchParams: query } }, { world }) => {
      const cluster = world.clusters.get(query.get('cluster_id') ?? '');
      const target = query.get('target');
      if (!cluster || !target?.startsWith('/')) return page('Invalid deep link.', 400);
      const verb = query.get('is_cdm_file_download') === 'true' ? 'download' : 'open';
      return page(`A real console would now ${verb} ${target} on ${cluster.name}.`);
    },
  },
});
