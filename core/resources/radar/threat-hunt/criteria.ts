import { iso } from '#core/base/clock';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import type { InputOf } from '#core/model';
import type { Values } from '#core/model/input';

export const criteriaInputs = {
  include: { type: 'text', many: true, help: 'Only files at this path or pattern' },
  exclude: { type: 'text', many: true, help: 'No files at this path or pattern' },
  exempt: { type: 'text', many: true, help: 'A path to scan although it is excluded' },
  minBytes: { type: 'integer', min: 0, help: 'Only files of at least this size' },
  maxBytes: { type: 'integer', min: 1, help: 'Only files of at most this size' },
  createdSince: { type: 'time', isPast: true, help: 'Only files created since then' },
  createdUntil: { type: 'time', endOfDay: true, help: 'Only files created until then' },
  modifiedSince: { type: 'time', isPast: true, help: 'Only files modified since then' },
  modifiedUntil: { type: 'time', endOfDay: true, help: 'Only files modified until then' },
  expandArchives: { type: 'boolean', help: 'Also scan the files inside archives' },
} as const;

type Given = Values<typeof criteriaInputs>;

const RANGES = [
  ['minBytes', 'maxBytes'],
  ['createdSince', 'createdUntil'],
  ['modifiedSince', 'modifiedUntil'],
] as const;

const timeOf = (time: number | undefined) =>
  time !== undefined && Number.isFinite(time) ? iso(time) : undefined;
const ifAny = <Group extends object>(group: Group) =>
  Object.values(group).some((value) => value !== undefined) ? group : undefined;

/** Which files a hunt reads; undefined for all. Limits that no file could meet would end in a false "no matches". */
export function criteriaOf(given: Given): InputOf<'HuntScanFileCriteriaInputType'> | undefined {
  for (const [low, high] of RANGES)
    if ((given[low] ?? -Infinity) > (given[high] ?? Infinity))
      throw usageError(`--${kebabCase(low)} is beyond --${kebabCase(high)}, so no file would be scanned.`);
  if (given.exempt && !given.exclude) throw usageError('--exempt only makes an exception to --exclude.');
  return ifAny({
    pathFilter: ifAny({ inclusions: given.include, exclusions: given.exclude, exemptions: given.exempt }),
    fileSizeLimits: ifAny({ minimumSizeInBytes: given.minBytes, maximumSizeInBytes: given.maxBytes }),
    fileTimeLimits: ifAny({
      earliestCreationTime: timeOf(given.createdSince),
      latestCreationTime: timeOf(given.createdUntil),
      earliestModificationTime: timeOf(given.modifiedSince),
      latestModificationTime: timeOf(given.modifiedUntil),
    }),
    shouldExpandArchiveFiles: given.expandArchives || undefined,
  });
}

/** Such as "exclusions: /tmp; maximum size in bytes: 1024", from limits as they are sent or read back. */
export function describeLimits(limits: object | null | undefined): string {
  return Object.entries(limits ?? {})
    .map(([key, value]: [string, unknown]) => {
      if (!value) return '';
      if (typeof value === 'object' && !Array.isArray(value)) return describeLimits(value);
      const text = [value].flat().map(String).join(', ');
      return text && `${kebabCase(key).replaceAll('-', ' ')}: ${text}`;
    })
    .filter(Boolean)
    .join('; ');
}
