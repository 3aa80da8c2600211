import type { Kind } from '../kind';
import { activeDirectory } from './active-directory';
import { cloudDirect } from './cloud-direct';
import { db2 } from './db2';
import { entraId } from './entra-id';
import { hana } from './hana';
import { hypervServer, scvmm } from './hyperv';
import { kubernetes } from './kubernetes';
import { m365 } from './m365';
import { mongodb, opsManager } from './mongodb';
import { mysql } from './mysql';
import { nas } from './nas';
import { nutanix, prismCentral } from './nutanix';
import { postgres } from './postgres';
import { vcenter } from './vcenter';

export const KINDS: readonly Kind[] = [
  vcenter,
  nutanix,
  prismCentral,
  scvmm,
  hypervServer,
  nas,
  cloudDirect,
  kubernetes,
  db2,
  hana,
  mongodb,
  opsManager,
  postgres,
  mysql,
  m365,
  entraId,
  activeDirectory,
];
