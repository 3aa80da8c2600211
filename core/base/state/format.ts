import * as z from 'zod/mini';

/** What a kind of stored JSON file holds, beside its `version`. */
export interface FileFormat {
  /** Raise it only together with a schema that still takes every earlier one. */
  version: number;
  schema: z.ZodMiniType;
}

export type Checked<T> = { content: T } | { problem: string; isNewer?: true };

const versioned = z.looseObject({ version: z.number() });

/** The content comes back as it was stored, not as zod copies it, so unknown keys and their order are kept. */
export function checkStored<T>({ version: newest, schema }: FileFormat, json: unknown): Checked<T> {
  const [flaw] = versioned.safeParse(json).error?.issues ?? [];
  if (flaw) return { problem: `it is damaged (${flaw.path[0] ? 'no format version' : 'not a JSON object'})` };
  const { version, ...content } = json as z.infer<typeof versioned>;
  if (version > newest) return { problem: 'a newer rsctl wrote it', isNewer: true };
  const [issue] = schema.safeParse(content).error?.issues ?? [];
  if (issue) return { problem: `it is damaged (unexpected content at ${issue.path.join('.')})` };
  return { content: content as T };
}

export const storedText = ({ version }: FileFormat, content: object) =>
  `${JSON.stringify({ version, ...content })}\n`;
