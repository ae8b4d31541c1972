import { definitions, isFunction } from "@ubx/stdlib";
import * as z from "zod";
import { type } from "./type.ts";
import { value } from "./value.ts";

// Every expression has a `type`, which says what in it is Pending or secret.

const literal = z.object({ kind: z.literal("literal"), type, value });

/** `input` and `local` are the enclosing stack's or module's. A `variable` is the nearest `for`'s or `render`'s. */
const name = z.object({ kind: z.enum(["input", "local", "variable"]), type, name: z.string() });

/**
 * `environment` and `default_tags` are the program's, in every module.
 * `loop_key` is `each.key` or `count.index`, and `loop_value` is `each.value`. `self` is the instance of a postcondition.
 * `plan_time` is the `time` of the program's `answers`.
 */
const context = z.object({
  kind: z.enum(["environment", "default_tags", "loop_key", "loop_value", "self", "plan_time"]),
  type,
});

/** Stands for a Pending value in a branch that must not be taken, because its result is needed before apply. It fails. */
const tooLate = z.object({ kind: z.literal("too_late"), type });

const flag = z.literal(true).optional();

/** A block's instance, or with a `for_clause` the list or map of them. When `when` is false: null, or empty. */
const instances = z.object({ kind: z.literal("instances"), type, block: z.string() });

/** An output of another stack, which is one of `cross_stacks`. An `early` one is taken from the program's `answers`. */
const stackOutput = z.object({
  kind: z.literal("stack_output"),
  type,
  stack: z.string(),
  name: z.string(),
  early: flag,
});

/** One attribute of an instance, or without `attribute` the object of them all, in ubx spelling. Null gives null. */
const read = z.object({
  kind: z.literal("read"),
  type,
  get instance(): typeof expression {
    return expression;
  },
  attribute: z.string().optional(),
  /** It waits for nothing: `attribute` is in a lookup's answer, a unit's `early`, or a module's `early_outputs`. */
  early: flag,
});

/** `list` makes a list. `template` joins its items, each of which must be text, a number or a bool. */
const sequence = z.object({
  kind: z.enum(["list", "template"]),
  type,
  get items(): z.ZodArray<typeof expression> {
    return z.array(expression);
  },
});

export const entry = z.object({
  get key(): typeof expression {
    return expression;
  },
  get value(): typeof expression {
    return expression;
  },
});

/** Keys become text. Of two equal keys the later wins. */
const object = z.object({
  kind: z.literal("object"),
  type,
  get entries(): z.ZodArray<typeof entry> {
    return z.array(entry);
  },
});

/** `target[key]`. It fails on null, and on a missing key or index; but an unset field of a `named` object is null. */
const get = z.object({
  kind: z.literal("get"),
  type,
  get target(): typeof expression {
    return expression;
  },
  get key(): typeof expression {
    return expression;
  },
});

const unary = z.object({
  kind: z.literal("unary"),
  type,
  operator: z.enum(["!", "-"]),
  get operand(): typeof expression {
    return expression;
  },
});

/**
 * Operators of one precedence, applied from the left; there is one operand more than operators.
 * `??`, `&&` and `||` evaluate only what they need. `??`, and `==` or `!=` against a literal null, look only at the top
 * of a value, so they wait for an operand only if it is itself Pending.
 */
const operation = z.object({
  kind: z.literal("operation"),
  type,
  operators: z.array(z.enum(["??", "||", "&&", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%"])),
  get operands(): z.ZodArray<typeof expression> {
    return z.array(expression);
  },
});

const conditional = z.object({
  kind: z.literal("conditional"),
  type,
  get condition(): typeof expression {
    return expression;
  },
  get when_true(): typeof expression {
    return expression;
  },
  get when_false(): typeof expression {
    return expression;
  },
});

/**
 * Walks a list by index, or a map in the order of its keys. It makes a list, or with `key` a map, in which a repeated
 * key fails unless `group` collects the values. Splats, `dynamic` blocks and `%{ for }` are lowered to it.
 * The variables of a Pending collection have Pending types.
 */
const forEach = z.object({
  kind: z.literal("for"),
  type,
  key_variable: z.string().optional(),
  value_variable: z.string(),
  get collection(): typeof expression {
    return expression;
  },
  get condition(): z.ZodOptional<typeof expression> {
    return z.optional(expression);
  },
  get key(): z.ZodOptional<typeof expression> {
    return z.optional(expression);
  },
  get value(): typeof expression {
    return expression;
  },
  group: z.boolean(),
});

/**
 * A function of `@ubx/stdlib`, or one of these, which an engine provides:
 * `try` and `can` evaluate their arguments one by one and catch failures; `sensitive` and `nonsensitive` change only
 * secrecy; `secret` takes a backend's name, a path and perhaps a field; `ephemeralasnull` gives its argument, in which
 * the nulls already stand. `timestamp`, `uuid` and `bcrypt` are unknown in a plan, and computed once during apply.
 */
const call = z.object({
  kind: z.literal("call"),
  type,
  function: z.string(),
  get arguments(): z.ZodArray<typeof expression> {
    return z.array(expression);
  },
  /** The last argument is a list of further arguments. */
  spread: z.boolean(),
  /** It waits for all that is Pending in its arguments. Otherwise it only moves Pending values about, unopened. */
  deferred: z.boolean(),
});

/**
 * Checks a value against `to` and makes it fit, as `convert` of `@ubx/stdlib` does. Pending parts are converted when
 * they arrive. With a `named` type it marks a value's way into a resource; the result is still in ubx spelling.
 */
const convert = z.object({
  kind: z.literal("convert"),
  type,
  get value(): typeof expression {
    return expression;
  },
  to: type,
});

export const fileFunction = z.enum([...definitions.keys()].filter((name) => isFunction("file", name)));

/**
 * Something read at compile time: its result is in the program's `files`, and a request that is not there fails.
 * `fileasset`, `filearchive` and `localpath` stand for the path itself, which an engine resolves against the stack's
 * directory; `localpath` leaves a URL, or a name that is no local file, as it is.
 */
const file = z.object({
  kind: z.literal("file"),
  type,
  function: fileFunction,
  /** What a relative path starts from, itself relative to the stack's directory. */
  directory: z.string(),
  /** The path, and for `fileset` the pattern. Both are Resolved. */
  get arguments(): z.ZodArray<typeof expression> {
    return z.array(expression);
  },
});

export const loweredTemplate = z.object({
  /** What `path` evaluates to. */
  path: z.string(),
  /** It sees only the variable `vars`, in which nothing is Pending any more. */
  get body(): typeof expression {
    return expression;
  },
});

/** `templatefile`. It waits for all of `variables`, then evaluates the one of `templates` that `path` names. */
const render = z.object({
  kind: z.literal("render"),
  type,
  get path(): typeof expression {
    return expression;
  },
  get variables(): typeof expression {
    return expression;
  },
  get templates(): z.ZodArray<typeof loweredTemplate> {
    return z.array(loweredTemplate);
  },
  /** Present for `templatestring`, whose `path` gives the template's own text. */
  inline: z.literal(true).optional(),
});

/** It has a name so that declaration files refer to it, rather than repeat it. */
export type ExpressionDefinition = z.ZodDiscriminatedUnion<
  [
    typeof literal,
    typeof name,
    typeof context,
    typeof tooLate,
    typeof instances,
    typeof stackOutput,
    typeof read,
    typeof sequence,
    typeof object,
    typeof get,
    typeof unary,
    typeof operation,
    typeof conditional,
    typeof forEach,
    typeof call,
    typeof convert,
    typeof file,
    typeof render,
  ],
  "kind"
>;

export const expression: ExpressionDefinition = z.discriminatedUnion("kind", [
  literal,
  name,
  context,
  tooLate,
  instances,
  stackOutput,
  read,
  sequence,
  object,
  get,
  unary,
  operation,
  conditional,
  forEach,
  call,
  convert,
  file,
  render,
]);
