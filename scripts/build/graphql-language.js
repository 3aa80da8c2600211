// All that graphql-request imports of graphql. The transport gives it text and its name, so it never parses or prints.
export { Kind } from 'graphql/language/kinds.mjs';

function unbundled() {
  throw new Error("graphql-request is bundled without graphql's parser");
}

export { unbundled as GraphQLError, unbundled as parse, unbundled as print };
