import { routesOf, type Route } from '../route';
import { APP_FLOWS } from './app-flows';
import { CLASSIFICATION } from './classification';
import { CLUSTERS } from './clusters';
import { DASHBOARDS } from './dashboards';
import { EVENTS } from './events';
import { IDENTITY_AND_AI } from './identity-and-ai';
import { INVENTORY } from './inventory';
import { PROTECTION } from './protection';
import { RADAR } from './radar';
import { REPORTS } from './reports';
import { SAAS } from './saas';
import { whereSeen } from './seen';
import { SETTINGS } from './settings';
import { TOP_LEVEL } from './top-level';

export const ROUTES: readonly Route[] = [
  TOP_LEVEL,
  DASHBOARDS,
  CLUSTERS,
  INVENTORY,
  PROTECTION,
  EVENTS,
  REPORTS,
  APP_FLOWS,
  RADAR,
  CLASSIFICATION,
  SAAS,
  IDENTITY_AND_AI,
  SETTINGS,
]
  .flatMap(routesOf)
  .map(whereSeen);
