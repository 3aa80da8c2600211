import { RsctlError } from '#core/base/errors';
import { defineAction, type Session } from '#core/model';
import { perSession } from '#core/console/session';
import { SETTINGS } from '#core/settings/settings';
import { findArea } from '#core/workloads/areas';
import type { Card } from './cards';

/** All pins are one setting, so changes take turns or they would overwrite each other. */
const turns = perSession((): { last: Promise<unknown> } => ({ last: Promise.resolve() }));

async function save(session: Session, id: string, isPinned: boolean) {
  const settings = (await import('#core/settings/user-settings')).userSettings(session);
  await settings.refresh();
  // Pins that name no area of ours are the web console's, and stay.
  const others = session.display.settings.pins.filter((pin) => findArea(pin)?.id !== id);
  const pins = SETTINGS.pins.read(isPinned ? [...others, id] : others);
  if (!pins)
    throw new RsctlError('failed', 'There is no room for another pin.', { hint: 'Unpin one first.' });
  if (!(await settings.set('pins', pins))) throw new RsctlError('failed', 'The pins were not changed.');
  await settings.flush();
  return {};
}

const pinning = (isPinned: boolean, summary: string, examples: string[]) =>
  defineAction<Card>()({
    summary,
    examples,
    risk: 'reversible',
    access: 'inventory',
    refuses: ({ id, area }) =>
      area ? undefined : `only areas have pins. See them with: rsctl category list ${id}`,
    plan(_session, card) {
      if (card.isPinned === isPinned) return { unchanged: isPinned ? 'Already pinned.' : 'Not pinned.' };
      return {
        summary: `${isPinned ? 'Pin' : 'Unpin'} ${card.name}`,
        apply(session) {
          const queue = turns(session);
          const saved = queue.last.then(() => save(session, card.id, isPinned));
          queue.last = saved.catch(() => {});
          return saved;
        },
      };
    },
  });

export const pin = pinning(true, 'Add areas to the Pinned category', ['category pin vsphere aws/ec2']);
export const unpin = pinning(false, 'Take areas out of the Pinned category', [
  'category pin vsphere && rsctl category unpin vsphere',
]);
