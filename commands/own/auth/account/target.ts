import { restTargetOf, type RestTarget } from '#core/console/api/rest';
import { consoleOrigin } from '#core/console/auth/sources';
import { isKind, usageError } from '#core/base/errors';
import type { Context } from '../../../context';
import { parsed } from '../../../values';

/** The console at `--url`, or else the profile's. Neither is signed in to. */
export async function publicTarget(context: Context, url: string | undefined): Promise<RestTarget> {
  if (url === undefined) {
    const session = await context.session().catch((error: unknown) => {
      const hint = 'This needs no sign-in: name the console with --url.';
      throw isKind(error, 'auth') ? error.reword(error.message, { hint }) : error;
    });
    return restTargetOf(session);
  }
  if (context.isDemo || context.options.profile !== undefined) {
    throw usageError(
      `--url and ${context.isDemo ? '--demo' : '--profile'} each name a console.`,
      'Give one.',
    );
  }
  return restTargetOf(await context.visit(parsed('--url', () => consoleOrigin(url))));
}
