import { RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { ChangeSpec } from '#core/model/action';
import { readDownloads } from './center';

/** For a request whose reply does not name its file: that is the one entry of these types that was not there before. */
export async function preparedFile(
  session: Session,
  types: readonly string[],
): Promise<Pick<ChangeSpec<{ isSuccessful?: boolean | null }>, 'outcome' | 'verify'>> {
  const entries = async (now: Session) =>
    (await readDownloads(now)).filter(({ type }) => types.includes(type ?? ''));
  const known = new Set((await entries(session)).map(({ id }) => id));
  return {
    outcome({ isSuccessful }) {
      if (!isSuccessful) throw new RsctlError('failed', 'The console did not start to prepare the file.');
      return {};
    },
    verify: {
      async shows(after) {
        const [entry, rival] = (await entries(after)).filter(({ id }) => !known.has(id));
        if (!entry?.id) return false;
        if (rival) return { message: 'Requested. Find it with: rsctl download list' };
        if (entry.status === 'FAILED')
          return new RsctlError('failed', 'The console could not make the file.');
        return {
          message: `Requested. Save it with: rsctl download save ${entry.id}`,
          data: { downloadId: entry.id },
        };
      },
      tries: 5,
      notYet: 'The file is requested, but not listed yet.',
      lookWith: 'download list',
    },
  };
}
