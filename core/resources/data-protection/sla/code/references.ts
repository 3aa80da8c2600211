import { sameName } from '#core/base/choose';
import { isRecord } from '#core/base/collections';
import { readAll } from '#core/engine/read/listing';
import { itemOf } from '#core/engine/read/lookup';
import { isKind, usageError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import { isUuid } from '#core/base/ids';
import { loadResource } from '#core/catalog/resources';
import { toleratingFailure, type Session } from '#core/console/session';

export type Kind = 'cluster' | 'archival location' | 'archival group' | 'failover group';

/** By the key that a reply has them under. */
const KINDS_IN_REPLY: Record<string, Kind> = {
  cluster: 'cluster',
  sourceCluster: 'cluster',
  targetCluster: 'cluster',
  location: 'archival location',
  archivalLocation: 'archival location',
  storageSetting: 'archival group',
  targetMapping: 'archival group',
  archivalGroup: 'archival group',
  haPolicy: 'failover group',
};

/** The names and ids of all that an SLA domain can point at. */
export class References {
  private readonly known = new Map<string, { kind: Kind; name: string }>();

  /** By id, whatever their kind. */
  get names(): Map<string, string> {
    return new Map([...this.known].map(([key, { name }]) => [key.slice(key.indexOf(':') + 1), name]));
  }

  add(kind: Kind, id: string, name: string): void {
    if (!this.known.has(`${kind}:${id}`)) this.known.set(`${kind}:${id}`, { kind, name });
  }

  learn(reply: unknown, key = ''): void {
    const kind = KINDS_IN_REPLY[key];
    if (kind && isRecord(reply) && typeof reply.id === 'string' && typeof reply.name === 'string')
      this.add(kind, reply.id, reply.name);
    else if (typeof reply === 'object' && reply !== null)
      for (const [inner, value] of Object.entries(reply)) this.learn(value, inner);
  }

  /** The id itself where a name would not lead back to it. */
  nameOf(kind: Kind, id: string): string {
    const name = this.known.get(`${kind}:${id}`)?.name;
    return name && this.idsOf(kind, name).length === 1 ? name : id;
  }

  idOf(kind: Kind, text: string): string {
    const [id, rival] = this.idsOf(kind, text);
    if (rival) throw usageError(`several of the ${kind}s are called "${text}".`, 'Give the id of one.');
    if (id) return id;
    if (isUuid(text) || this.known.has(`${kind}:${text}`)) return text;
    const names = [...this.known.values()].flatMap((one) => (one.kind === kind ? one.name : []));
    throw usageError(`no ${kind} is called "${text}".`, `${didYouMean(text, names)}An id works too.`);
  }

  private idsOf(kind: Kind, name: string): string[] {
    return [...this.known].flatMap(([key, one]) =>
      one.kind === kind && sameName(one.name, name) ? key.slice(kind.length + 1) : [],
    );
  }
}

/** The clusters and archival locations. A role that may not list them still has those that its SLA domains name. */
export async function listedReferences(session: Session): Promise<References> {
  const references = new References();
  const tolerant = toleratingFailure(session, 'A name that is missing here is refused where it is used.');
  const read = async (kind: Kind, noun: string) => {
    const resource = await loadResource(noun);
    const rows = await readAll(tolerant, resource).catch((error: unknown) => {
      if (isKind(error, 'forbidden')) return [];
      throw error;
    });
    for (const { id, name } of rows.map((row) => itemOf(resource.rows, row))) references.add(kind, id, name);
  };
  await Promise.all([read('cluster', 'cluster'), read('archival location', 'archival-location')]);
  return references;
}
