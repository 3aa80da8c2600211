import { useCallback, useMemo, useState } from 'react';
import { span } from '#core/format/lines';
import { fit, widthOf } from '#core/format/width';
import type { Session } from '#core/console/session';
import { readProfiles } from '#tui/app/accounts';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { typeInto } from '#tui/kit/keys/edit-text';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { Lines, selectable, typedText } from '#tui/kit/widgets/lines';
import { chordEntries, entriesOf, isComplete, nameEntry, runText, suggest } from './entries';

const KEYS = defineKeys('Palette', {
  submit: { keys: ['enter'], label: 'Go', hint: true },
  complete: { keys: ['tab'], label: 'Complete', hint: true },
  down: { keys: ['down', 'ctrl-n'], label: 'Next', hint: true },
  up: { keys: ['up', 'ctrl-p'], label: 'Previous' },
  cancel: { keys: ['esc'], label: 'Cancel', hint: true },
});

/** The line after `:`, under `rows` lines of what it could mean. The marked one is what Enter runs. */
export function Palette({ rows, onClose }: { rows: number; onClose: () => void }) {
  const app = useApp();
  const { width } = usePane();
  const [{ text, picked }, setState] = useState<{ text: string; picked?: number }>({ text: '' });
  const [chords] = useState(() => chordEntries(app.keys.layers.get(), app));
  const { value: profiles } = useLoad(
    useCallback(async (session: Session) => (app.accounts ? readProfiles(session) : []), [app]),
  );
  const entries = useMemo(
    () => [...entriesOf(app, profiles?.map(([name]) => name) ?? []), ...chords],
    [app, profiles, chords],
  );
  const typed = text.trim();
  const mayBeName = typed !== '' && !isComplete(typed, app) && !entries.some((entry) => entry.text === typed);
  const guesses = suggest(typed, entries, Math.max(1, rows - (mayBeName ? 2 : 1)));
  const shown = mayBeName ? [...guesses, nameEntry(typed, app)] : guesses;
  const [best] = shown;
  const isGuess = typed !== '' && !isComplete(typed, app) && !best?.isExacting;
  const at = picked ?? (isGuess || best?.text === typed ? 0 : -1);
  const chosen = shown[at];
  const completion = chosen ?? best;
  const pick = (to: number) => best && (() => setState({ text, picked: (to + shown.length) % shown.length }));
  const submit = () => {
    onClose();
    if (chosen?.run) chosen.run();
    else runText(app, chosen?.text ?? typed);
  };
  useKeys(
    KEYS,
    {
      submit,
      complete: completion && (() => setState({ text: completion.text })),
      down: pick(at + 1),
      up: pick(Math.max(0, at) - 1),
      cancel: onClose,
    },
    { level: 'prompt', fallback: typeInto(text, (next) => setState({ text: next })) },
  );
  const column = Math.max(22, ...shown.map((entry) => widthOf(entry.text) + 2));
  const list = shown.map((entry) =>
    selectable([span(fit(entry.text, column), 'info'), span(entry.note, 'muted')], entry === chosen, width),
  );
  return (
    <>
      <Lines lines={[[span('─'.repeat(width), 'muted')], ...list]} height={rows} />
      <Lines lines={[[{ text: ' :', tone: 'info', bold: true }, ...typedText(text, width - 3)]]} />
    </>
  );
}
