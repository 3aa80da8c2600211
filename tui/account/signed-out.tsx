import { Box } from 'ink';
import { span } from '#core/format/lines';
import { Pane, useApp, usePane } from '#tui/context';
import { defineKeys } from '#tui/keys/key-map';
import { useKeys } from '#tui/keys/use-keys';
import { Hints } from '#tui/shell/hints';
import { useStore } from '#tui/store';
import { Lines, paragraph } from '#tui/widgets/lines';
import { SignIn } from './sign-in';

const KEYS = defineKeys('Signed out', { quit: { keys: ['q'], label: 'Quit', hint: true } });

/** All there is until someone signs in. */
export function SignedOut() {
  const app = useApp();
  const { width, height } = usePane();
  const message = useStore(app.message);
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
