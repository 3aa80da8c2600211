import { usageError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { Context } from './context';

/** Prints the address too, since a jump host has no browser to open. */
export async function openInConsole(
  context: Context,
  session: Session,
  route: string | undefined,
): Promise<void> {
  if (route === undefined) throw usageError('The console has no page for this.');
  const url = new URL(`${session.origin}/${route.replace(/^\//, '')}`).href;
  const tell = (message: string) => context.messages.notify({ level: 'info', message });
  await context.out.write(`${url}\n`);
  const { resolveRoute } = await import('#core/navigation/resolve');
  if (resolveRoute(url)?.route.isInferred)
    tell('This path is inferred; your console may keep the page elsewhere.');
  await context.runtime
    .openBrowser(url)
    .catch(() => tell('No browser could be opened here. Open that address yourself.'));
}
