import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import { change, mutation, opaque, str, type Data, type InputOf, type Session } from '#core/model';

const operate = mutation('batchQuarantineOperations', { input: 'BatchQuarantineOperationsInput!' }, opaque);

/** What tells one version of a matched file from another. */
export const versionShape = {
  mtime: str,
  fileMetadata: { content: { m365Metadata: { fileId: str, parentObjectId: str, parentObjectType: str } } },
};

export interface FileVersion extends Data<typeof versionShape> {
  workloadId: string;
  path?: string | null;
  isHeld?: boolean | null;
}

interface Order {
  holds: boolean;
  /** Undefined for every matched file. */
  paths?: readonly string[];
  /** Such as the workloads' names. */
  where: string;
  metadata: InputOf<'MetadataOneof'>;
  read: (session: Session) => Promise<FileVersion[]>;
  lookWith: string;
}

export const pathInput = {
  path: { type: 'text', many: true, help: 'Only this matched file, spelled as in the list' },
} as const;

const keyOf = ({ workloadId, path, mtime }: FileVersion) => JSON.stringify([workloadId, path, mtime]);

/** Quarantines or releases matched files by their version, so in every snapshot that holds it. */
export async function planVersions(
  session: Session,
  { holds, paths, where, metadata, read, lookWith }: Order,
) {
  const versions = await read(session);
  const hint = `See the matched files with: rsctl ${lookWith}`;
  const stray = paths?.find((given) => !versions.some(({ path }) => path === given));
  if (stray !== undefined) throw usageError(`${stray} is not a matched file in ${where}.`, hint);
  if (versions.length === 0 || versions.some(({ path }) => !path))
    throw new RsctlError('failed', `The console does not name the matched files in ${where}.`, { hint });
  const chosen = versions.filter(
    ({ path, isHeld }) => isHeld !== holds && (paths?.includes(path ?? '') ?? true),
  );
  if (chosen.length === 0) return { unchanged: holds ? 'Already quarantined.' : 'Not quarantined.' };
  const quarantineSpecs = chosen.map(({ workloadId, path, mtime, fileMetadata }) => ({
    workloadId,
    filePath: path,
    fileVersion: mtime ?? undefined,
    fileMetadata: fileMetadata?.content?.m365Metadata ? fileMetadata : undefined,
    metadata,
  }));
  const names = [...new Set(present(chosen.map(({ path }) => path)))];
  const files = `${countOf(names.length, 'matched file')} in ${where}`;
  return change(
    operate,
    { input: { operationType: holds ? 'QUARANTINE' : 'RELEASE_FROM_QUARANTINE', quarantineSpecs } },
    {
      summary: holds ? `Quarantine ${files}` : `Release ${files} from quarantine`,
      facts: { Files: names.join(', ') },
      warnings: [
        holds
          ? 'Recovering from the snapshots that hold them will need a permission of its own.'
          : 'They can be recovered again, with any malware in them.',
      ],
      outcome: () => ({ message: `${holds ? 'Quarantined' : 'Released'} ${files}.` }),
      verify: {
        async shows(after) {
          const done = new Set((await read(after)).filter(({ isHeld }) => isHeld === holds).map(keyOf));
          return chosen.every((one) => done.has(keyOf(one)));
        },
        tries: 3,
        lookWith,
      },
    },
  );
}
