// How the checks learn what an engine can do, without starting it.
import type { Expr, Program } from "./model.ts";

/** What an engine says about itself. The defaults are what ubx guarantees to a plugin that has no manifest. */
export interface EngineManifest {
  /** It deploys only the types and attributes that have this binding. By default it needs none. */
  readonly binding?: "pulumi" | "terraform";
  /** It deploys only these types, in either spelling, and the types of these packages. By default it deploys all. */
  readonly types?: readonly string[];
  /** The URL schemes of the backends that it can keep state in. By default it takes any. */
  readonly backends?: readonly string[];
  /** The keys that it cannot carry in a value. By default they are `__proto__` and `toString`. */
  readonly reserved_keys?: readonly string[];
  /** Whether its state names a resource by its logical name, which is the default, and not by its address. */
  readonly logical_names?: boolean;
  /** Whether it reads another stack from the `backend` that a `remote` names. By default it does not. */
  readonly remote_backends?: boolean;
}

/** Something that an engine cannot do. It is reported at the first of the optional fields that leads to the source. */
export interface EngineRefusal {
  /** It follows "the engine NAME cannot deploy this:". With `setting` it stands alone. */
  readonly message: string;
  readonly help?: string;
  readonly setting?: "backend" | "secrets_provider";
  readonly expr?: Expr;
  /** The names that lead to an attribute of the block at `address`. Levels may be left out. */
  readonly attribute?: readonly string[];
  /** An instance's address, a provider's, or `output.NAME`. */
  readonly address?: string;
}

/** For refusals that a manifest cannot express. It reads no state and starts no program. */
export type EngineCheck = (
  program: Program,
  settings: { readonly directory: string; readonly secretsProvider: string | undefined },
) => readonly EngineRefusal[];
