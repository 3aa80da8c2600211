import { present } from '#core/base/collections';
import { str, type Data } from '#core/model';

/** The object, identity, provider or event that a violation is about. */
export const subjectShape = {
  resourceId: str,
  resourceMetadata: {
    metadata: {
      '... on CommonAssetMetadata': { name: str },
      '... on IdentityMetadata': { displayName: str },
      '... on IdpMetadata': { domainName: str },
      '... on IdentityEventMetadata': { entityName: str, actorIdentityName: str },
    },
  },
};

export function subjectOf({ resourceMetadata, resourceId }: Data<typeof subjectShape>) {
  const about = resourceMetadata?.metadata;
  return present([about?.name, about?.displayName, about?.entityName, about?.domainName, resourceId]).find(
    Boolean,
  );
}
