import { test } from 'vitest';
import { KEY, openUi } from './harness';

test("the host of a recovery is picked from the workload's own cluster", async () => {
  const ui = await openUi();
  ui.press(':workloads\r/app-01\r');
  await ui.see(/› app-01/);
  ui.press('a');
  await ui.see(/Export/);
  ui.press(KEY.down, KEY.down);
  await ui.see(/› .*Export/);
  ui.press(KEY.enter, KEY.down, 'latest', KEY.down, KEY.down, KEY.down, KEY.enter);
  await ui.see(/Choose: Host[^]*esx-lon-02/);
  await ui.seeNo('lon-ssd-01');
  ui.press(KEY.enter);
  await ui.see(/Host +esx-lon-01/);
});
