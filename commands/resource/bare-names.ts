import { nameKey } from '#core/base/choose';
import { itemOf } from '#core/engine/read/lookup';
import type { Field } from '#core/model/field';

interface View {
  fields: Field[];
  notLiveAs?(row: unknown): string | undefined;
}

/** Watches a list that is printed without ids for rows whose names would not lead back to them. */
export class BareNames {
  private readonly states = new Set<string>();
  private readonly names = new Set<string>();
  private repeated?: string;

  /** Without their states, only a repeated name gives a replica away. */
  constructor(
    private readonly view: View,
    private readonly hasStates: boolean,
  ) {}

  note<Row>(rows: Row[]): Row[] {
    for (const row of rows) {
      const state = this.view.notLiveAs?.(row);
      if (state) this.states.add(state);
      if (this.hasStates) continue;
      const { name } = itemOf(this.view, row);
      if (this.names.has(nameKey(name))) this.repeated ??= name;
      this.names.add(nameKey(name));
    }
    return rows;
  }

  get warning(): string | undefined {
    const remedy = 'Add id to --fields.';
    if (this.states.size > 0)
      return `Some rows are not live (${[...this.states].join(', ')}), and another command takes their names for the live ones. ${remedy}`;
    return (
      this.repeated &&
      `Some rows share a name, such as "${this.repeated}", and another command takes a replica's for the live object. ${remedy}`
    );
  }
}
