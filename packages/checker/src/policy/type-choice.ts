import { nearest, type Span } from "@ubx/diagnostics";
import type { SchemaSource, SchemaType } from "@ubx/ir";
import type { CheckContext } from "../context.ts";
import { findType } from "../resources/schema-type.ts";

export interface WrittenType {
  readonly value: string;
  readonly span: Span;
}

/** The types that a field of a rule names. */
export interface TypeChoice {
  readonly kind: "resource" | "lookup";
  /** Those that it names outright. Each must have every name that the rule reads. */
  readonly types: readonly SchemaType[];
  readonly globs: readonly RegExp[];
  /** Whether a type stands for the others that make the same object, as `aws_s3_bucket` does for `aws_s3_bucket_v2`. */
  readonly withTwins: boolean;
}

type Named = Pick<SchemaType, "name" | "terraform">;

const globPattern = (glob: string): RegExp =>
  new RegExp(
    `^${glob.replace(/\*+|[^\w]/g, (mark) => (mark.startsWith("*") ? ".*" : mark === "?" ? "." : `\\${mark}`))}$`,
  );

/** The name that a type shares with its twins. */
export const familyOf = ({ name, terraform = name }: Named): string => terraform.replace(/^aws_alb(?=_|$)/, "aws_lb");

export function matches({ types, globs, withTwins }: TypeChoice, type: Named): boolean {
  const names = [type.name, type.terraform ?? type.name, ...(withTwins ? [familyOf(type)] : [])];
  return (
    types.some((named) => named.name === type.name || (withTwins && familyOf(named) === familyOf(type))) ||
    globs.some((glob) => names.some((name) => glob.test(name)))
  );
}

/** Whether a type starts with a word that is neither a provider at hand, nor a slip of the pen for one. */
function isOfAbsentProvider(type: string, schemas: SchemaSource): boolean {
  const [prefix = ""] = type.split("_");
  const known = schemas.packages().flatMap(({ name, terraform = name }) => [name, terraform]);
  return prefix !== type && !schemas.package(prefix) && nearest(prefix, known) === undefined;
}

/** A pack, which `isShared`, may name types of a provider that only some of its stacks have. */
export function chooseTypes(
  kind: TypeChoice["kind"],
  written: readonly WrittenType[],
  { isShared, withTwins }: { readonly isShared: boolean; readonly withTwins: boolean },
  context: CheckContext,
): TypeChoice {
  const { schemas } = context.scope.session.host;
  const types: SchemaType[] = [];
  const globs: RegExp[] = [];
  for (const { value, span } of written) {
    // A policy that names a type does not use it: it is no reason to install its provider, or to warn that it is deprecated.
    const type = schemas.type(kind, value);
    if (type) types.push(type);
    else if (/[*?]/.test(value) || (isShared && isOfAbsentProvider(value, schemas))) globs.push(globPattern(value));
    else findType(kind, { kind: "Label", value, span }, context);
  }
  return { kind, types, globs, withTwins };
}
