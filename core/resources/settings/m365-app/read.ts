import { pagedQuery, str, type NodeOf, type Session } from '#core/model';

const apps = pagedQuery(
  'listO365Apps',
  { o365AppFilters: '[AppFilter!]!' },
  {
    appId: str,
    appType: str,
    appOwner: str,
    appAuthStatus: str,
    credsState: str,
    subscription: str,
    subscriptionId: str,
    addedAt: str,
  },
);

export type App = NodeOf<typeof apps>;

export const readApps = ({ api }: Session) => api.all(apps, { o365AppFilters: [] });
