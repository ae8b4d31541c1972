// Evaluates cases with the real `tofu`, and again after they are converted.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compile, CompileCache } from "@ubx/compiler";
import { execa } from "execa";
import { convertTerraform } from "../../../packages/convert/src/index.ts";
import type { Case } from "./configurations.ts";
import { hcl } from "./values.ts";

function place(...parts: string[]): string {
  const file = path.join(...parts);
  mkdirSync(path.dirname(file), { recursive: true });
  return file;
}

interface Message {
  readonly outputs?: Record<string, { readonly value: unknown }>;
  readonly diagnostic?: { readonly severity: string; readonly range?: { readonly filename: string } };
}

/** The output of each case that OpenTofu accepts, by its seed. Each is a module of one root, so that few starts are needed. */
export async function resultsOfTofu(tofu: string, home: string, cases: readonly Case[]): Promise<Map<number, unknown>> {
  for (const { seed, files } of cases)
    for (const [file, text] of Object.entries(files)) writeFileSync(place(home, `case${seed}`, file), text);
  const run = execa({ cwd: home, env: { CHECKPOINT_DISABLE: "1" }, reject: false });
  let left = cases;
  for (;;) {
    const calls = left.map(({ seed, assigned, later }) => {
      const values = Object.entries({ ...assigned, ...later }).map(([name, value]) => `${name} = ${hcl(value)}\n`);
      return `module "case${seed}" {\nsource = "./case${seed}"\n${values.join("")}}\noutput "case${seed}" { value = [module.case${seed}.o] }\n`;
    });
    for (const [index, { seed }] of left.entries())
      writeFileSync(path.join(home, `case${seed}.tf`), calls[index] ?? "");
    const got = await run(tofu, ["get", "-json"]);
    const { stdout, stderr, failed } = got.failed ? got : await run(tofu, ["apply", "-auto-approve", "-json"]);
    const messages = stdout.split("\n").flatMap((line) => (line.startsWith("{") ? [JSON.parse(line) as Message] : []));
    const outputs = messages.findLast((message) => message.outputs)?.outputs;
    if (!failed && outputs)
      return new Map(left.map(({ seed }) => [seed, (outputs[`case${seed}`]?.value as unknown[])[0]]));

    if (stderr.includes("OPENTOFU CRASH")) return withoutCrashing(tofu, home, left);
    const places = messages.map(({ diagnostic }) => (diagnostic?.severity === "error" ? diagnostic.range : undefined));
    const refused = new Set(places.flatMap((range) => /case(\d+)/.exec(range?.filename ?? "")?.[1] ?? []).map(Number));
    if (refused.size === 0) throw new Error(`tofu failed outside every case:\n${stdout}\n${stderr}`);
    for (const seed of refused) writeFileSync(path.join(home, `case${seed}.tf`), "");
    left = left.filter(({ seed }) => !refused.has(seed));
  }
}

/** A few cases make OpenTofu panic, which names no place. Halving finds them, and they count as refused. */
async function withoutCrashing(tofu: string, home: string, cases: readonly Case[]): Promise<Map<number, unknown>> {
  if (cases.length === 1) return new Map();
  const middle = Math.ceil(cases.length / 2);
  const first = await resultsOfTofu(tofu, path.join(home, "first"), cases.slice(0, middle));
  const second = await resultsOfTofu(tofu, path.join(home, "second"), cases.slice(middle));
  return new Map([...first, ...second]);
}

export interface Outcome {
  readonly notes: readonly string[];
  readonly errors: readonly string[];
  readonly value: unknown;
  readonly text: string;
}

const cache = new CompileCache();

/** Converts a case that `resultsOfTofu` has written, and evaluates the stack with the values that are given later. */
export function resultOfUbx(home: string, { seed, later }: Case): Outcome {
  const out = path.join(home, `stack${seed}`);
  const result = convertTerraform({ directory: path.join(home, `case${seed}`), out });
  if (result.kind === "refused") throw new Error(JSON.stringify(result.problems));
  for (const [file, text] of result.files) writeFileSync(place(out, file), text);
  for (const [file, from] of result.copies) copyFileSync(from, place(out, file));
  const given = place(out, "later.json");
  writeFileSync(given, JSON.stringify(later));
  const variables = { UBX_CHECKS: "cloud=off" };
  const { diagnostics, checked } = compile({ directory: out, inputFiles: [given], cache, variables });
  return {
    notes: result.notes.map(({ message }) => message),
    errors: diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message),
    value: checked?.evaluation.outputs.get("o"),
    text: [...result.files].flatMap(([file, text]) => (file === "ubx.yaml" ? [] : `# ${file}\n${text}`)).join(""),
  };
}
