import { expect, test } from 'vitest';
import { declaredEnums } from '#core/enums/enum';
import { DATA_VIEWS } from '#core/resources/reports/report/rows';
import { deprecatedInDocument, deprecatedInValue } from '#tests/support/deprecated';
import { hasSchema, realSchema } from '#tests/support/schema';
import { sentLog } from '#tests/support/sent-log';
import { allOperations } from './declared';
import { STILL_USED } from './deprecated-names';

async function deprecatedInUse() {
  const schema = await realSchema();
  const documents = new Set((await allOperations()).map(({ document }) => document));
  const offered = [...declaredEnums, { schemaType: 'DataViewTypeEnum', keys: [...DATA_VIEWS.values()] }];
  return new Set([
    ...[...documents].flatMap((document) => deprecatedInDocument(schema, document)),
    ...sentLog().flatMap(({ document, deprecated }) => (documents.has(document) ? deprecated : [])),
    ...offered.flatMap(({ schemaType, keys }) =>
      schemaType ? deprecatedInValue(schema.getType(schemaType), keys) : [],
    ),
  ]);
}

test.skipIf(!hasSchema)(
  'the deprecated names that we use are those listed, each with its reason',
  async () => {
    const used = await deprecatedInUse();
    expect({
      unlisted: [...used].filter((name) => !STILL_USED[name]).sort(),
      noLongerUsed: Object.keys(STILL_USED).filter((name) => !used.has(name)),
    }).toEqual({ unlisted: [], noLongerUsed: [] });
  },
);
