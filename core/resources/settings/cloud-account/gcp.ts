import * as z from 'zod/mini';
import { usageError } from '#core/base/errors';
import { requireSecret } from '#core/engine/read/secret';
import { parseSecret } from '#core/engine/read/secret-file';
import { change, mutation, str } from '#core/model';
import { describe, untilConnected, type Kind, type Order } from './order';

const addProject = mutation(
  'addGcpCloudAccountManualAuthProject',
  { input: 'AddGcpCloudAccountManualAuthProjectInput!' },
  { cloudAccountId: str },
);
const gcpKey = z.object({ private_key: z.string() });

export const gcpFeaturesOf = (order: Order) =>
  order.features.map((featureType) => ({
    featureType,
    permissionsGroups:
      featureType === 'CLOUD_NATIVE_PROTECTION'
        ? (['BASIC', 'EXPORT_AND_RESTORE', 'FILE_LEVEL_RECOVERY'] as const)
        : (['BASIC'] as const),
  }));

export const project: Kind = {
  label: 'GCP',
  cloud: 'GCP',
  needs: ['nativeId', 'projectNumber'],
  takes: ['feature', 'secretFile'],
  asks: { secretFile: [] },
  async plan(session, order) {
    const serviceAccountJwtConfig = await requireSecret(
      session,
      order.secretFile,
      'secretFile',
      "The service account's JSON key",
    );
    if (!gcpKey.safeParse(parseSecret(serviceAccountJwtConfig)).success)
      throw usageError("--secret-file is not a service account's JSON key.");
    const input = {
      gcpProjectName: order.name,
      gcpNativeProjectId: order.nativeId,
      gcpProjectNumber: order.projectNumber,
      serviceAccountJwtConfig,
      featuresWithPermissionGroups: gcpFeaturesOf(order),
    };
    return change(addProject, { input }, { ...describe(order), verify: untilConnected('GCP', order) });
  },
};
