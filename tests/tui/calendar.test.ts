import { test } from 'vitest';
import { KEY, openUi } from './harness';

test('a snapshot has the calendar of its month as a tab', async () => {
  const ui = await openUi();
  ui.press(':workloads\r/billing-01\r');
  await ui.see(/› billing-01/);
  ui.press(KEY.enter);
  await ui.see('Protected since');
  ui.press(KEY.tab);
  await ui.see('TAKEN');
  ui.press(KEY.enter);
  await ui.see('Kept forever');
  ui.press(KEY.tab);
  await ui.see(/Mon +Tue[^]*●\d/);
});
