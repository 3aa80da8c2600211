import * as activity from './activity';
import * as agent from './agent';
import * as audit from './audit';
import * as calendar from './calendar';
import * as cdp from './cdp';
import * as cluster from './cluster';
import * as clusterSetup from './cluster-setup';
import * as condition from './condition';
import * as download from './download';
import * as identity from './identity';
import * as inventory from './inventory';
import * as mount from './mount';
import * as operation from './operation';
import * as policy from './policy';
import * as protection from './protection';
import * as replication from './replication';
import * as role from './role';
import * as sla from './sla';
import * as snapshot from './snapshot';
import * as status from './status';
import * as storage from './storage';
import * as threat from './threat';
import * as upgrade from './upgrade';
import * as vaultRegion from './vault-region';

/**
 * The console's vocabulary, which `rsctl enum` lists by name. Any other enum stands with the code that owns it.
 * A noun imports only the topics that it needs.
 */
export const TOPICS: object[] = [
  activity,
  agent,
  audit,
  calendar,
  cdp,
  cluster,
  clusterSetup,
  condition,
  download,
  identity,
  inventory,
  mount,
  operation,
  policy,
  protection,
  replication,
  role,
  sla,
  snapshot,
  status,
  storage,
  threat,
  upgrade,
  vaultRegion,
];
