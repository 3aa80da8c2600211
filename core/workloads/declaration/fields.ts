import type { Data, Shape } from '#core/console/api/shape';
import type { Session } from '#core/console/session';

type Fields = Readonly<Record<string, Shape>>;

/** The values of a workload's record that only some types have. */
export interface OwnValues {
  rbsStatus?: string | null;
  logRetention?: { duration?: number | null; unit?: string | null } | null;
  continuousRetentionSeconds?: number | null;
  cdpStatus?: string | null;
  fileIndexing?: string | null;
  hasExocompute?: boolean | null;
  protectionSetType?: string | null;
}

/** What to ask of a type's own GraphQL type. Where two types give one name to unlike fields, use an alias. */
export interface OwnFields<Live = Fields, Details = Fields, Reply = object> {
  graphqlType: string;
  /** No interface has `isRelic`, so it is asked only of the types that have it. */
  hasRelicFlag?: boolean;
  /** Asked for each row of a list. */
  live?: Live;
  /** Asked for one workload. */
  details?: Details;
  read?(reply: Reply): OwnValues;
  /** For one workload: the values that take another request. */
  lookUp?(session: Session, id: string, known: OwnValues): Promise<OwnValues>;
}

export const ownFields = <Live = unknown, Details = unknown>(
  fields: OwnFields<Live & Fields, Details & Fields, NoInfer<Data<Live> & Data<Details>>>,
) => fields as OwnFields;
