import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clusterUrlOf, formatDeepLink, parseDeepLink, targetOf } from '#core/accounts/password/deep-link';
import { openConsole, reply } from '#tests/support/console';

const IDP = '/api/idp_init_fed_login';
const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** Does what a browser would with the page, and notes what it saw. */
function browser() {
  const seen = {};
  const openBrowser = async (url) => {
    if (url.includes('cdm_deeplink')) return;
    seen.elsewhere = (await fetch(new URL('/', url))).status;
    seen.page = await (await fetch(url)).text();
    seen.again = (await fetch(url)).status;
    const fields = [...seen.page.matchAll(/name="(\w+)" value="([^"]*)"/g)];
    const body = new URLSearchParams(fields.map(([, name, value]) => [name, unescaped(value)]));
    const action = unescaped(/action="([^"]*)"/.exec(seen.page)[1]);
    seen.landing = unescaped(await (await fetch(action, { method: 'POST', body })).text());
  };
  return { seen, openBrowser };
}

test('federated login posts the form from an escaped page that is served once', async () => {
  const { json } = await openConsole();
  const { seen, openBrowser } = browser();
  const opened = await json(['cluster', 'open', 'london-01', '--federated', '--path', 'a"><b>'], {
    openBrowser,
  });
  expect(opened).toMatchObject({ name: 'london-01', method: 'federated' });
  expect(seen).toMatchObject({ elsewhere: 404, again: 404 });
  expect(seen.page).not.toContain('<b>');
  expect(seen.landing).toContain('Signed in to london-01, at /a"><b>');
});

test("a cluster's own sign-in request is answered", async () => {
  const { json, origin, requests } = await openConsole();
  const { id } = await json('cluster get tokyo-01');
  const { seen, openBrowser } = browser();
  await json(`cluster open ${origin}/login?SAMLRequest=${id}&RelayState=/r&Signature=s&SigAlg=a`, {
    openBrowser,
  });
  expect(seen.landing).toContain('Signed in to tokyo-01, at /r');
  const { body } = requests.find(({ url }) => url === '/api/sp_init_fed_login');
  expect(JSON.parse(body)).toEqual({ saml_request: id, relay_state: '/r', signature: 's', sig_alg: 'a' });
});

test('a page that no browser fetches is a failure', async () => {
  const { rsctl } = await openConsole();
  const { code, stderr, opened } = await rsctl('cluster open london-01 --federated --no-browser');
  expect([code, opened]).toEqual([1, []]);
  expect(stderr).toContain('No browser fetched');
});

test.for([
  [400, { message: 'Expired authentication request' }, 'Sign-in request expired'],
  [400, { message: 'INVALID_AUTHN_REQUEST' }, 'Sign-in request invalid'],
  [403, { message: 'Federated login is not enabled' }, 'Federated login not enabled:'],
  [400, { message: 'Trust is not established' }, 'Federated login not established:'],
  [503, { message: 'Later' }, 'Federated login not updated:'],
  [500, { message: 'UNIMPLEMENTED: no' }, 'Federated login unsupported:'],
  [200, '', 'empty response from server'],
  [200, { acs_url: 'ftp://cluster.example', saml_response: 'abcd' }, 'not an https URL'],
])('HTTP %s with %j is explained', async ([status, body, title]) => {
  const { rsctl, answer } = await openConsole();
  answer(IDP, reply(body, status));
  const { code, stderr, opened } = await rsctl('cluster open london-01 --federated');
  expect(stderr).toContain(title);
  expect([code > 0, opened]).toEqual([true, []]);
});

test('a deep link names the cluster, the target and the address, and can be given back', async () => {
  const { json } = await openConsole();
  const queryOf = ({ url }) => Object.fromEntries(new URL(url).searchParams);
  const plain = await json('cluster open london-01 --deep-link --path web/a?b=c&d');
  expect(queryOf(plain)).toEqual({
    cluster_id: plain.id,
    target: '/web/a?b=c&d',
    cluster_url: 'https://london-01.acme.example',
  });
  const file = await json('cluster open london-01 --download --path /f.zip --address 2001:db8::1');
  expect(queryOf(file)).toMatchObject({ cluster_url: 'https://[2001:db8::1]', is_cdm_file_download: 'true' });
  expect(await (await fetch(file.url)).text()).toContain('download /f.zip on london-01');
  expect(await json(`cluster open ${file.url}`)).toEqual(file);
});

test.for([
  'london-01 --path //other.example',
  'london-01 --path https://other.example/',
  'london-01 --address http://cluster.example',
  'ORIGIN/cdm_deeplink?target=/',
])('%s is an invalid deep link', async (words) => {
  const { rsctl, origin } = await openConsole();
  expect(await rsctl(`cluster open ${words.replace('ORIGIN', origin)}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Invalid deep link'),
    opened: [],
  });
});

test('any target is refused, or stays on the cluster and survives the link', () => {
  const clusterUrl = clusterUrlOf('2001:db8::1', 8443);
  expect(clusterUrl).toBe('https://[2001:db8::1]:8443');
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'/\\:a.?&#% \t@') }), (text) => {
    let target;
    try {
      target = targetOf(text);
    } catch (error) {
      return void expect(error.kind).toBe('usage');
    }
    expect(new URL(target, clusterUrl).origin).toBe(clusterUrl);
    const link = { clusterId: 'c', target, clusterUrl, isDownload: false };
    expect(parseDeepLink(new URL(formatDeepLink('https://console.example', link)))).toEqual(link);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test.for([
  ['true', 'federated'],
  ['false', 'deepLink'],
])('with the federated-login flag %s, the way is %s', async ([variant, method]) => {
  const { json, answer } = await openConsole();
  answer(
    'featureFlagAll',
    reply({ data: { featureFlagAll: { flags: [{ name: 'FederatedLogin', variant }] } } }),
  );
  expect(await json('cluster open london-01', browser())).toMatchObject({ method });
  expect(await json('cluster open london-01', { env: { SSH_TTY: '/dev/pts/0' } })).toMatchObject({
    method: 'deepLink',
  });
  const openBrowser = () => Promise.reject(new Error('No display'));
  expect(await json('cluster open london-01', { openBrowser })).toMatchObject({ method: 'deepLink' });
});
