import type { Workload } from '../base/model';

type Tag = { key: string; value: string };

const DEPARTMENTS = ['finance', 'engineering', 'sales', undefined];

/** Some workloads have no department, and two departments share one server. */
export function keyedTagsOf({ name, index }: Workload): Tag[] {
  const values = name === 'fileserver-01' ? ['finance', 'sales'] : [DEPARTMENTS[index % DEPARTMENTS.length]];
  return values.flatMap((value) => (value ? [{ key: 'department', value }] : []));
}
