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

const flag = z.literal(true).optional();

/**
 * A name with a space is none of the source's. `zones (early)` computes `local.zones` again from what is known before
 * apply, and a module's inputs may have such names too.
 */
export const local = z.object({
  name: z.string(),
  value: expression,
  /** The value is `nonsensitive` of secret inputs. What reads the local takes it from the program's `answers`. */
  revealed: flag,
  location,
});

/** `key` is the attribute's ubx name, or the name of a component's input. A null value means not set. */
export const prop = z.object({ key: z.string(), value: expression });

/** Steps from a resource's inputs, in ubx spelling: field names, map keys and indexes. Null is "every element". */
export const attributePath = z.array(z.union([z.string(), z.number(), z.null()]));

/** `message` never holds a secret. */
const condition = z.object({ condition: expression, message: expression });

/** A block of the same scope, perhaps with the key of one instance, and perhaps with a path into its attributes. */
const trigger = z.object({ block: z.string(), key: expression.optional(), path: attributePath });

export const lifecycle = z.object({
  prevent_destroy: expression.optional(),
  retain_on_delete: expression.optional(),
  create_before_destroy: expression.optional(),
  ignore_changes: z.array(attributePath),
  replace_on_changes: z.array(attributePath),
  /** Each must hold before the instance is made or read. */
  preconditions: z.array(condition).optional(),
  /** Each must hold afterwards, before anything that depends on the instance goes on. */
  postconditions: z.array(condition).optional(),
  /** ubx carries this out, by naming the instance in a request's `replace`. */
  replace_triggered_by: z.array(trigger).optional(),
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
   * Addresses of the scope's `providers` that serve it: at most one for a unit, one for each package for a component.
   * Inside a module, the component's providers serve the other packages.
   */
  providers: z.array(z.string()),
  /** Which instance of a provider with `for_each` serves it, and which provider fills each `slot` of its module. */
  picks: z
    .array(z.object({ provider: z.string(), key: expression.optional(), slot: z.string().optional() }))
    .optional(),
  /** Of a lookup that is asked before the plan is made: the attributes that its answer holds. */
  known_at_plan: z.array(z.string()).optional(),
  /** Of a unit: the values that the source gives to the attributes which are read `early`. */
  early: z.array(prop).optional(),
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
  /** Where the stack chooses the Terraform provider: its address and its exact version. There is no `version` then. */
  source: z.string().optional(),
  source_version: z.string().optional(),
  props: z.array(prop),
  /** As a resource's. Each key makes a provider. */
  for_each: expression.optional(),
  /** In a module: it has no settings, and stands for the provider that the component's `picks` name. */
  slot: flag,
  location,
});

export const crossStack = z.object({
  /** What follows the `@`. */
  name: z.string(),
  project: z.string(),
  environment: expression,
  /** The URL of the backend that has its state, if that is not the program's own. */
  backend: expression.optional(),
});

const scope = {
  inputs: z.array(input),
  locals: z.array(local),
  resources: z.array(resource),
  outputs: z.array(output),
  /**
   * What follows the inputs and precedes the outputs, in dependency order and otherwise as written:
   * `local.NAME`, the addresses of resources and providers, and `remote.NAME` for each of `cross_stacks`.
   * `ahead.component.NAME` says that from there on the component's outputs are read although its own turn is still to
   * come. The order then holds for each block's instances, but not for the resources inside components.
   */
  order: z.array(z.string()),
};

/** A component's directory, checked for one pattern of Pending and secret arguments. */
export const module = z.object({
  id: z.string(),
  directory: z.string(),
  ...scope,
  providers: z.array(provider).optional(),
  /** Outputs, computed again from what is known before apply. */
  early_outputs: z.array(prop).optional(),
});

export const fileResult = z.object({
  function: fileFunction,
  directory: z.string(),
  arguments: z.array(z.string()),
  /** For `fileasset`, `filearchive` and `localpath`: the path from the stack's directory, or null if it is no local file. */
  result: value,
});

/** One instance that had another address. Both are full: `component.net.unit.aws_ec2_subnet.private["a"]`. */
export const move = z.object({ from: z.string(), to: z.string() });

/** What has been found out for the plan. It holds no secret. What it lacks is unknown. */
export const answers = z.object({
  /** By the full address of each instance of a lookup that is `known_at_plan`. */
  lookups: z.record(z.string(), z.record(z.string(), value)).optional(),
  /** By the name of one of `cross_stacks`: those of its outputs that are read `early`, unless they are null. */
  stacks: z.record(z.string(), z.record(z.string(), value)).optional(),
  /** By the full address of each `revealed` local. */
  revealed: z.record(z.string(), value).optional(),
  time: z.string().optional(),
});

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
  /** Present if, and only if, the program has values that are known only at plan. */
  answers: answers.optional(),
});
