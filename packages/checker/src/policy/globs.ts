import type { Span } from "@ubx/diagnostics";
import { findField, type Program, type SchemaSource, type SchemaType } from "@ubx/ir";
import { didYouMean, fail, type CheckContext } from "../context.ts";
import { matches, type TypeChoice } from "./type-choice.ts";

/** The types that the globs match. The program's own come first, because reading a whole provider is slow. */
function* matchingTypes(choice: TypeChoice, program: Program, schemas: SchemaSource): Generator<SchemaType> {
  yield* program.schema.types.filter((type) => type.kind === choice.kind && matches(choice, type));
  for (const { name: provider } of schemas.packages()) {
    for (const name of schemas.names(choice.kind, provider)) {
      const type = choice.globs.some((glob) => glob.test(name)) && schemas.type(choice.kind, name);
      if (type && matches(choice, type)) yield type;
    }
  }
}

/** A type that lacks a name is skipped, so a name that every type lacks would switch the rule off. */
export function checkNamesUnderGlobs(
  choice: TypeChoice,
  names: ReadonlyMap<string, Span>,
  program: Program,
  context: CheckContext,
): void {
  // A type that is named outright must have every name, and says so itself.
  if (choice.globs.length === 0 || choice.types.length > 0) return;
  const { objects, host } = context.scope.session;
  const missing = new Map(names);
  const seen: SchemaType[] = [];
  for (const type of matchingTypes(choice, program, host.schemas)) {
    for (const name of missing.keys()) if (findField(objects(type.inputs), name)) missing.delete(name);
    if (missing.size === 0) return;
    seen.push(type);
  }
  // Without any type, the glob is for a provider whose schema is not here, and nothing can be said of its names.
  if (seen.length === 0) return;
  const known = new Set(seen.flatMap((type) => objects(type.inputs).fields.map(({ name }) => name)));
  for (const [name, span] of missing) {
    const message = `none of the types that this rule matches has an attribute "${name}" that can be set`;
    fail(context, "unknown-policy-name", span, message, didYouMean(name, known));
  }
}
