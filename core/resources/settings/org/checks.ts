import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { defineEnum, query, str, trustingEmpty, type Session } from '#core/model';
import { given } from '../people/shared';
import { ANY_TYPE } from '../role/read';

const validateName = query('validateOrgName', { input: 'ValidateOrgNameInput!' }, { nameValidity: str });
const allowedOperations = query('allAllowedOrgAdminOperations', {}, [str]);
const assignedObjects = trustingEmpty(
  'nothing else says which objects other organizations hold',
  query(
    'allObjectsAlreadyAssignedToOrgs',
    {
      objectIdsForHierarchyTypes: '[ObjectIdsForHierarchyTypeInput!]!',
      allowedClusters: '[String!]!',
      targetOrgId: 'String',
    },
    [{ objectIds: [str] }],
  ),
);

export const signIn = defineEnum(
  'way to sign in',
  {
    INHERIT_AUTH_DOMAIN: { word: 'inherit' },
    ALLOW_AUTH_DOMAIN_CONTROL: { word: 'own' },
    LOCAL_AUTH_DOMAIN_ONLY: { word: 'local' },
  },
  'TenantAuthDomainConfig',
);

export async function checkName({ api }: Session, name: string, fullName: string): Promise<void> {
  const reply = await api.send(validateName, { input: { name, fullName } });
  const validity = given(reply?.nameValidity, 'a verdict on the name');
  if (validity === 'ALREADY_EXISTS') throw usageError(`There is already an organization "${name}".`);
  if (validity === 'ILLEGAL') throw usageError(`The console does not allow "${name}" as a name.`);
}

/** Refuses what no tenant may be given, and gives a warning for objects that another one holds. */
export async function checkGrant(
  { api }: Session,
  {
    operations,
    ids,
    allowedClusters,
    orgId,
  }: { operations: string[]; ids?: string[]; allowedClusters: string[]; orgId?: string },
): Promise<string[]> {
  if (operations.length === 0) return [];
  const allowed = present(await api.send(allowedOperations, {}));
  const barred = operations.filter((operation) => !allowed.includes(operation));
  if (barred.length > 0) throw usageError(`An organization cannot be given ${barred.join(', ')}.`);
  if (!ids) return [];
  const held = await api.send(assignedObjects, {
    objectIdsForHierarchyTypes: [{ objectIds: ids, snappableType: ANY_TYPE }],
    allowedClusters,
    targetOrgId: orgId,
  });
  const taken = present(held).flatMap(({ objectIds }) => present(objectIds));
  return taken.length > 0 ? [`Another organization holds these already: ${taken.join(', ')}`] : [];
}
