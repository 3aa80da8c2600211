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
  await ui.see(/Path.*\/etc\/nginx/);
  expect(ui.server.mutations()).toEqual([]);
});
