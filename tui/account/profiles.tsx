import { grantOf } from '#core/console/auth/profile-store';
import { present } from '#core/base/collections';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { Lines } from '#tui/kit/widgets/lines';
import { Menu } from '#tui/kit/widgets/menu';
import { absentLines } from '#tui/kit/widgets/states';
import { accountName, jobsUnderWay, readProfiles, type Accounts } from '#tui/app/accounts';

/** The saved profiles, after any sign-in of this run that came from the environment. */
export function useProfileItems(accounts: Accounts) {
  const app = useApp();
  const { t } = app.session.display;
  const loaded = useLoad(readProfiles);
  const noteOf = (open: typeof app | undefined, parts: (string | undefined)[]) => {
    const count = open ? jobsUnderWay(open) : 0;
    const jobs = count > 0 ? t('{count} under way', { count }) : undefined;
    return present([open === app ? t('in use') : undefined, jobs, ...parts]).join(' · ');
  };
  const unsaved = accounts.live
    .filter(({ session }) => !session.signIn.profile)
    .map((open) => ({
      id: open.session.origin,
      label: accountName(open.session),
      note: noteOf(open, [open.session.signIn.source]),
      isSignedOut: false,
      choose: () => void accounts.switchTo(open),
    }));
  const saved = (loaded.value ?? []).map(([name, profile]) => {
    const isSignedOut = !grantOf(profile);
    const open = accounts.live.find(({ session }) => session.signIn.profile === name);
    const state = isSignedOut ? t('signed out') : profile.isReadOnly ? t('READ-ONLY') : undefined;
    return {
      id: `profile:${name}`,
      label: name,
      note: noteOf(open, [state, new URL(profile.origin).host, profile.user]),
      isSignedOut,
      choose: () => (isSignedOut ? app.navigator.push({ screen: 'sign-in' }) : void accounts.switchTo(name)),
    };
  });
  return { loaded, items: [...unsaved, ...saved] };
}

export function Profiles({ accounts }: { accounts: Accounts }) {
  const { session, navigator } = useApp();
  const { width } = usePane();
  const { loaded, items } = useProfileItems(accounts);
  if (!loaded.value) return <Lines lines={absentLines(loaded, session.display, width)} />;
  const another = {
    id: 'another',
    label: session.display.t('Sign in to another account'),
    choose: () => navigator.push({ screen: 'sign-in' }),
  };
  return <Menu items={[...items, another]} onChoose={(item) => item.choose()} />;
}
