import { Box } from 'ink';
import { span } from '#core/format/lines';
import { Pane, usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { Hints } from '#tui/kit/widgets/hints';
import { useObserved } from '#tui/kit/observable';
import { Lines, paragraph } from '#tui/kit/widgets/lines';
import { SignIn } from './sign-in';

const KEYS = defineKeys('Signed out', { quit: { keys: ['q'], label: 'Quit', hint: true } });

/** All there is until someone signs in. */
export function SignedOut() {
  const app = useApp();
  const { width, height } = usePane();
  const message = useObserved(app.message);
  useKeys(KEYS, { quit: app.quit }, { level: 'app' });
  const head = [
    [{ ...span(' rsctl ', 'info'), bold: true }, span(` ${app.session.display.t('Not signed in')}`)],
    [span('─'.repeat(width), 'muted')],
  ];
  const foot = message ? paragraph(message.text, width, message.tone).slice(0, 3) : [];
  const room = Math.max(1, height - head.length - foot.length - 1);
  return (
    <>
      <Lines lines={head} />
      <Box flexDirection="column" height={room} flexShrink={0} overflowY="hidden">
        <Pane height={room}>{app.accounts && <SignIn accounts={app.accounts} />}</Pane>
      </Box>
      <Lines lines={foot} />
      <Hints />
    </>
  );
}
