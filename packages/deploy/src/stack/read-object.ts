// For `ubx import`: the engine is asked about one unit, in a program that holds nothing else of the stack than it must.
import { evaluate, isMap, type Program, type Value } from "@ubx/ir";
import { componentAhead, entriesRead, expressionsOfScope, needsByEntry, nodesOf } from "@ubx/ir/internal";
import { EngineError, type Call, type Engine, type FoundObject, type StackMeta } from "@ubx/plugin-sdk/engine";
import type { DeployEvent } from "../context.ts";
import type { StackState } from "./stack-state.ts";
import { sourceOf, type PreparedStack } from "./stack.ts";

export interface Reading {
  call<Result>(request: (engine: Engine, call: Call) => Promise<Result>): Promise<Result>;
  report(event: DeployEvent): void;
  /** Gives the stack with its real instances. */
  answer(): Promise<PreparedStack>;
}

interface Run {
  readonly stack: PreparedStack;
  readonly meta: StackMeta;
  readonly state: StackState | undefined;
}

/** The unit without its attributes, and what its provider needs. The rest may lack inputs, or read undeployed stacks. */
function programFor(address: string, whole: Program): Program {
  const resources = whole.resources.map((one) => (one.address === address ? { ...one, props: [] } : one));
  const needs = needsByEntry({ ...whole, resources });
  const kept = new Set([address]);
  for (const entry of kept) for (const need of needs.get(entry) ?? []) kept.add(need);
  const blocks = resources.filter((one) => kept.has(one.address));
  const tags = blocks.length > 1 ? whole.default_tags : null;
  for (const input of entriesRead(tags ? [tags] : [])) kept.add(input);

  const program = {
    ...whole,
    inputs: whole.inputs.flatMap((input) => (kept.has(`input.${input.name}`) ? { ...input, validations: [] } : [])),
    locals: whole.locals.filter(({ name }) => kept.has(`local.${name}`)),
    resources: blocks,
    providers: whole.providers.filter((provider) => kept.has(provider.address)),
    cross_stacks: whole.cross_stacks.filter(({ name }) => kept.has(`remote.${name}`)),
    modules: blocks.some(({ module }) => module !== undefined) ? whole.modules : [],
    order: whole.order.filter((entry) => kept.has(componentAhead(entry) ?? entry)),
    default_tags: tags,
    outputs: [],
    moves: [],
    removed: [],
  };
  return needsAnswers(program) ? program : { ...program, answers: undefined };
}

function needsAnswers(program: Program): boolean {
  const scopes = [program, ...program.modules];
  return (
    scopes.some(
      ({ locals, resources }) => locals.some((one) => one.revealed) || resources.some((one) => one.known_at_plan),
    ) ||
    [...nodesOf(scopes.flatMap(expressionsOfScope))].some(
      (expr) => expr.kind === "plan_time" || (expr.kind === "stack_output" && expr.early),
    )
  );
}

function requireInputs({ inputs }: Program, secrets: Readonly<Record<string, Value>> = {}): void {
  const unset = inputs.find(
    (one) => one.value === undefined && one.default === undefined && !Object.hasOwn(secrets, one.name),
  );
  if (unset)
    throw new EngineError(
      `the provider's settings need input "${unset.name}", which has no value`,
      `give it with --input, or in UBX_INPUT_${unset.name}`,
    );
}

/** An import into an address that state holds does nothing, and the unit would then be applied to the stored object. */
async function checkUnmanaged(address: string, { stack, state }: Run, report: Reading["report"]): Promise<void> {
  const { instances } = stack.checked.evaluation;
  const { importId, resource } = instances.find((one) => one.address === address) ?? {};
  const stored = (await state?.list()) ?? [];
  if (stored.some((one) => one.address === address))
    throw new EngineError(`state already holds ${address}`, "choose another name");
  const same = [
    ...stored.filter((one) => one.id === importId && one.address.includes(`unit.${resource?.type}.`)),
    ...instances.filter((one) => one.importId === importId && one.resource.type === resource?.type),
  ].find((one) => one.address !== address);
  // The same id may well be another object, in another region or account.
  const message = `${same?.address} has this id too. If it is the same object, destroying either unit deletes it`;
  if (same) report({ kind: "diagnostic", severity: "warning", address, message });
}

/** The unit's own attributes are the stack's default tags. Those that the object has as well need not be written. */
function withoutDefaultTags(
  found: FoundObject,
  address: string,
  whole: Program,
  report: Reading["report"],
): FoundObject {
  const attributes = new Map(Object.entries(found.attributes));
  const { props = {} } = evaluate(whole).instances.find((one) => one.address === address) ?? {};
  for (const name of ["tags", "labels"]) {
    const [defaults, own = {}] = [props[name] ?? null, attributes.get(name)];
    if (!isMap(defaults) || !isMap(own)) continue;
    const rest = Object.entries(own).filter(([key, value]) => defaults[key] !== value);
    if (rest.length > 0) attributes.set(name, Object.fromEntries(rest));
    else attributes.delete(name);
    const lacking = Object.keys(defaults).filter((key) => !Object.hasOwn(own, key));
    const message = `the object lacks these default ${name}, so it differs from its unit: ${lacking.join(", ")}`;
    if (lacking.length > 0) report({ kind: "diagnostic", severity: "warning", address, message });
  }
  return { ...found, attributes: Object.fromEntries(attributes) };
}

export async function readObject(address: string, run: Run, { call, report, answer }: Reading): Promise<FoundObject> {
  const { meta } = run;
  const { secretInputs } = sourceOf(run.stack);
  const first = programFor(address, run.stack.checked.program);
  requireInputs(first, secretInputs);
  await checkUnmanaged(address, run, report);
  const whole = (first.answers ? await answer() : run.stack).checked.program;
  const found = await call((engine, one) => {
    if (engine.readObject)
      return engine.readObject({ meta, program: programFor(address, whole), address, secretInputs }, one);
    throw new EngineError(
      `the engine "${run.stack.settings.engine}" does not support \`ubx import\``,
      "write the unit and its import block by hand",
    );
  });
  return withoutDefaultTags(found, address, whole, report);
}
