import { expect, test } from 'vitest';
import { KEY, openUi } from './harness';

test('Enter opens folders, and a restore starts from the row under the cursor', async () => {
  const ui = await openUi();
  ui.app.navigator.push({ screen: 'view', resource: 'file', filters: { workload: 'app-01' } });
  await ui.see(/› +etc/);
  ui.press(KEY.enter);
  await ui.see(/› +nginx[^]*hosts/);
  ui.press('a');
  await ui.see('Restore');
  ui.press(KEY.enter);
  await ui.see('[Destination]');
  ui.press(KEY.up, KEY.enter);
  await ui.see('Restore /etc/nginx on app-01');
  expect(ui.server.mutations()).toEqual([]);
});
