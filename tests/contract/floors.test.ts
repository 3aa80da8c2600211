import { expect, test } from 'vitest';
import { refusal } from '../../scripts/lint/floors';

test.for([
  ['core/engine/change/plan.ts', 'core/model/action'],
  ['core/settings/landing-page.ts', 'core/catalog/resources'],
  ['core/base/clock.ts', 'core/base/errors'],
  ['src/cli.ts', 'tui/run'],
  ['src/demo/kit/index.ts', 'core/base/clock'],
  ['commands/own.generated.ts', 'commands/own/man'],
])('%s may import %s', ([file, target]) => {
  expect(refusal(file, target)).toBeUndefined();
});

test.for([
  ['core/model/action.ts', 'core/engine/change/plan', /does not stand above engine/],
  ['core/engine/read/lookup.ts', 'core/engine/change/plan', /does not stand above change/],
  ['commands/run.ts', 'tui/run', /does not stand above tui/],
  ['tui/kit/widgets/menu.tsx', 'tui/app/context', /does not stand above app/],
  ['tui/kit/terminal/terminal.ts', 'tui/kit/widgets/lines', /does not stand above widgets/],
  ['core/base/clock.ts', 'src/cli', /does not stand above src/],
  ['src/demo/kit/index.ts', 'core/workloads/registry', /shares no logic/],
  ['src/demo/kit/index.ts', 'src/library/connect', /shares no logic/],
  ['src/demo/index.ts', 'commands/runtime', /shares no logic/],
  ['src/demo/estate/world.ts', 'src/demo/kit', /does not stand above kit/],
  ['commands/streams/pager.ts', 'commands/context', /does not stand above context/],
  ['core/catalog/resources.ts', 'commands/run', /part of core/],
  ['core/engine/read/lookup.ts', 'core/new/thing', /Give core.new a floor/],
])('%s may not import %s', ([file, target, reason]) => {
  expect(refusal(file, target)).toMatch(reason);
});
