import { readdirSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { openTofuVariables } from "../services/support/opentofu.ts";
import { pulumiExecutable } from "../support/deploy.ts";
import { fromConda } from "../support/tools.ts";
import { consumer, packedCommand } from "./consumer.ts";

const user = consumer();

const ubx = (cwd: string, args: readonly string[], env = {}): Promise<string> =>
  user.shell(["npx", "--no", "--", "ubx", ...args], { cwd, env: { UBX_PULUMI: pulumiExecutable(), ...env } });

async function pathWithNode(major: number): Promise<string> {
  const folder = process.version.startsWith(`v${major}.`)
    ? path.dirname(process.execPath)
    : path.join(await fromConda(`node-${major}`, [`nodejs=${major}`]), "bin");
  return [folder, user.env.PATH].join(path.delimiter);
}

beforeAll(async () => {
  await user.install(await packedCommand(user.path("..")));
  await ubx(".", ["init", "first"]);
  // This one installs Pulumi's SDK by itself, and lends it to the others.
  await ubx("first", ["plan"]);
});

test("the package is all that is installed, and holds no source, tests or tools", () => {
  expect(readdirSync(user.path("node_modules")).filter((name) => !name.startsWith("."))).toEqual(["ubx"]);
  expect(readdirSync(user.path("node_modules/ubx")).join(" ")).toBe("LICENSE README.md bin dist package.json proto");
});

test.each([20, 22, 24])("on Node %d, a new project validates, passes its tests, and is applied", async (major) => {
  const env = { PATH: await pathWithNode(major) };
  const name = `on-${major}`;
  expect(await user.shell(["node", "--version"], { env })).toMatch(`v${major}.`);

  await ubx(".", ["init", name], env);
  for (const args of [["fmt", "--check"], ["validate"], ["apply", "--dry-run"]]) await ubx(name, args, env);
  expect(await ubx(name, ["test"], env)).toMatch("1 passed");
  expect(await ubx(name, ["apply", "--yes", "--input", `name=Node ${major}`], env)).toMatch("checksum");
  expect(user.read(`${name}/out/dev/greeting.txt`)).toBe(`Hello, Node ${major}!\n`);
  expect(await ubx(name, ["plan", "--engine", "pulumi-plugin", "--format", "json"], env)).toMatch('"update"');
});

test('a workspace with engine = "opentofu" finds the plugin that comes with the package', async () => {
  user.write({
    "tofu/workspace.xcl": 'workspace "w" {\n  engine = "opentofu"\n  stack "pets" { path = "./pets" }\n}\n',
    "tofu/pets/main.iac": 'unit "random_pet" "a" { prefix = "my" }\noutput "name" { value = ~unit.random_pet.a.id }\n',
  });
  const env = await openTofuVariables();
  await ubx("tofu/pets", ["apply", "--yes"], env);
  expect(await ubx("tofu/pets", ["output", "name", "--raw"], env)).toMatch(/^my-\w+-\w+$/);
});
