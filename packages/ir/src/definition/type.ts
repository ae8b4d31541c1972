import * as z from "zod";
import { value } from "./value.ts";

/** Present on a type whose value may be null. `any` and `null` always may, and never say so. */
const nullable = z.literal(true).optional();

const scalar = z.object({ kind: z.enum(["number", "int", "bool", "null", "any", "asset", "archive"]), nullable });

const string = z.object({
  kind: z.literal("string"),
  nullable,
  /** The only values that a provider accepts, where its SDK allows no others. */
  values: z.array(z.string()).optional(),
});

const collection = z.object({
  kind: z.enum(["list", "set", "map"]),
  nullable,
  get element(): typeof type {
    return type;
  },
});

/** A list whose length, and each element's own type, is known. */
const tuple = z.object({
  kind: z.literal("tuple"),
  nullable,
  get elements(): z.ZodArray<typeof type> {
    return z.array(type);
  },
});

export const objectField = z.object({
  name: z.string(),
  get type(): typeof type {
    return type;
  },
  /**
   * In the type of a value: the field may be absent, and reading it then fails.
   * In a type that is converted to: `default`, else null, is filled in when the field is absent or null.
   */
  optional: z.literal(true).optional(),
  default: value.optional(),
});

const object = z.object({
  kind: z.literal("object"),
  nullable,
  get fields(): z.ZodArray<typeof objectField> {
    return z.array(objectField);
  },
});

/** An object of a provider's schema, by its key in `schema.objects`. Values use the fields' ubx names. */
const named = z.object({ kind: z.literal("named"), nullable, name: z.string() });

/** Where a provider takes one of several types, as Kubernetes takes a number or a name for a port. */
const union = z.object({
  kind: z.literal("union"),
  nullable,
  get options(): z.ZodArray<typeof type> {
    return z.array(type);
  },
});

/** A Resolved handle on one instance of a block. Only a `read` looks inside; it is null when `when` is false. */
const instance = z.object({
  kind: z.literal("instance"),
  nullable,
  /** The block's address in its own stack or module. */
  block: z.string(),
  /** Other blocks of the same type, of which it may be an instance instead. */
  also: z.array(z.string()).optional(),
});

/**
 * A value that exists only during apply. It sits where the unknown is: a list of Pending ids is `list(pending(string))`.
 * Nothing below it is `pending` or `instance`, and `of` says whether it may be null.
 */
const pending = z.object({
  kind: z.literal("pending"),
  get of(): typeof type {
    return type;
  },
  secret: z.boolean(),
  /** A reference that it comes from, as text. */
  origin: z.string(),
  /** An ephemeral input that it is computed from. */
  ephemeral: z.string().optional(),
});

/** It has a name so that declaration files refer to it, rather than repeat it. */
export type TypeDefinition = z.ZodDiscriminatedUnion<
  [
    typeof scalar,
    typeof string,
    typeof collection,
    typeof tuple,
    typeof object,
    typeof named,
    typeof union,
    typeof instance,
    typeof pending,
  ],
  "kind"
>;

export const type: TypeDefinition = z.discriminatedUnion("kind", [
  scalar,
  string,
  collection,
  tuple,
  object,
  named,
  union,
  instance,
  pending,
]);
