// The small providers on the Pulumi engine, held against the real ones under plain `tofu`.
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { project, type Project } from "../support/cli.ts";
import { brief, deployable } from "../support/deploy.ts";
import { oracle } from "./small/oracle.ts";
import { FILES, finishFiles, lookups, units, withOutputs } from "./small/stacks.ts";
import { startWeb, type Web } from "./small/web.ts";
import { refusalOf, refusedCases } from "./small/refused.ts";
import { outputsOf } from "./support/opentofu.ts";
import { SETUP_TIMEOUT } from "./support/programs.ts";

let web: Web;
beforeAll(async () => {
  web = await startWeb();
}, SETUP_TIMEOUT);
afterAll(() => web.stop());

/** The values that are random, or tell the time of the run. Only their form can be compared. */
const VARYING: readonly (readonly [block: RegExp, attribute: string, form: RegExp])[] = [
  [/^unit_terraform_data/, "id", /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/],
  [/^unit_null_resource/, "id", /^\d{1,19}$/],
  [/^unit_time_sleep/, "id", /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/],
  [/^data_null_data_source/, "random", /^\d{1,19}$/],
];

function comparable(outputs: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(outputs).map(([name, json]) => {
      // On Pulumi, a whole block of any provider leaves out the attributes that are not set. A null within a value stays.
      const keepsNull = (key: string): boolean =>
        name.startsWith("unit_terraform_data") && !/^(input|output|triggers_replace)$/.test(key);
      const attributes = JSON.parse(String(json), (key, value) => (keepsNull(key) ? value : (value ?? undefined)));
      for (const [block, attribute, form] of VARYING)
        if (block.test(name)) attributes[attribute] = attributes[attribute].replace(form, "varies");
      return [name, attributes];
    }),
  );
}

/** The mode and the bytes of everything under `out/`. */
function written(folder: Project): Record<string, unknown> {
  return Object.fromEntries(
    readdirSync(folder.path("out"), { recursive: true, encoding: "utf8" }).map((name) => {
      const status = statSync(folder.path(`out/${name}`));
      return [name, [status.mode.toString(8), status.isFile() && readFileSync(folder.path(`out/${name}`), "base64")]];
    }),
  );
}

test("every type gives the real provider's values, steps and files, through create, change, drift and destroy", async () => {
  const files = { ...FILES, ...web.files };
  const [real, ours] = await Promise.all([oracle(files, web.proxyVariables), deployable(files)]);
  const options = { env: web.proxyVariables };
  async function expectSame(source: string): Promise<string[]> {
    ours.write({ "main.iac": withOutputs(source) });
    const [expected, changes] = await Promise.all([
      real.apply(withOutputs(source)),
      ours.changes(["apply", "--yes", "--refresh"], options),
    ]);
    expect(comparable(await outputsOf(ours))).toEqual(comparable(expected.outputs));
    expect(brief(changes).sort()).toEqual(expected.steps.sort());
    expect(written(ours)).toEqual(written(real));
    return expected.steps;
  }

  for (const side of [real, ours]) finishFiles(side);
  await expectSame(lookups(web) + units((before) => before));
  await ours.succeed(["validate", "--compile"]);

  for (const side of [real, ours]) {
    side.write({ "out/edited": "theirs", "shared/more.txt": "more" });
    rmSync(side.path("out/private/key"));
  }
  expect(await expectSame(units((_, after) => after))).toEqual(
    expect.arrayContaining([
      "update unit.terraform_data.updated",
      "replace unit.local_file.content",
      "create unit.local_file.edited",
      "create unit.time_rotating.due",
      "update unit.terraform_data.reads_archive",
    ]),
  );
  await ours.succeed(["plan", "--no-refresh", "--detailed-exitcode"]);

  await Promise.all([real.apply(""), ours.succeed(["destroy", "--yes"])]);
  expect(written(ours)).toEqual(written(real));
}, 300_000);

test("what the real providers refuse is refused, with the reason", async () => {
  const files = { ...FILES, ...web.files };
  const cases = refusedCases(web);
  const [real, ours] = [await oracle(files), project(files)];
  const fine = { data: { local_file: { fine: { filename: "binary" } } } };
  const blocks = cases.map(([type, args], at) => {
    const [kind, name] = type.startsWith("data.") ? ["data", type.slice("data.".length)] : ["resource", type];
    return { [kind]: { [name]: { [`case${at}`]: args } } };
  });
  expect(await real.accepted([fine, ...blocks])).toEqual([fine]);
  for (const [type, args, reason] of cases)
    expect([type, await refusalOf(ours, type, args)]).toEqual([type, expect.stringContaining(reason)]);
}, 120_000);
