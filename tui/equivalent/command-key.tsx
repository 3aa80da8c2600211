import { commandLine } from '#core/engine/show/command';
import type { App } from '#tui/app/app';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { equivalentOf } from './equivalent';

const KEYS = defineKeys('Command', {
  show: { keys: ['!'], label: 'Command', hint: true },
  // A text field takes `!` as text.
  showWhileTyping: { keys: ['ctrl-y'], label: 'Command, while typing' },
});

/** Shows and copies the command that does what the screen does. */
export function showCommand(app: App): void {
  if (app.navigator.current.screen === 'command') return app.navigator.back();
  const equivalent = equivalentOf(app);
  if (!equivalent) return app.say(app.session.display.t('No command does what this screen does.'), 'muted');
  app.navigator.push({ screen: 'command', row: equivalent });
  app.copy(commandLine(equivalent.argv));
}

export function CommandKey() {
  const app = useApp();
  const show = () => showCommand(app);
  useKeys(KEYS, { show, showWhileTyping: show }, { level: 'beneath' });
  return null;
}
