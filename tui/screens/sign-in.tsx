import { useState } from 'react';
import { accountName, jobsUnderWay } from '#tui/app/accounts';
import { accountsOf } from '#tui/account/choices';
import { Profiles } from '#tui/account/profiles';
import { SignIn } from '#tui/account/sign-in';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { goTo } from '#tui/app/go-to';
import { HeadedMenu } from '#tui/kit/widgets/headed-menu';
import { Lines, paragraph } from '#tui/kit/widgets/lines';
import type { Screen, ScreenProps } from './screen';

const NO_KEYS = defineKeys('Waiting', {});

/** It starts on Cancel. */
function Question({ text, label, onAgree }: { text: string[]; label: string; onAgree: () => void }) {
  const { navigator, session } = useApp();
  const { width } = usePane();
  const lead = [...text.flatMap((part) => paragraph(part, width)), []];
  const items = [
    { id: 'cancel', label: session.display.t('Cancel'), choose: navigator.back },
    { id: 'agree', label, choose: onAgree },
  ];
  return <HeadedMenu head={lead} items={items} onChoose={(item) => item.choose()} />;
}

function SigningOut() {
  const { t } = useApp().session.display;
  useKeys(NO_KEYS, {}, { level: 'prompt' });
  return <Lines lines={paragraph(t('Signing out…'), usePane().width, 'progress')} />;
}

function LogOut() {
  const app = useApp();
  const { t } = app.session.display;
  const [isLeaving, setLeaving] = useState(false);
  if (isLeaving) return <SigningOut />;
  const count = jobsUnderWay(app);
  const text = [
    t('Sign out of {name}?', { name: accountName(app.session) }),
    app.session.signIn.profile
      ? t("The token is revoked, and the profile's secret is deleted.")
      : t('The token is revoked.'),
    ...(count > 0 ? [t('Jobs under way ({count}) go on, but are no longer followed here.', { count })] : []),
  ];
  const logOut = () => {
    setLeaving(true);
    accountsOf(app)
      .logOut(app)
      .catch(app.complain)
      .finally(() => setLeaving(false));
  };
  return <Question text={text} label={t('Sign out')} onAgree={logOut} />;
}

/** For a pasted URL, which is in `row`, of the console of the profile in `id`. */
function OtherConsole({ location: { id: name = '', row } }: ScreenProps) {
  const app = useApp();
  const { t } = app.session.display;
  const url = String(row);
  const hosts = { other: new URL(url).host, host: new URL(app.session.origin).host };
  return (
    <Question
      text={[t('That URL is on {other}, but you are signed in to {host}.', hosts)]}
      label={t('Switch to profile {name} and open it', { name })}
      onAgree={() => void accountsOf(app).switchTo(name, (next) => goTo(next, url))}
    />
  );
}

export const signInScreen: Screen = {
  title: (_, { session }) => session.display.t('Sign in'),
  Component: () => <SignIn accounts={accountsOf(useApp())} />,
};

export const profilesScreen: Screen = {
  title: (_, { session }) => session.display.t('Profiles'),
  Component: () => <Profiles accounts={accountsOf(useApp())} />,
};

export const logoutScreen: Screen = {
  title: (_, { session }) => session.display.t('Sign out'),
  Component: LogOut,
};

export const otherConsoleScreen: Screen = {
  title: (_, { session }) => session.display.t('Switch profile'),
  Component: OtherConsole,
};
