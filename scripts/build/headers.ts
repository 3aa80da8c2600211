/** graphql-request builds one for `fetch`, where we ignore it. To touch the global would load all of Node's fetch. */
export class Headers extends Map<string, string> {
  constructor(given: Record<string, string> = {}) {
    super(Object.entries(given));
  }
}
