/** Keys that move the cursor or work everywhere, and those that habit ties to one verb. */
const KEPT = 'jkgGqoxRSHUJybrm';
const SPARE = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789';

/** For each item the letter that it asks for, or else a free one, from its words if it can be. A long menu runs out. */
export function lettersFor(
  items: readonly { id: string; label: string; letter?: string }[],
  inUse: readonly string[] = [],
): (string | undefined)[] {
  const taken = new Set(inUse);
  const take = (letter?: string) => (letter && !taken.has(letter) && taken.add(letter) ? letter : undefined);
  const asked = items.map(({ letter }) => take(letter));
  return items.map(({ id, label }, at) => {
    // The verb of `noun verb` goes first.
    const own = (id.includes(' ') ? id.split(' ').reverse().join('') : label + id)
      .toLowerCase()
      .replace(/[^a-z]/g, '');
    const wishes = `${own.charAt(0)}${own.charAt(0).toUpperCase()}${own}${SPARE}`.split('');
    return asked[at] ?? take(wishes.find((letter) => !KEPT.includes(letter) && !taken.has(letter)));
  });
}
