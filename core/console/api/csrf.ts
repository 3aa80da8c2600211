import type { Http, HttpReply, HttpRequest } from './http';

const tokens = new WeakMap<Http, Map<string, string>>();

/** Once a console has given a CSRF token, every later request to that console carries it. */
export async function sendWithCsrf(http: Http, request: HttpRequest): Promise<HttpReply> {
  const { origin } = new URL(request.url);
  const byOrigin = tokens.get(http) ?? new Map<string, string>();
  tokens.set(http, byOrigin);
  const known = byOrigin.get(origin);
  const reply = await http.send({
    ...request,
    headers: { ...(known && { 'x-csrf-token': known }), ...request.headers },
  });
  const given = reply.headers['x-csrf-token'];
  if (typeof given === 'string' && given) {
    http.options.secrets.add(given);
    byOrigin.set(origin, given);
  }
  return reply;
}
