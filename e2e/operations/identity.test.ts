// What must keep a resource's identity, on the real engine. A replaced password would be another password.
import { expect, test } from "@jest/globals";
import { project } from "../support/cli.ts";

const password = (name: string, more = ""): string => `unit "ubx_password" "${name}" { length = 12; ${more} }\n`;
const moved = (from: string, to: string): string => `moved { from = ${from}; to = ${to} }\n`;

test("moves, and a provider block that comes and goes, replace nothing", async () => {
  const stack = project({
    "box/main.iac": password("held"),
    "crate/main.iac": 'component "box" { source = "../box" }',
  });
  const apply = async (source: string): Promise<string[]> => {
    stack.write({ "main.iac": source });
    expect(await stack.run(["apply", "--yes"])).toMatchObject({ code: 0 });
    const { resources } = JSON.parse(stack.read(".ubx/state/.pulumi/stacks/demo/dev.json")).checkpoint.latest;
    return resources
      .flatMap(({ type, id }: { type: string; id: string }) => (type === "ubx:index:Password" ? [id] : []))
      .sort();
  };
  const rest =
    password("freed") +
    password("keyed", 'for_each = ["a"]') +
    'component "crate" { source = "./crate" }\ncomponent "chest" { source = "./box" }\n';

  const ids = await apply(
    password("first") +
      password("listed", "count = 1") +
      password("loose") +
      'component "gone" { source = "./crate" }\ncomponent "case" { source = "./box" }\n' +
      password("served"),
  );
  expect(ids).toHaveLength(6);

  const moves =
    moved("unit.ubx_password.first", "unit.ubx_password.second") +
    moved("unit.ubx_password.listed[0]", 'unit.ubx_password.keyed["a"]') +
    moved("unit.ubx_password.loose", "component.crate.component.box.unit.ubx_password.held") +
    moved("component.gone.component.box.unit.ubx_password.held", "unit.ubx_password.freed") +
    moved("component.case", "component.chest");
  const provider = 'provider "ubx" { alias = "own" }\n';
  expect(
    await apply(password("second") + rest + moves + provider + password("served", "provider = provider.ubx.own")),
  ).toEqual(ids);
  expect(await apply(password("second") + rest + moves + password("served"))).toEqual(ids);
});
