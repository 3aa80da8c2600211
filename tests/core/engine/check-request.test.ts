import { expect, test } from 'vitest';
import { mutation, opaque } from '#core/model';
import { checkRequest } from '#core/engine/change/check-request';

const operation = mutation('exportMssqlDatabase', { input: 'ExportMssqlDatabaseInput!' }, opaque);
const config = { recoveryPoint: {}, targetDatabaseName: 'copy', targetInstanceId: 'i' };
const check = (input) => () => checkRequest({ operation, variables: { input } });

// tsc merges the branches of `a ? known : { ...known, stray }` into the first, so this check is all that sees the key.
test('a planned request may hold only keys that the API has, at any depth', () => {
  const targetFilePaths = [{ logicalName: 'data', exportPath: 'D:', newFilenmae: 'x' }];
  expect(check({ id: 'db', config })).not.toThrow();
  expect(check({ id: 'db', config: { ...config, targetFilePaths } })).toThrow(
    'no key "newFilenmae" in input.config.targetFilePaths[0]',
  );
  expect(check({ config })).toThrow('no value for input.id');
});
