// Before a plan, the engine is asked for what decides the instances, and the stack is checked again with the answers.
import type { Questions } from "@ubx/compiler";
import { hasErrors } from "@ubx/diagnostics";
import type { Answers, Expr, Program, Value } from "@ubx/ir";
import { expressionsOfScope, nodesOf } from "@ubx/ir/internal";
import { EngineError, type LookupAnswers, type LookupRequest } from "@ubx/plugin-sdk/engine";
import { isCovered } from "@ubx/plugin-sdk/rules";
import { PlanRefusedError } from "./check-plan.ts";
import { postponement, projectNearby, type Unknowns } from "./postponed.ts";
import { prepareStack, type PreparedStack } from "./stack.ts";

export interface Asking extends Unknowns {
  /** Absent if the engine has no such call. */
  readonly ask:
    ((questions: Pick<LookupRequest, "program" | "lookups" | "stacks">) => Promise<LookupAnswers>) | undefined;
  readonly time: string;
  readonly variables: Parameters<typeof prepareStack>[1];
}

export const timeOfPlan = (): string => new Date().toISOString().replace(/\.\d+/, "");

function outputsOf(
  { name, project, env, outputs }: Questions["stacks"][number],
  { stacks = {} }: LookupAnswers,
): Record<string, Value> {
  const given = Object.hasOwn(stacks, name) ? stacks[name] : undefined;
  if (!given)
    throw new EngineError(
      `~@${name}.${outputs[0]} decides what exists, but stack "${project}" is not deployed in environment "${env}"`,
      "apply that stack first. In a workspace, `ubx workspace apply` takes the stacks in order",
    );
  const secret = given.find((output) => output.secret && outputs.includes(output.name));
  if (secret) throw new EngineError(`~@${name}.${secret.name} is secret, so it cannot decide what exists`);
  return Object.fromEntries(
    given.flatMap((output) => (output.secret || output.value === undefined ? [] : [[output.name, output.value]])),
  );
}

const reads = (program: Program, test: (expr: Expr) => boolean): boolean =>
  [...nodesOf([program, ...program.modules].flatMap(expressionsOfScope))].some(test);

const usesTime = (program: Program): boolean => reads(program, ({ kind }) => kind === "plan_time");

const isAwaited = (name: string, program: Program): boolean =>
  reads(program, (expr) => expr.kind === "stack_output" && expr.early === true && expr.stack === name);

/** It gives nothing once no question is left. */
async function nextAnswers(stack: PreparedStack, asking: Asking): Promise<Omit<Answers, "revealed"> | undefined> {
  const { ask, time, undeployedStacks = [] } = asking;
  const { rest: program } = postponement(stack.checked.program, asking);
  const questions = stack.questions();
  const kept = program.resources.map(({ address }) => address);
  const lookups = questions.lookups.filter(({ address }) => isCovered(address, kept));
  const stacks = questions.stacks.filter(
    ({ name }) => !undeployedStacks.includes(projectNearby(name, program)) && isAwaited(name, program),
  );
  // An answer may depend on the time or on a secret input, so those come first.
  if (
    questions.canReveal ||
    (program.answers?.time === undefined && (usesTime(program) || lookups.length + stacks.length === 0))
  )
    return { time };
  const [first] = [
    ...lookups.map(({ address }) => address),
    ...stacks.map(({ name, outputs }) => `~@${name}.${outputs[0]}`),
  ];
  if (first === undefined) return undefined;
  if (!ask)
    throw new EngineError(
      `${first} decides what exists, and the engine "${stack.settings.engine}" cannot look it up before a plan`,
      "give the value as an input, or install a release of the plugin that has the lookup call",
    );
  const answers = await ask({ program, lookups, stacks });
  const outputs = stacks.map((question) => [question.name, outputsOf(question, answers)]);
  const missing = lookups.find(({ address }) => !Object.hasOwn(answers.lookups ?? {}, address));
  if (missing) throw new EngineError(`the engine "${stack.settings.engine}" gave no answer for ${missing.address}`);
  return { lookups: answers.lookups, stacks: Object.fromEntries(outputs), time };
}

/** The stack with its real instances. It throws a `PlanRefusedError` if a check fails on them. */
export async function withAnswers(first: PreparedStack, asking: Asking): Promise<PreparedStack> {
  let stack = first;
  for (let more; stack.checked.program.answers && (more = await nextAnswers(stack, asking));) {
    const compiled = stack.answered(more);
    const diagnostics = compiled.diagnostics.filter(
      ({ severity, data }) => severity === "error" && data?.kind !== "undecided-rule",
    );
    if (hasErrors(diagnostics)) throw new PlanRefusedError({ ...compiled, diagnostics });
    stack = await prepareStack(compiled, asking.variables);
  }
  return stack;
}
