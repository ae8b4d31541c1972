import { evaluate, findSecret, type Attributes, type Failure, type Instance, type Program, type World } from "@ubx/ir";

/** The attributes that the source sets to plain values, and that the provider therefore gives back. */
function writtenAttributes({ resource, props }: Instance): Attributes | undefined {
  if (resource.kind !== "unit") return undefined;
  const ignored = resource.lifecycle.ignore_changes.map(([name]) => name);
  const kept = resource.props.filter(({ key, value }) => !ignored.includes(key) && !findSecret(value.type));
  const plain = kept.map(({ key }) => [key, props[key]] as const);
  return Object.fromEntries(
    plain.flatMap(([key, value]) => (value === undefined || typeof value === "object" ? [] : [[key, value]])),
  );
}

/** The preconditions and postconditions that the source alone shows to be false, although they read attributes. */
export function conditionsFalseBySource(program: Program, world: World): Failure[] {
  const hasConditions = [program, ...program.modules].some(({ resources }) =>
    resources.some(({ lifecycle }) => lifecycle.preconditions ?? lifecycle.postconditions),
  );
  return hasConditions
    ? evaluate(program, world, writtenAttributes).failures.filter(({ kind }) => kind === "condition")
    : [];
}
