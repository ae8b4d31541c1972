import * as z from "zod";
import { expression, fileFunction } from "./expression.ts";
import { schemaSlice } from "./schema.ts";
import { type } from "./type.ts";
import { value } from "./value.ts";

/** `file` is relative to the stack's directory. Lines and columns start at 1. */
export const location = z.object({ file: z.string(), line: z.number(), column: z.number() });

export const input = z.object({
  name: z.string(),
  /** In a stack, the declared type. In a module, that type with whatever is Pending in the arguments. */
  type,
  description: z.string().optional(),
  /** Absent when the input is required. In a module it also stands in for a null argument. */
  default: value.optional(),
  /** What was given, converted to the type. Absent when nothing was, when the input is secret, and in a module. */
  value: value.optional(),
  /** An ephemeral input is sensitive too. */
  sensitive: z.boolean(),
  ephemeral: z.boolean(),
  /** They read inputs, and locals that read no resource. A message never holds a secret. */
  validations: z.array(z.object({ condition: expression, message: expression })),
  location,
});

export const local = z.object({ name: z.string(), value: expression, location });

/** `key` is the attribute's ubx name, or the name of a component's input. A null value means not set. */
export const prop = z.object({ key: z.string(), value: expression });

/** Steps from a resource's inputs, in ubx spelling: field names, map keys and indexes. Null is "every element". */
export const attributePath = z.array(z.union([z.string(), z.number(), z.null()]));

export const lifecycle = z.object({
  prevent_destroy: expression.optional(),
  retain_on_delete: expression.optional(),
  create_before_destroy: expression.optional(),
  ignore_changes: z.array(attributePath),
  replace_on_changes: z.array(attributePath),
});

export const resource = z.object({
  /** Within its stack or module: `unit.aws_ec2_vpc.main`, `data.aws_ec2_vpc.main`, `component.net`, `deploy.helm.web`. */
  address: z.string(),
  /** `deploy` and `sync` blocks are lowered to units; a Flux sync also gives `sync.flux_source.NAME`. */
  kind: z.enum(["unit", "data", "component"]),
  name: z.string(),
  /** The canonical name of one of `schema.types`. For a component it is `ubx_component`, which is not among them. */
  type: z.string(),
  type_path: z.array(z.string()),
  /** For a component of `.iac` files: the `id` of one of `modules`. */
  module: z.string().optional(),
  /** For a TypeScript component. Its props and outputs pass as they are written. */
  npm: z.object({ package: z.string(), version: z.string().optional(), class: z.string() }).optional(),
  props: z.array(prop),
  /** A `for_each` value is a map, or a list of strings. Its keys are Resolved; its values need not be. */
  for_clause: z.object({ kind: z.enum(["count", "for_each"]), value: expression }).nullable(),
  /** It is evaluated first, outside the loop. */
  when: expression.nullable(),
  /**
   * Addresses of the stack's `providers` that serve it: at most one for a unit, one for each package for a component.
   * Inside a module this is empty, and the providers are the component's.
   */
  providers: z.array(z.string()),
  /** On a component, `lifecycle` and `timeouts` reach every unit inside that does not set its own. */
  lifecycle,
  timeouts: z.object({ create: expression.optional(), update: expression.optional(), delete: expression.optional() }),
  /** The id of an existing object to adopt. It is evaluated inside the loop; null adopts nothing. */
  import_id: expression.optional(),
  /** Addresses of the blocks that `depends_on` names. */
  depends_on: z.array(z.string()),
  /** Addresses of all the blocks of `resources` that it needs: named, read, or read through locals and providers. */
  dependencies: z.array(z.string()),
  location,
});

export const output = z.object({
  name: z.string(),
  value: expression,
  description: z.string().optional(),
  /** It was marked so, or its value holds a secret. */
  sensitive: z.boolean(),
  when: expression.nullable(),
  depends_on: z.array(z.string()),
  location,
});

export const provider = z.object({
  /** `provider.aws`, or with an alias `provider.aws.east`. */
  address: z.string(),
  package: z.string(),
  alias: z.string().optional(),
  /** The constraint as written. The exact version is in `schema.packages`. */
  version: z.string().optional(),
  props: z.array(prop),
  location,
});

export const crossStack = z.object({
  /** What follows the `@`. */
  name: z.string(),
  project: z.string(),
  environment: expression,
});

const scope = {
  inputs: z.array(input),
  locals: z.array(local),
  resources: z.array(resource),
  outputs: z.array(output),
  /**
   * What follows the inputs and precedes the outputs, in dependency order and otherwise as written:
   * `local.NAME`, the addresses of resources and providers, and `remote.NAME` for each of `cross_stacks`.
   */
  order: z.array(z.string()),
};

/** A component's directory, checked for one pattern of Pending and secret arguments. */
export const module = z.object({ id: z.string(), directory: z.string(), ...scope });

export const fileResult = z.object({
  function: fileFunction,
  directory: z.string(),
  arguments: z.array(z.string()),
  /** For `fileasset`, `filearchive` and `localpath`: the path from the stack's directory, or null if it is no local file. */
  result: value,
});

/** One instance that had another address. Both are full: `component.net.unit.aws_ec2_subnet.private["a"]`. */
export const move = z.object({ from: z.string(), to: z.string() });

export const program = z.object({
  /** The project's name. */
  stack_name: z.string(),
  env: z.string(),
  engine: z.string(),
  runtime: z.string(),
  backend: z.string(),
  ...scope,
  /** A module comes after those that it uses. */
  modules: z.array(module),
  providers: z.array(provider),
  cross_stacks: z.array(crossStack),
  /** A map of text that may read the stack's inputs. Each unit that takes it says so in its own props. */
  default_tags: expression.nullable(),
  /** Chains and moves of whole blocks are already followed: each `to` is an instance that exists. */
  moves: z.array(move),
  /** Addresses to forget without deleting. One without a key covers every instance, and all inside a component. */
  removed: z.array(z.string()),
  files: z.array(fileResult),
  schema: schemaSlice,
});
