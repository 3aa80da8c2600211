import { iso } from '#core/base/clock';
import { RsctlError, usageError } from '#core/base/errors';
import { pagedQuery, type InputOf } from '#core/console/api/operation';
import { named, str, type Data } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import type { DestinationQuery, LogRanges } from '../declaration/recovery';
import type { Workload } from '../declaration/workload';
import { identified } from './destinations';

type Fields = Record<string, unknown>;

/** A value of the original that the request cannot do without. */
export function known<T>({ name }: Pick<Workload, 'name'>, what: string, value: T | null | undefined): T {
  if (value != null && value !== '') return value;
  throw new RsctlError('failed', `The console did not give the ${what} of ${name}.`);
}

/** The console gives an empty text for a setting that is not made, and the cloud would take that for a name. */
export const ifSet = (text: string | null | undefined) => (text === '' ? undefined : (text ?? undefined));

/** In lower case, which is all that some clouds take. */
export function cloudCopyName({ name }: Workload, given: string | undefined, time: number): string {
  if (given?.trim() === '') throw usageError('--name is empty.');
  const stem = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 48)
    .replace(/^[^a-z]+|-$/g, '');
  return given?.trim() ?? `${stem || 'copy'}-${iso(time).slice(0, 16).replace(/[-:]/g, '').toLowerCase()}z`;
}

/** Facts for the review, by the key that holds each, as they will be once `--input` is merged in. */
export function factsOf(input: Fields, options: Fields, keys: Record<string, string>) {
  const merged = { ...input, ...options };
  const textOf = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  return Object.fromEntries(
    Object.entries(keys).flatMap(([label, key]) =>
      merged[key] == null ? [] : [[label, textOf(merged[key])]],
    ),
  );
}

/** `eu-west-2`, as the API spells it. */
export function awsRegion(text: string): string {
  const region = text.trim().toUpperCase().replaceAll('-', '_');
  if (/^[A-Z]{2}(_[A-Z]+)+_\d$/.test(region)) return region;
  throw usageError(`"${text}" is not an AWS region.`, 'Write it like eu-west-2.');
}

export const restoreWindow = { earliestTime: str, latestTime: str };

/** The cloud keeps the logs itself, as one unbroken span. */
export const asRanges = (window: Data<typeof restoreWindow> | null): LogRanges => ({
  data:
    window?.earliestTime && window.latestTime
      ? [{ beginTime: window.earliestTime, endTime: window.latestTime, status: 'OK' }]
      : [],
});

const aws = pagedQuery(
  'awsNativeAccounts',
  { awsNativeProtectionFeature: 'AwsNativeProtectionFeature!' },
  named,
);
const azure = pagedQuery('azureNativeSubscriptions', {}, named);
const gcp = pagedQuery('gcpNativeProjects', {}, named);

export const awsAccounts =
  (awsNativeProtectionFeature: InputOf<'AwsNativeProtectionFeature'>) =>
  async ({ session }: DestinationQuery) =>
    identified(await session.api.all(aws, { awsNativeProtectionFeature }));

export const azureSubscriptions = async ({ session }: { session: Session }) =>
  identified(await session.api.all(azure, {}));

export const gcpProjects = async ({ session }: { session: Session }) =>
  identified(await session.api.all(gcp, {}));
