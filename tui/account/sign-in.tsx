import { useEffect, useState } from 'react';
import { isSignedOut } from '#core/accounts/signed-out';
import { heading, span } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { typeInto } from '#tui/kit/keys/edit-text';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { useObserved } from '#tui/kit/observable';
import type { ScreenLine } from '#tui/kit/theme';
import { HeadedMenu } from '#tui/kit/widgets/headed-menu';
import { indent, Lines, paragraph, typedText } from '#tui/kit/widgets/lines';
import { errorLines } from '#tui/kit/widgets/states';
import type { Accounts } from '#tui/app/accounts';
import { useProfileItems } from './profiles';
import { SignInAttempt } from './sign-in-attempt';
import { ADDRESS, WAYS } from './ways';

const KEYS = defineKeys('Signing in', {
  submit: { keys: ['enter'], label: 'Continue', hint: true },
  cancel: { keys: ['esc'], label: 'Cancel', hint: true },
});

const HIDDEN = '********';

function Questions({ attempt, onCancel }: { attempt: SignInAttempt; onCancel: () => void }) {
  const { session } = useApp();
  const { t } = session.display;
  const { width, height } = usePane();
  const { answers, asking, instructions = [], banner, error } = useObserved(attempt.state);
  const [typed, setTyped] = useState({ asking: undefined as typeof asking, text: '' });
  const initial = asking?.label === ADDRESS.label && !isSignedOut(session) ? session.origin : '';
  const text = typed.asking === asking ? typed.text : initial;
  const setText = (next: string) => setTyped({ asking, text: next });
  useEffect(() => attempt.stop, [attempt]);
  const submit = () => {
    if (asking?.isSecret) setText('');
    asking?.submit(asking.isSecret ? text : text.trim());
  };
  useKeys(
    KEYS,
    { submit: text.trim() !== '' && submit, cancel: onCancel },
    { level: 'prompt', fallback: asking && typeInto(text, setText) },
  );
  const given = attempt.way.questions
    .slice(0, answers.length)
    .map(({ label, isSecret }, at) =>
      indent([span(`${t(label)}: `, 'muted'), span(isSecret ? HIDDEN : (answers[at] ?? ''))]),
    );
  const label = asking ? `${t(asking.label)}: ` : '';
  const shown = asking?.isSecret ? '*'.repeat(text.length) : text;
  const input: ScreenLine = asking
    ? [heading(label), ...typedText(shown, width - widthOf(label) - 2)]
    : [span(t('Signing in…'), 'progress')];
  const lines = [
    indent([heading(t(attempt.way.label))]),
    ...(banner ? paragraph(banner, width, 'warning') : []),
    [],
    ...given,
    ...instructions.flatMap((part) => [[], ...paragraph(part, width)]),
    ...(instructions.length > 0 ? [[]] : []),
    indent(input),
    ...(error
      ? [[], ...errorLines(error.reword(error.message, { hint: hintOf(error) }), session.display, width)]
      : []),
  ];
  return <Lines lines={lines.slice(-height)} />;
}

/** Advice to run a command is of no use in the middle of that command's job. */
const hintOf = ({ hint }: { hint?: string }) => (hint?.includes('rsctl auth login') ? undefined : hint);

export function SignIn({ accounts }: { accounts: Accounts }) {
  const app = useApp();
  const { t } = app.session.display;
  const { width } = usePane();
  const [attempt, setAttempt] = useState<SignInAttempt>();
  const saved = useProfileItems(accounts).items.filter((item) => !item.isSignedOut);
  if (attempt) return <Questions attempt={attempt} onCancel={() => setAttempt(undefined)} />;
  const items = [
    ...WAYS.map((way) => ({
      id: way.id,
      label: t(way.label),
      note: t(way.note),
      choose: () => setAttempt(new SignInAttempt(app, accounts, way)),
    })),
    ...(isSignedOut(app.session) ? saved : []).map((item) => ({
      ...item,
      label: t('Profile {name}', { name: item.label }),
    })),
  ];
  const lead = [
    indent([heading(t('How do you sign in to Rubrik Security Cloud?'))]),
    ...paragraph(t('To look around without an account, run: rsctl --demo'), width, 'muted'),
    [],
  ];
  return <HeadedMenu head={lead} items={items} onChoose={(item) => item.choose()} />;
}
