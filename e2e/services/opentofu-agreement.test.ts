// Random programs run on the real `tofu`, and must give what ubx's evaluator gives.
// UBX_TEST_SEED and UBX_TEST_PROGRAMS choose another, or a longer, run.
import { isDeepStrictEqual } from "node:util";
import { beforeAll, expect, test } from "@jest/globals";
import { compile } from "@ubx/compiler";
import { createOpenTofuEngine } from "@ubx/engine-opentofu";
import { containsUnknown, evaluate, isList, Unknown, type Attributes, type PartialValue, type Program } from "@ubx/ir";
import { answeredWith } from "../support/answers.ts";
import { project } from "../support/cli.ts";
import { randomPrograms, SECRET, SHUFFLES } from "../support/random-program.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";

const seed = Number(process.env["UBX_TEST_SEED"] ?? 1);
const count = Number(process.env["UBX_TEST_PROGRAMS"] ?? 80);

/** Each start of `tofu` costs more than a program does, so this many share one stack, as its components. */
const BATCH = 25;
/** The first few run as stacks of their own all the same. */
const ALONE = 2;

/** Those of the refusals in docs/opentofu.md that these programs can meet. */
const DOCUMENTED_REFUSALS = [/normal form C/];

type Result = Record<string, unknown> | "fails";

interface Candidate {
  readonly name: string;
  readonly files: Readonly<Record<string, string>>;
  readonly outputs: readonly string[];
  readonly expected: Result;
}

const compared: { candidate: Candidate; actual: Result; printed: string; error: string }[] = [];
const refusals: string[][] = [];
const batchErrors: string[] = [];
let invalid = 0;

/** What the provider answers for a shuffle of one text. */
function shuffled(props: Attributes): Attributes | undefined {
  if (containsUnknown(props)) return undefined;
  const results = Array(props.result_count).fill(props.inputs[0]);
  return { seed: null, keepers: null, ...props, id: "-", results };
}

/** `applied`, with each part that failed taken from `planned`. */
function completed(applied: PartialValue, planned: PartialValue | undefined): PartialValue {
  if (applied instanceof Unknown) return planned === undefined ? applied : planned;
  if (!containsUnknown(applied) || planned instanceof Unknown) return applied;
  if (isList(applied)) return applied.map((item, at) => completed(item, planned?.[at]));
  return Object.fromEntries(Object.entries(applied).map(([key, item]) => [key, completed(item, planned?.[key])]));
}

/**
 * The evaluator's result, but for one difference that docs/opentofu.md states. OpenTofu is given only the Pending
 * values that a resource or an output needs, so a failure does not count where the result was known without it.
 */
function evaluated(program: Program): Result {
  // An engine that defers does not reason about unknowns, which would take it for granted that nothing fails.
  const planned = evaluate(program, { defer: ({ partial }) => partial });
  const plannedProps = new Map(planned.instances.map(({ address, props }) => [address, props]));
  const needed: PartialValue[] = [];
  const world = { secret: () => SECRET, secretInput: (input: Program["inputs"][number]) => input.default };
  const applied = evaluate(program, world, ({ resource, address, props }) => {
    if (resource.kind !== "unit") return resource.kind === "data" ? SHUFFLES.answer : undefined;
    const given = completed(props, plannedProps.get(address));
    needed.push(given);
    return shuffled(given);
  });
  const outputs = completed(Object.fromEntries(applied.outputs), Object.fromEntries(planned.outputs));
  return containsUnknown([...needed, outputs]) ? "fails" : JSON.parse(JSON.stringify(outputs));
}

/** The reasons for which the engine does not translate a program, whether the checker or the engine gives them. */
async function refusalsOf(directory: string): Promise<string[]> {
  const compiled = answeredWith(compile({ directory, engine: "opentofu" }), SHUFFLES.answer);
  const { checked, diagnostics } = compiled.answered({ time: "2000-01-01T00:00:00Z" });
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (!checked || errors.length > 0) return errors.map(({ message }) => message);
  const meta = { stackName: "demo", backendUri: "file://.ubx/state", env: "dev", stackDir: directory };
  const { signal } = new AbortController();
  const call = { report: () => undefined, interrupt: signal, kill: signal };
  return createOpenTofuEngine({})
    .compile({ meta, program: checked.program }, call)
    .then(
      () => [],
      (error) => (error.message.includes("does not support:") ? error.message.split("\n").slice(1) : [error.message]),
    );
}

/** A stack with each program as a component. Its secret inputs stay the stack's, so that they are Pending. */
function together(candidates: readonly Candidate[]): Record<string, string> {
  const blocks = candidates.flatMap(({ name, files, outputs }) => {
    const secrets = [...(files["main.iac"] ?? "").matchAll(/^input "(.*)"( \{\n.*\n sensitive = true\n.*\n\})/gm)];
    return [
      ...secrets.map(([, , body], at) => `input "${name}_${at}"${body}`),
      `component "${name}" {\n source = "./${name}"`,
      ...secrets.map(([, input], at) => ` ${input} = input.${name}_${at}`),
      "}",
      ...outputs.map((output) => `output "${name}-${output}" { value = ~component.${name}.${output} }`),
    ];
  });
  const inner = candidates.flatMap(({ name, files }) =>
    Object.entries(files).map(([file, text]) => [`${name}/${file}`, text]),
  );
  return { "main.iac": blocks.join("\n"), ...Object.fromEntries(inner) };
}

/** A batch that fails is halved, until the failure belongs to one program. */
async function deploy(candidates: readonly Candidate[]): Promise<void> {
  const alone = candidates.length === 1 ? candidates[0] : undefined;
  const stack = await onOpenTofu(alone?.files ?? together(candidates), { HUSH: SECRET });
  const { code, stdout, stderr } = await stack.run(["apply", "--yes"]);
  if (code !== 0 && !alone) {
    batchErrors.push(stderr);
    const half = candidates.length >> 1;
    await deploy(candidates.slice(0, half));
    return deploy(candidates.slice(half));
  }
  const values = code === 0 ? await outputsOf(stack) : undefined;
  for (const candidate of candidates) {
    const prefix = alone ? "" : `${candidate.name}-`;
    const actual = values && Object.fromEntries(candidate.outputs.map((name) => [name, values[prefix + name]]));
    compared.push({ candidate, actual: actual ?? "fails", printed: stdout + stderr, error: values ? "" : stderr });
  }
}

beforeAll(async () => {
  const candidates: Candidate[] = [];
  for (const [at, files] of randomPrograms(seed, count, SHUFFLES).entries()) {
    const { directory } = project(files);
    const { checked, diagnostics } = answeredWith(compile({ directory }), SHUFFLES.answer);
    if (!checked || diagnostics.some(({ severity }) => severity === "error")) {
      invalid++;
      continue;
    }
    const reasons = await refusalsOf(directory);
    const outputs = checked.program.outputs.map(({ name }) => name);
    if (reasons.length > 0) refusals.push(reasons);
    else candidates.push({ name: `p${at}`, files, outputs, expected: evaluated(checked.program) });
  }

  const shared = candidates.slice(ALONE).filter(({ expected }) => expected !== "fails");
  for (const candidate of candidates) if (!shared.includes(candidate)) await deploy([candidate]);
  for (let at = 0; at < shared.length; at += BATCH) await deploy(shared.slice(at, at + BATCH));
}, 3_600_000);

test("most random programs run to their end, so that the comparison means something", () => {
  const finished = compared.filter(({ actual }) => actual !== "fails").length;
  console.info(
    `Of ${count} programs, ${invalid} did not compile, ${refusals.length} were refused, ` +
      `${compared.length - finished} failed on tofu, and ${finished} ran to their end.`,
  );
  expect(finished).toBeGreaterThan(count / 2);
});

test("a program is refused only for a documented reason", () => {
  expect(refusals.flat().filter((reason) => !DOCUMENTED_REFUSALS.some((known) => known.test(reason)))).toEqual([]);
});

test("OpenTofu agrees with the evaluator on every input and output, and on failing", () => {
  const differing = compared.filter(({ candidate, actual }) => !isDeepStrictEqual(actual, candidate.expected));
  expect(differing.map(({ candidate: { files }, actual, error }) => ({ files, error, result: actual }))).toEqual(
    differing.map(({ candidate: { files, expected } }) => ({ files, error: "", result: expected })),
  );
  expect(batchErrors).toEqual([]);
});

test("no plan, progress line or error shows a secret", () => {
  const lines = new Set(
    [...compared.map(({ printed }) => printed), ...batchErrors].flatMap((text) => text.split("\n")),
  );
  expect([...lines].filter((line) => line.toLowerCase().includes(SECRET))).toEqual([]);
});
