import { useState } from 'react';
import { readIdentity } from '#core/accounts/identity';
import { present } from '#core/base/collections';
import { span, textOf, type Tone } from '#core/format/lines';
import { truncate, widthOf } from '#core/format/width';
import { ROOMS } from '#core/access/rooms';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { POLL } from '#tui/kit/data/use-polling';
import { roomAt } from '#tui/navigation/rooms';
import { SCREENS } from '#tui/screens/registry';
import { useObserved } from '#tui/kit/observable';
import type { ScreenLine } from '#tui/kit/theme';
import { Lines, spread } from '#tui/kit/widgets/lines';
import { useLicenseBanner } from './license-banner';

const LONGEST_CRUMB = 40;

const badge = (text: string, tone: Tone): ScreenLine => [
  { ...span(` ${text} `, tone), inverse: true, bold: true },
  { text: ' ' },
];

/** The path to this screen, set into a rule. The oldest steps give way. */
function crumbLine(titles: readonly string[], width: number): ScreenLine {
  const steps = titles.map((title) => truncate(title, LONGEST_CRUMB));
  const last = { ...span(steps.pop() ?? ''), bold: true };
  const lineOf = (from: number): ScreenLine => [
    span(`─ ${[...(from > 0 ? ['…'] : []), ...steps.slice(from), ''].join(' › ')}`, 'muted'),
    last,
  ];
  let from = 0;
  while (from < steps.length && widthOf(textOf(lineOf(from))) >= width) from++;
  const line = lineOf(from);
  return [...line, span(` ${'─'.repeat(Math.max(0, width - widthOf(textOf(line)) - 1))}`, 'muted')];
}

export function Header() {
  const app = useApp();
  const { session, resources } = app;
  const { t } = session.display;
  const { width } = usePane();
  const locations = useObserved(app.navigator.stack).map((visit) => visit.location);
  // Who is signed in does not change, so it is only asked for until it is known.
  const [isKnown, setKnown] = useState(false);
  const { value: identity } = useLoad(readIdentity, isKnown ? undefined : POLL.normal);
  if (identity && !isKnown) setKnown(true);

  const banner = useLicenseBanner();

  const room = roomAt(locations, resources);
  const account = identity?.account ?? new URL(session.origin).host;
  const { profile, org } = session.signIn;
  const who = present([profile === account ? undefined : profile, account, org?.name, identity?.user]);
  const left = [
    { text: ' rsctl ', tone: 'info' as const, bold: true },
    ...(session.label ? badge(session.label, 'warning') : []),
    ...(session.readOnly ? badge(t('READ-ONLY'), 'info') : []),
    span(` ${who.join(' · ')}`),
  ];
  // On a narrow terminal the room goes, never the badges.
  const right = width >= 60 ? [span(`  ${t(ROOMS[room])} `, 'info')] : [];
  const titles = locations.map(
    (location) => location.title ?? SCREENS[location.screen]?.title(location, app) ?? '',
  );
  const notice = width >= 70 ? banner : [];
  const crumbs = [...crumbLine(titles, width - widthOf(textOf(notice))), ...notice];
  return <Lines lines={[spread(left, right, width), crumbs]} />;
}
