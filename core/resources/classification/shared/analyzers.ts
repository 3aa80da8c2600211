import { bool, named, pagedQuery, str } from '#core/model';

export const analyzer = {
  ...named,
  analyzerType: str,
  risk: str,
  regex: str,
  dictionary: [str],
  isInactive: bool,
};
export const analyzerGroups = pagedQuery(
  'analyzerGroups',
  {},
  { ...named, groupType: str, analyzers: [analyzer] },
);
export const customAnalyzers = pagedQuery('activeCustomAnalyzers', {}, analyzer);
