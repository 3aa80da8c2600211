import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { str, type Data } from '#core/console/api/shape';
import { readingWhole, type Session } from '#core/console/session';
import { isInHierarchy } from './workload';

const pair = { key: str, value: str };
const step = { fid: str, name: str, objectType: str };
const tagged = {
  id: str,
  allTags: [pair],
  '... on AwsNativeHierarchyObject': { tags: [pair] },
  '... on AzureNativeHierarchyObjectType': { tags: [pair] },
  '... on AzureSqlDatabaseDb': { tags: [pair] },
  '... on GcpNativeHierarchyObject': { labels: [pair] },
  '... on VsphereVm': { vsphereTagPath: [step] },
  '... on VsphereTag': { vsphereTagPath: [step] },
};
const taggedObjects = query('hierarchyObjects', { fids: '[UUID!]!' }, [tagged]);

export interface Tag {
  key: string;
  value: string;
}

interface Taggable {
  fid?: string | null;
  objectType?: string | null;
}

export const tagInput = {
  type: 'text',
  many: true,
  help: 'Only with this tag, as KEY=VALUE, or KEY for any value. Several must all fit',
} as const;

const stepsOf = ({ vsphereTagPath }: Data<typeof tagged>, type: string) =>
  present(vsphereTagPath).filter(({ objectType }) => objectType === type);

/** Reads tags a page at a time. A workload that the inventory no longer holds has unknown tags: undefined. */
export function tagReader(session: Session) {
  const { api } = readingWhole(session);
  const read = async (fids: string[]) =>
    fids.length > 0 ? present(await api.send(taggedObjects, { fids })) : [];
  // A VM's path mixes its tags and their categories, so each tag is asked for its own.
  const categories = new Map<string | null | undefined, string | null | undefined>();

  return async (rows: readonly Taggable[]) => {
    const objects = await read(present(rows.map((row) => isInHierarchy(row.objectType) && row.fid)));
    const used = new Set(objects.flatMap((object) => stepsOf(object, 'VSphereTag').map(({ fid }) => fid)));
    for (const tag of await read(present([...used]).filter((fid) => !categories.has(fid))))
      categories.set(tag.id, stepsOf(tag, 'VSphereTagCategory')[0]?.name);
    const byId = new Map(objects.map((object) => [object.id, object]));

    return ({ fid, objectType }: Taggable): Tag[] | undefined => {
      if (!isInHierarchy(objectType)) return [];
      const object = byId.get(fid);
      if (!object) return undefined;
      const vsphere = stepsOf(object, 'VSphereTag').map((tag) => ({
        key: categories.get(tag.fid),
        value: tag.name,
      }));
      if (vsphere.some(({ key }) => !key)) return undefined;
      return [object.allTags, object.tags, object.labels, vsphere]
        .flatMap((tags) => present(tags))
        .map(({ key, value }) => ({ key: key ?? '', value: value ?? '' }));
    };
  };
}

function testOf(text: string): (tag: Tag) => boolean {
  const [key, ...rest] = text.split('=');
  if (!key) throw usageError(`--tag: "${text}" has no key.`, 'Write it like department=finance.');
  return (tag) => tag.key === key && (rest.length === 0 || tag.value === rest.join('='));
}

/** Keeps the rows of a page that have every tag. The reporting copy has no tags, so the console cannot do it. */
export function tagFilter(session: Session, texts: readonly string[] = []) {
  const tests = texts.map(testOf);
  const readTags = tagReader(session);
  let hasWarned = false;
  return async <Row extends Taggable>(rows: Row[]): Promise<Row[]> => {
    if (tests.length === 0) return rows;
    const tagsOf = await readTags(rows);
    if (!hasWarned && rows.some((row) => !tagsOf(row))) {
      hasWarned = true;
      session.notify({
        level: 'warning',
        message: 'The inventory does not give the tags of some workloads, so --tag leaves those out.',
      });
    }
    return rows.filter((row) => tests.every((test) => tagsOf(row)?.some(test)));
  };
}
