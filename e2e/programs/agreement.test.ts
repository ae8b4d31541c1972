// UBX_TEST_SEED and UBX_TEST_PROGRAMS choose another, or a longer, run.
import { beforeAll, expect, test } from "@jest/globals";
import { type Attributes, evaluate, type Instance, type Program } from "@ubx/ir";
import { answeredWith } from "../support/answers.ts";
import { Batch, type Generated, type Outcome } from "../support/programs.ts";
import { QUEUES, randomPrograms, SECRET } from "../support/random-program.ts";

const seed = Number(process.env["UBX_TEST_SEED"] ?? 1);
const numRuns = Number(process.env["UBX_TEST_PROGRAMS"] ?? 80);

const batch = new Batch();
const refusals: string[] = [];
let outcomes: readonly Outcome[] = [];

beforeAll(async () => {
  const calls = { "aws:index/getAvailabilityZones:getAvailabilityZones": { zoneIds: QUEUES.answer.zone_ids } };
  for (const files of randomPrograms(seed, numRuns)) {
    const added = batch.add({ files, variables: { HUSH: SECRET }, calls });
    if (Array.isArray(added)) refusals.push(...added.map((error) => [error, ...Object.values(files)].join("\n\n")));
  }
  outcomes = await batch.execute();
}, 600_000);

/** What the mocks answer, in ubx spelling. */
function attributesOf(program: Program, { resource, logicalName, props }: Instance): Attributes | undefined {
  if (resource.kind === "data") return QUEUES.answer;
  const type = program.schema.types.find(({ name, kind }) => name === resource.type && kind === "resource");
  if (!type) return undefined;
  const unset = program.schema.objects[type.outputs]?.fields.map(({ name }) => [name, null]) ?? [];
  return { ...Object.fromEntries(unset), id: `${logicalName}-id`, arn: `${logicalName}-arn`, ...props };
}

/** Pulumi keeps neither a null field nor the key `__proto__`. */
function stored(value: unknown, rename = (key: string) => key): unknown {
  if (Array.isArray(value)) return value.map((item) => stored(item, rename));
  if (typeof value !== "object" || value === null) return value === 0 ? 0 : value;
  const kept = Object.entries(value).filter(([key, item]) => item !== null && key !== "__proto__");
  return Object.fromEntries(
    kept.map(([key, item]) => [rename(key), stored(item, key === "tags" ? undefined : rename)]),
  );
}

const camelCase = (key: string): string => key.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

function expected({ compilation }: Generated): unknown {
  const { program } = answeredWith(compilation, QUEUES.answer).checked;
  const world = { secret: () => SECRET, secretInput: (input: Program["inputs"][number]) => input.default };
  const { failures, instances, outputs } = evaluate(program, world, (instance) => attributesOf(program, instance));
  if (failures.length > 0) return "fails";
  const units = instances.filter(({ resource }) => resource.kind === "unit");
  return {
    resources: Object.fromEntries(units.map(({ logicalName, props }) => [logicalName, stored(props, camelCase)])),
    outputs: stored(Object.fromEntries(outputs)),
  };
}

function actual({ error, resources, outputs }: Outcome): unknown {
  if (error !== undefined) return "fails";
  const units = resources.filter(({ type }) => type.startsWith("aws:"));
  return { resources: Object.fromEntries(units.map(({ name, inputs }) => [name, inputs])), outputs: stored(outputs) };
}

const runs = () =>
  outcomes.flatMap((outcome, index) =>
    batch.generated.slice(index, index + 1).map((generated) => ({ generated, outcome })),
  );

const about = ({ scenario, files }: Generated, { error }: Outcome): string =>
  [...Object.values(scenario.files ?? {}), files.get("index.ts"), error].join("\n\n");

test("most random programs compile and run to their end, so that the comparison means something", () => {
  expect(outcomes.filter(({ error }) => error === undefined).length).toBeGreaterThan(numRuns / 2);
});

test("whatever is known before apply may decide what exists, and has the value that it has elsewhere", () => {
  expect(refusals.filter((error) => /^(pending-not-allowed|dependency-cycle)/.test(error))).toEqual([]);
  const verdicts = outcomes.flatMap(({ outputs }) =>
    Object.entries(outputs).filter(([name]) => name.startsWith("agrees_")),
  );
  expect(verdicts.length).toBeGreaterThan(numRuns / 8);
  expect(verdicts.filter(([, agrees]) => agrees !== true)).toEqual([]);
  expect(batch.generated.filter(({ files }) => files.get("index.ts").includes("await aws.")).length).toBeGreaterThan(
    numRuns / 20,
  );
});

test("the executed TypeScript agrees with the evaluator on every input and output, and on failing", () => {
  for (const { generated, outcome } of runs()) {
    const program = about(generated, outcome);
    expect({ result: actual(outcome), program }).toEqual({ result: expected(generated), program });
  }
});

test("a secret reaches only inputs and outputs that are secret, and no error", () => {
  const leaks = (values: Record<string, unknown>, secret: readonly string[]) =>
    Object.keys(values).filter(
      (key) => !secret.includes(key) && JSON.stringify(values[key]).toLowerCase().includes(SECRET),
    );
  for (const { generated, outcome } of runs()) {
    const found = [
      ...outcome.resources.flatMap(({ inputs, secret }) => leaks(inputs, secret)),
      ...leaks({ ...outcome.outputs, "the error": outcome.error ?? "" }, outcome.secretOutputs),
    ];
    expect(found.length === 0 ? "" : `${found.join(", ")} in\n${about(generated, outcome)}`).toBe("");
  }
});

test("every random program passes tsc --strict", async () => {
  expect(await batch.typeProblems()).toEqual([]);
}, 600_000);
