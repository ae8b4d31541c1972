import type { ObjectLookup } from "../expressions/term.ts";
import type { Attributes } from "./values.ts";

export interface PlannedObject {
  readonly attributes: Attributes;
  /** The attributes whose change replaces the object. */
  readonly replaces: readonly string[];
}

/** One resource type of the built-in provider. Values have no marks of secrecy. An error that is thrown is shown to the user. */
export interface ServedType {
  /** `config` is what the block sets. For a replacement, OpenTofu asks a second time, with no prior object. */
  plan(prior: Attributes | null, config: Attributes): PlannedObject;
  create(planned: Attributes): Attributes | Promise<Attributes>;
  update(planned: Attributes): Attributes;
  delete(prior: Attributes): unknown;
  /** Null if the object no longer exists. */
  read(stored: Attributes): Attributes | null;
  /** What `read` needs in order to find the object. */
  import(id: string): Attributes;
}

export interface Served {
  readonly resources: Readonly<Record<string, ServedType>>;
  readonly dataSources: Readonly<Record<string, (config: Attributes) => Promise<Attributes>>>;
  /** The schemas to which its functions convert values. */
  readonly objects: ObjectLookup;
}
