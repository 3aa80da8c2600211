import { usageError } from '#core/errors';
import type { Session } from '#core/session';
import type { Context } from './context';

/** Prints the address too, since a jump host has no browser to open. */
export async function openInConsole(
  context: Context,
  session: Session,
  route: string | undefined,
): Promise<void> {
  if (route === undefined) throw usageError('The console has no page for this.');
  const url = new URL(`/${route}`, session.origin).href;
  await context.out.write(`${url}\n`);
  await context.runtime.openBrowser(url).catch(() => {
    context.messages.notify({
      level: 'info',
      message: 'No browser could be opened here. Open that address yourself.',
    });
  });
}
