import { definePart, defineState, found, requires, stableUuid, startJob, type Context } from '../../kit';
import { locationById } from './archival-locations';

interface Call {
  input: { locationId: string; privateEndpointId: string; requestMessage?: string };
}

const storageAccountId =
  '/subscriptions/0c3a/resourceGroups/vault/providers/Microsoft.Storage/storageAccounts/vault01';

const endpoints = defineState('vault endpoints', () => [
  {
    locationId: stableUuid('archive', 'cloud-vault'),
    privateEndpointId:
      '/subscriptions/7d1f/resourceGroups/net/providers/Microsoft.Network/privateEndpoints/tokyo',
    privateEndpointConnectionStatus: 'APPROVED',
    requestMessage: '',
    isInAzure: true,
  },
]);

function endpointOf({ input: { locationId, privateEndpointId: id } }: Call, context: Context) {
  requires(context, 'EDIT_STORAGE_SETTINGS');
  return found(
    endpoints(context.world).findLast((one) => one.locationId === locationId && one.privateEndpointId === id),
    'Private endpoint',
    id,
  );
}

export default definePart({
  queries: {
    allRcvPrivateEndpointConnections({ input }: { input: string }, context) {
      requires(context, 'VIEW_STORAGE_SETTINGS');
      return endpoints(context.world)
        .filter(({ locationId }) => locationId === input)
        .map((one) => ({
          name: one.privateEndpointId.split('/').at(-1),
          storageAccountId,
          privateEndpointConnection: one,
        }));
    },
  },
  mutations: {
    createRcvPrivateEndpointApprovalRequest({ input }: Call, context) {
      requires(context, 'EDIT_STORAGE_SETTINGS');
      const { name } = locationById(context, input.locationId);
      const made = {
        ...input,
        privateEndpointConnectionStatus: 'PENDING',
        requestMessage: context.newId(),
        isInAzure: false,
      };
      endpoints(context.world).push(made);
      // Nobody creates an endpoint for the demo, so it comes by itself.
      startJob(context, {
        type: 'Configuration',
        what: `private endpoint of ${name}`,
        onSuccess: () => (made.isInAzure = true),
      });
      return { requestMessage: made.requestMessage, storageAccountId };
    },
    approveRcvPrivateEndpoint(call: Call, context) {
      const one = endpointOf(call, context);
      if (!one.isInAzure) return { success: false, errorMessage: 'NO_PENDING_PE' };
      if (one.requestMessage !== call.input.requestMessage)
        return { success: false, errorMessage: 'INVALID_REQ_MSG' };
      one.privateEndpointConnectionStatus = 'APPROVED';
      return { success: true, errorMessage: 'NO_ERR' };
    },
    removePrivateEndpointConnection(call: Call, context) {
      endpointOf(call, context).privateEndpointConnectionStatus = 'REMOVED';
      return null;
    },
  },
});
