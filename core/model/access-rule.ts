/** The console operations (such as VIEW_SLA) that something needs. It only explains: the server decides. */
export interface AccessRule {
  anyOf?: readonly string[];
  allOf?: readonly string[];
}
