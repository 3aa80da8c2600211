import { csvLines, tsvLines } from '#core/format/delimited';
import { yamlWriter } from '#core/format/yaml';
import type { DataRecord } from '#core/base/json';
import type { Format } from '../global-options';
import { toJson } from './json';

/** Turns a stream of records into text, a page at a time. */
export interface Encoder {
  page(records: DataRecord[]): string;
  /** Only called for a whole list, so that a broken-off JSON array does not parse. */
  end(): string;
  /** A record that stands alone. */
  single(record: DataRecord): string;
}

type Lines = (rows: DataRecord[string][][]) => string;

function delimited(lines: Lines, keys: string[], withHeader: boolean): Encoder {
  let header = withHeader ? lines([keys]) : '';
  const page = (records: DataRecord[]) => {
    const text = header + lines(records.map((record) => keys.map((key) => record[key] ?? null)));
    header = '';
    return text;
  };
  return { page, end: () => page([]), single: (record) => page([record]) };
}

function jsonArray(): Encoder {
  let isEmpty = true;
  return {
    page(records) {
      if (records.length === 0) return '';
      const text = `${isEmpty ? '[' : ','}${toJson(records, 2).slice(1, -2)}`;
      isEmpty = false;
      return text;
    },
    end: () => (isEmpty ? '[]\n' : '\n]\n'),
    single: (record) => `${toJson(record, 2)}\n`,
  };
}

function jsonLines(): Encoder {
  const single = (record: DataRecord) => `${toJson(record)}\n`;
  return { page: (records) => records.map(single).join(''), end: () => '', single };
}

async function yamlList(): Promise<Encoder> {
  const toYaml = await yamlWriter();
  let isEmpty = true;
  return {
    page(records) {
      isEmpty &&= records.length === 0;
      return records.length === 0 ? '' : toYaml(records);
    },
    end: () => (isEmpty ? '[]\n' : ''),
    single: toYaml,
  };
}

export async function encoderFor(format: Exclude<Format, 'table'>, keys: string[], withHeader: boolean) {
  if (format === 'json') return jsonArray();
  if (format === 'ndjson') return jsonLines();
  if (format === 'yaml') return yamlList();
  return delimited(format === 'csv' ? await csvLines() : tsvLines, keys, withHeader);
}
