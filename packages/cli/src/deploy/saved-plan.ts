// The file of `plan --out`. It is a record of what was reviewed: `apply --plan` plans again, and compares.
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { changesDigest, isSameProgram, planJson, programDigest } from "@ubx/deploy";
import type { Program } from "@ubx/ir";
import type { Plan } from "@ubx/plugin-sdk/engine";
import * as z from "zod";
import { UserError } from "../exit.ts";
import type { CompiledStack } from "../stack/compile-stack.ts";
import type { PlanOptions } from "./operations.ts";
import type { StackRun } from "./stack-run.ts";

const savedPlan = z.object({
  ubx_plan: z.literal(1),
  env: z.string(),
  targets: z.array(z.string()),
  replace: z.array(z.string()),
  refresh: z.boolean(),
  /** The values of the inputs that are not secret. */
  inputs: z.record(z.string(), z.unknown()),
  program_sha256: z.string(),
  state_fingerprint: z.string().optional(),
  seal_salt: z.string(),
  secrets_seal: z.string().optional(),
  changes_sha256: z.string(),
});

export type SavedPlan = z.infer<typeof savedPlan>;

export const newSealSalt = (): string => randomBytes(16).toString("hex");

const inputsOf = ({ inputs }: Program): SavedPlan["inputs"] =>
  Object.fromEntries(inputs.flatMap(({ name, value }) => (value === undefined ? [] : [[name, value]])));

export function savePlan(file: string, stack: CompiledStack, options: PlanOptions, plan: Plan): void {
  const { program } = stack.checked;
  const saved: SavedPlan = {
    ubx_plan: 1,
    env: program.env,
    targets: [...options.targets],
    replace: [...(options.replace ?? [])],
    refresh: options.refresh ?? false,
    inputs: inputsOf(program),
    program_sha256: programDigest(program, stack.settings.projectIsWritten),
    state_fingerprint: plan.stateFingerprint,
    seal_salt: options.sealSalt ?? "",
    secrets_seal: plan.secretsSeal,
    changes_sha256: changesDigest(plan),
  };
  writeFileSync(file, `${JSON.stringify({ ...saved, ...planJson(plan) }, null, 2)}\n`);
}

/** Without a key, a digest of a secret would let anyone test guesses at it. */
export function warnIfUnsealed({ display }: StackRun, { checked }: CompiledStack, plan: Plan): void {
  const names = [...checked.secretInputs.keys()];
  if (names.length === 0 || plan.secretsSeal !== undefined) return;
  const message = `the saved plan cannot tell whether these secret inputs change: ${names.join(", ")}. Set UBX_PASSPHRASE to have them compared`;
  display.report({ kind: "diagnostic", severity: "warning", message });
}

export function readSavedPlan(file: string): SavedPlan {
  if (!existsSync(file))
    throw new UserError(`there is no saved plan at ${file}`, "make one with `ubx plan --out FILE`");
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    return savedPlan.parse(JSON.parse(text));
  } catch {
    throw new UserError(`${file} is not a plan that this version of ubx saved`, "make one with `ubx plan --out FILE`");
  }
}

export function optionsOf({ targets, replace, refresh, seal_salt, secrets_seal }: SavedPlan): PlanOptions {
  return { targets, replace, refresh, sealSalt: seal_salt, savedSeal: secrets_seal };
}

function stale(reason: string, help = "plan again, and review the new plan"): UserError {
  return new UserError(`the saved plan is stale: ${reason}`, `nothing was changed; ${help}`);
}

export function requireSameProgram(saved: SavedPlan, stack: CompiledStack): void {
  const { program } = stack.checked;
  if (saved.env !== program.env) throw stale(`it is for environment "${saved.env}", not "${program.env}"`);
  const inputs = inputsOf(program);
  const differing = Object.keys({ ...saved.inputs, ...inputs }).filter(
    (name) => !isDeepStrictEqual(saved.inputs[name], inputs[name]),
  );
  if (differing.length > 0)
    throw stale(`these inputs differ: ${differing.join(", ")}`, "give the same inputs as to the plan, or plan again");
  if (!isSameProgram(saved.program_sha256, program, stack.settings.projectIsWritten))
    throw stale("the program has changed");
}

export function requireSamePlan(saved: SavedPlan, plan: Plan): void {
  if (saved.state_fingerprint !== plan.stateFingerprint) throw stale("the state has changed");
  if (saved.secrets_seal !== plan.secretsSeal) throw stale("a secret input or the key differs");
  if (saved.changes_sha256 !== changesDigest(plan)) throw stale("the list of changes differs");
}
