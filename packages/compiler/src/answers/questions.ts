// What is known only at plan: what to ask, and what to keep of the answers.
import type { CheckResult } from "@ubx/checker";
import {
  awaited,
  containsUnknown,
  isList,
  isMap,
  mayBeNull,
  type Answers,
  type ExprOf,
  type Instance,
  type PartialValue,
  type Program,
  type Type,
  type Value,
} from "@ubx/ir";
import { expressionsOfScope, nodesOf } from "@ubx/ir/internal";
import type { Questions } from "../api.ts";

type Known = Readonly<Record<string, Value>>;

const isKnown = (props: Readonly<Record<string, PartialValue>>): props is Known => !containsUnknown(props);
const has = (record: object | undefined, key: string): boolean => record !== undefined && Object.hasOwn(record, key);

function earlyOutputs(program: Program): ExprOf<"stack_output">[] {
  return [...nodesOf(expressionsOfScope(program))].flatMap((expr) =>
    expr.kind === "stack_output" && expr.early ? expr : [],
  );
}

function lookupsToAsk({ program, inspection }: CheckResult): Questions["lookups"] {
  const open = inspection.evaluation.instances.filter(
    ({ resource, address, props }) =>
      resource.known_at_plan && !has(program.answers?.lookups, address) && isKnown(props),
  );
  // A provider's unknown setting is a secret, which its engine reads, or else waits for one of the other lookups.
  const isConfigured = ({ providers }: Instance): boolean => providers.every(({ props }) => isKnown(props));
  return (open.some(isConfigured) ? open.filter(isConfigured) : open).flatMap(({ address, resource, props }) =>
    isKnown(props) ? { address, type: resource.type, arguments: props, attributes: resource.known_at_plan ?? [] } : [],
  );
}

export function questionsOf(checked: CheckResult | undefined): Questions {
  if (!checked?.program.answers) return { lookups: [], stacks: [], canReveal: false };
  const { program, evaluation, inspection } = checked;
  const read = earlyOutputs(program);
  const stacks = program.cross_stacks.flatMap(({ name, project, environment }) => {
    const outputs = [...new Set(read.filter(({ stack }) => stack === name).map((expr) => expr.name))];
    const env =
      outputs.length === 0 || has(program.answers?.stacks, name) ? undefined : evaluation.valueOf(environment);
    return typeof env === "string" ? { name, project, env, outputs } : [];
  });
  return { lookups: lookupsToAsk(checked), stacks, canReveal: Object.keys(inspection.evaluation.revealed).length > 0 };
}

/** Pulumi stores no null. A field that may be null, and is missing, was one. */
function withNulls(value: Value, given: Type): Value {
  const type = awaited(given);
  if (isList(value))
    return value.map((item, at) =>
      withNulls(
        item as Value,
        ("element" in type ? type.element : type.kind === "tuple" && type.elements[at]) || { kind: "any" },
      ),
    );
  if (!isMap(value) || (type.kind !== "object" && type.kind !== "map")) return value;
  const fields = new Map(type.kind === "object" ? type.fields.map((field) => [field.name, field]) : []);
  const missing = [...fields.values()]
    .filter((field) => !field.optional && mayBeNull(field.type))
    .map(({ name }) => [name, null]);
  const typeOf = (key: string): Type =>
    type.kind === "map" ? type.element : (fields.get(key)?.type ?? { kind: "any" });
  return Object.fromEntries([
    ...missing,
    ...Object.entries(value).map(([key, item]) => [key, withNulls(item as Value, typeOf(key))]),
  ]);
}

/** An answer may hold secrets among the attributes that nothing has asked for, so those are left out. */
export function answersWith(checked: CheckResult, more: Omit<Answers, "revealed">): Answers {
  const { program, inspection } = checked;
  const earlier = program.answers ?? {};
  const lookups = inspection.evaluation.instances.flatMap(({ address, resource: { known_at_plan: wanted } }) => {
    const given = wanted && has(more.lookups, address) ? more.lookups?.[address] : undefined;
    return given && wanted ? [[address, Object.fromEntries(wanted.map((name) => [name, given[name] ?? null]))]] : [];
  });
  const read = earlyOutputs(program);
  const stacks = Object.entries(more.stacks ?? {}).map(([stack, given]) => {
    const own = read.filter((expr) => expr.stack === stack && has(given, expr.name));
    return [stack, Object.fromEntries(own.map(({ name, type }) => [name, withNulls(given[name] ?? null, type)]))];
  });
  return {
    lookups: { ...earlier.lookups, ...Object.fromEntries(lookups) },
    stacks: { ...earlier.stacks, ...Object.fromEntries(stacks) },
    revealed: { ...earlier.revealed, ...inspection.evaluation.revealed },
    time: earlier.time ?? more.time,
  };
}
