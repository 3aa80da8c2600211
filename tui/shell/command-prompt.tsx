import type { Resource } from '#core/model/resource';
import type { App } from '../app';
import { useApp } from '../context';
import { locationOf } from '../navigation/destination';
import { Prompt } from '../widgets/prompt';

/** Words that are not nouns. Each Ctrl chord has one, since tmux may keep the chord for itself. */
const COMMANDS = new Map<string, (app: App) => void>([
  ['dashboard', (app) => app.navigator.jump()],
  ['tray', (app) => app.navigator.push({ screen: 'tray' })],
  ['refresh', (app) => app.refresh()],
  ['redraw', (app) => app.repaint?.()],
  ['suspend', (app) => app.suspend?.()],
  ['quit', (app) => app.quit()],
]);

const SHORT_FORMS = new Map([
  ['q', 'quit'],
  ['q!', 'quit'],
  ['status', 'dashboard'],
]);

export const nounsOf = (resources: readonly Resource[]) => [
  ...resources.map(({ name, aliases, rows }) => (rows ? (aliases[0] ?? name) : name)),
  ...COMMANDS.keys(),
];

export function CommandPrompt({ onClose }: { onClose: () => void }) {
  const app = useApp();
  const suggest = (text: string) =>
    nounsOf(app.resources).filter((word) => word.startsWith(text.trim().toLowerCase()));
  const submit = (text: string) => {
    onClose();
    const command = COMMANDS.get(SHORT_FORMS.get(text) ?? text);
    if (command) command(app);
    else if (text) app.navigator.jump(locationOf(text, app.resources, app.session));
  };
  return <Prompt sign=":" suggest={suggest} onSubmit={submit} onCancel={onClose} />;
}
