import { test } from 'vitest';
import { openUi } from './harness';

test('a room that the account has not licensed says so', async () => {
  const ui = await openUi({ unlicensed: ['app-flows'] });
  ui.press(':recovery\r');
  await ui.see('This account has no license for App flows.');
});
