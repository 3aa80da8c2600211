import { defineEnum } from './enum';

export const logicalOperator = defineEnum(
  'logical operator',
  { AND: {}, OR: {}, LOGICAL_OPERATOR_UNSPECIFIED: { label: 'Unspecified' } },
  'LogicalOperator',
);

export const relationship = defineEnum(
  'relationship',
  {
    AFTER: {},
    BEFORE: {},
    BETWEEN: {},
    CONTAINS: {},
    DOES_NOT_CONTAIN: {},
    EQUALS: {},
    EXISTS: {},
    GREATER_THAN: {},
    IS: {},
    IS_EMPTY: {},
    IS_NOT: {},
    IS_NOT_EMPTY: {},
    LESS_THAN: {},
    NONE_OF: {},
    NOT_EQUALS: {},
    OTHER_THAN: {},
    RELATIONSHIP_UNSPECIFIED: { label: 'Unspecified' },
  },
  'Relationship',
);

export const comparisonOperator = defineEnum('comparison operator', {
  CONTAINS: {},
  DOES_NOT_CONTAIN: {},
  EQUALS: {},
  NOT_EQUALS: {},
  GREATER_THAN: {},
  GREATER_THAN_OR_EQUALS: {},
  LESS_THAN: {},
  LESS_THAN_OR_EQUALS: {},
  IN: {},
  NOT_IN: {},
  IS: {},
  IS_NOT: {},
  IS_NULL: {},
  IS_NOT_NULL: {},
  LIKE: {},
});

export const sortOrder = defineEnum(
  'sort order',
  { ASC: { label: 'Ascending', word: 'asc' }, DESC: { label: 'Descending', word: 'desc' } },
  'SortOrder',
);
