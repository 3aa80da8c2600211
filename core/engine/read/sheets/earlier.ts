import * as z from 'zod/mini';
import { parseJson } from '#core/base/json';
import type { SheetRow } from './sheet';

const texts = z.union([z.string(), z.readonly(z.array(z.string()))]);

/** What a change was planned from, as the journal and a file of results keep it. */
export const originSchema = z.object({
  target: z.optional(z.string()),
  part: z.optional(z.string()),
  typed: z.record(z.string(), z.optional(z.union([texts, z.boolean()]))),
  settled: z.record(z.string(), z.nullable(texts)),
  own: z.optional(z.array(z.string())),
});

const retrySchema = z.extend(originSchema, { command: z.string() });

/** What a row of results says of the run that wrote it. */
export interface EarlierRow {
  status: string;
  job?: string;
  message?: string;
  retry?: z.infer<typeof retrySchema>;
}

export function earlierIn({ cells }: SheetRow): { earlier: EarlierRow; problem?: string } {
  const { status = '', job, message, retry: text } = cells;
  const retry = text ? retrySchema.safeParse(parseJson(text)).data : undefined;
  const earlier = { status: status.toLowerCase(), job, message, retry };
  return text && !retry ? { earlier, problem: 'its retry column is damaged.' } : { earlier };
}
