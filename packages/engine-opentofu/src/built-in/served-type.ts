import type { ObjectLookup } from "../expressions/term.ts";
import type { Schemas } from "../generated/tfplugin6.ts";
import type { Attributes } from "./values.ts";

export interface PlannedObject {
  readonly attributes: Attributes;
  /** The attributes whose change replaces the object. A dot leads to a field of one. */
  readonly replaces: readonly string[];
}

/** A step that has failed after it changed something. State takes these attributes. */
export class PartlyApplied extends Error {
  readonly attributes: Attributes;

  constructor(cause: unknown, attributes: Attributes) {
    super(cause instanceof Error ? cause.message : String(cause));
    this.attributes = attributes;
  }
}

/**
 * One resource type of the built-in provider. Values have no marks of secrecy. An error that is thrown is shown to the user.
 * `provider` has the settings of the resource's provider block.
 */
export interface ServedType {
  /** `config` is what the block sets. For a replacement, OpenTofu asks a second time, with no prior object. */
  plan(prior: Attributes | null, config: Attributes): PlannedObject | Promise<PlannedObject>;
  create(planned: Attributes, provider: Attributes): Attributes | Promise<Attributes>;
  update(planned: Attributes, provider: Attributes, prior: Attributes): Attributes | Promise<Attributes>;
  delete(prior: Attributes, provider: Attributes): unknown;
  /** Null if the object no longer exists. */
  read(stored: Attributes, provider: Attributes): Attributes | null | Promise<Attributes | null>;
  /** What `read` needs in order to find the object. */
  import(id: string): Attributes;
}

export interface Served {
  readonly schemas: Schemas;
  readonly resources: Readonly<Record<string, ServedType>>;
  readonly dataSources: Readonly<Record<string, (config: Attributes) => Promise<Attributes>>>;
  /** The schemas to which its functions convert values. */
  readonly objects: ObjectLookup;
}
