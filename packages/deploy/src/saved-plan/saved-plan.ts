// The file of `plan --out`. It is a record of what was reviewed: `apply --plan` plans again, and compares.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Answers, Program } from "@ubx/ir";
import { EngineError, type Plan } from "@ubx/plugin-sdk/engine";
import * as z from "zod";
import { planJson } from "../plan-json.ts";
import type { Planned } from "../stack/make-plan.ts";
import type { PreparedStack } from "../stack/stack.ts";
import { planIn } from "./contents.ts";
import { changesDigest, isSameProgram, programDigest } from "./digests.ts";
import { isSameAsFirstRelease } from "./first-release.ts";
import type { SavedWorkspacePlan } from "./workspace-plan.ts";

/** The plan's JSON follows these fields. */
export const savedPlan = z.looseObject({
  ubx_plan: z.literal(1),
  /** It is only shown. Release 0.1 did not write it. */
  stack_name: z.string().optional(),
  env: z.string(),
  targets: z.array(z.string()),
  replace: z.array(z.string()),
  refresh: z.boolean(),
  /** The values of the inputs that are not secret. */
  inputs: z.record(z.string(), z.unknown()),
  program_sha256: z.string(),
  /** What decided the instances, in a program that has values which are known only at plan. */
  answers: z
    .object({
      lookups: z.record(z.string(), z.unknown()).optional(),
      stacks: z.record(z.string(), z.unknown()).optional(),
      time: z.string().optional(),
    })
    .optional(),
  state_fingerprint: z.string().optional(),
  seal_salt: z.string(),
  secrets_seal: z.string().optional(),
  changes_sha256: z.string(),
  /** How the changes are described. Release 0.1 did not write it. */
  changes_version: z.literal(2).optional(),
});

/** Plain JSON, which holds no secret. */
export type SavedPlan = z.infer<typeof savedPlan>;

/** A saved plan no longer says what an apply would do. */
export class StalePlanError extends EngineError {
  /** What is not as it was. */
  readonly differs: "environment" | "inputs" | "program" | "answers" | "state" | "secrets" | "changes";

  constructor(differs: StalePlanError["differs"], reason: string, help = "plan again, and review the new plan") {
    super(`the saved plan is stale: ${reason}`, `nothing was changed; ${help}`);
    this.differs = differs;
  }
}

const inputsOf = ({ inputs }: Program): SavedPlan["inputs"] =>
  Object.fromEntries(inputs.flatMap(({ name, value }) => (value === undefined ? [] : [[name, value]])));

export function savedPlanOf(
  { checked, settings }: PreparedStack,
  { plan, options, answers }: Planned,
  salt: string,
): SavedPlan {
  const { program } = checked;
  return {
    ubx_plan: 1,
    stack_name: settings.project,
    env: program.env,
    targets: [...options.targets],
    replace: [...(options.replace ?? [])],
    refresh: options.refresh ?? false,
    inputs: inputsOf(program),
    program_sha256: programDigest(program, settings.projectIsWritten),
    answers: answers && { lookups: answers.lookups, stacks: answers.stacks, time: answers.time },
    state_fingerprint: plan.stateFingerprint,
    seal_salt: salt,
    secrets_seal: plan.secretsSeal,
    changes_sha256: changesDigest(plan),
    changes_version: 2,
    ...planJson(plan),
  };
}

function parsedFile<Shape>(shape: z.ZodType<Shape>, file: string): Shape | undefined {
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** What a file is the saved plan of, in whatever version. */
export function planKind(file: string): "stack" | "workspace" | undefined {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const marks = parsedFile(z.object({ ubx_plan: z.number(), ubx_workspace_plan: z.number() }).partial(), file);
  if (marks?.ubx_workspace_plan !== undefined) return "workspace";
  return marks?.ubx_plan === undefined ? undefined : "stack";
}

/** Refuses a regular file that is neither empty nor a saved plan, of whatever version. */
export function requireRoomForPlan(file: string): void {
  const status = statSync(file, { throwIfNoEntry: false });
  if (status?.isDirectory()) throw new EngineError(`${file} is a directory`, "name a file for the plan");
  if (status?.isFile() && status.size > 0 && !planKind(file))
    throw new EngineError(
      `${file} exists and is not a saved plan, so it was not overwritten`,
      "choose another name, or delete it first",
    );
}

export function writeSavedPlan(file: string, saved: SavedPlan | SavedWorkspacePlan): void {
  requireRoomForPlan(file);
  writeFileSync(file, `${JSON.stringify(saved, null, 2)}\n`);
}

const PLAN_KINDS = {
  stack: { subject: "one stack", command: "ubx" },
  workspace: { subject: "a workspace", command: "ubx workspace" },
} as const;

/** Reads a saved plan of one kind. For a plan of the other kind, the error names the command that takes it. */
export function readPlanFile<Saved>(kind: keyof typeof PLAN_KINDS, shape: z.ZodType<Saved>, file: string): Saved {
  const help = `make one with \`${PLAN_KINDS[kind].command} plan --out FILE\``;
  if (!existsSync(file)) throw new EngineError(`there is no saved plan at ${file}`, help);
  const saved = parsedFile(shape, file);
  if (saved) return saved;
  const found = planKind(file);
  if (found === undefined || found === kind)
    throw new EngineError(`${file} is not a plan that this version of ubx saved`, help);
  const { subject, command } = PLAN_KINDS[found];
  throw new EngineError(`${file} is the plan of ${subject}`, `carry it out with \`${command} apply --plan\``);
}

export function readSavedPlan(file: string): SavedPlan {
  return readPlanFile("stack", savedPlan, file);
}

export function requireSameProgram(saved: SavedPlan, { checked: { program }, settings }: PreparedStack): void {
  if (saved.env !== program.env)
    throw new StalePlanError("environment", `it is for environment "${saved.env}", not "${program.env}"`);
  const inputs = inputsOf(program);
  const differing = Object.keys({ ...saved.inputs, ...inputs }).filter(
    (name) => !isDeepStrictEqual(saved.inputs[name], inputs[name]),
  );
  const help = "give the same inputs as to the plan, or plan again";
  if (differing.length > 0) throw new StalePlanError("inputs", `these inputs differ: ${differing.join(", ")}`, help);
  if (!isSameProgram(saved.program_sha256, program, settings.projectIsWritten))
    throw new StalePlanError("program", "the program has changed");
}

export function requireSameAnswers({ answers: saved = {} }: SavedPlan, now: Answers = {}): void {
  const differing = (
    before: Readonly<Record<string, unknown>> = {},
    after: Readonly<Record<string, unknown>> = {},
  ): string[] => Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before[key], after[key]));
  const changed = [
    ...differing(saved.lookups, now.lookups),
    ...differing(saved.stacks, now.stacks).map((name) => `@${name}`),
  ];
  if (changed.length > 0) throw new StalePlanError("answers", `${changed.join(", ")} now gives another answer`);
}

export function requireSamePlan(saved: SavedPlan, plan: Plan): void {
  if (saved.state_fingerprint !== plan.stateFingerprint) throw new StalePlanError("state", "the state has changed");
  if (saved.secrets_seal !== plan.secretsSeal)
    throw new StalePlanError("secrets", "a secret input or the key differs, or an output from another backend");
  const isSame =
    saved.changes_sha256 === changesDigest(plan) ||
    (saved.changes_version === undefined && isSameAsFirstRelease(planIn(saved), plan));
  if (!isSame) throw new StalePlanError("changes", "the list of changes differs");
}
