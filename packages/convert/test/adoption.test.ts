import { describe, expect, test } from "@jest/globals";
import { attempt, convert, convertCleanly, type Converted } from "./support.ts";

type Instance = Readonly<Record<string, unknown>>;

const instance = (id: string, key?: string | number, attributes = {}): Instance => ({
  index_key: key,
  attributes: { id, ...attributes },
});

function resource(address: string, instances: readonly Instance[], module?: string): unknown {
  const [type, name] = address.split(".");
  return { module, mode: "managed", type, name, instances };
}

const state = (...resources: unknown[]): string => JSON.stringify({ version: 4, resources });

function importsOf(stack: Converted, inputs = {}): Record<string, string | undefined> {
  const units = stack.evaluate(inputs).instances.filter(({ resource: { kind } }) => kind === "unit");
  return Object.fromEntries(units.map(({ logicalName, importId }) => [logicalName, importId]));
}

describe("a state file", () => {
  test("gives each instance its id, and none to an instance that is new", () => {
    const stack = convertCleanly({
      "main.tf": `resource "aws_vpc" "one" {}\nresource "aws_vpc" "switched" { count = true ? 1 : 0 }
        resource "aws_vpc" "counted" { count = 2 }\nresource "aws_vpc" "keyed" { for_each = toset(["a.b", "new"]) }`,
      "state.json": state(
        resource("aws_vpc.one", [instance('vpc-"${1}')]),
        resource("aws_vpc.switched", [instance("vpc-2", 0)]),
        resource("aws_vpc.counted", [instance("vpc-3", 0), instance("vpc-4", 1)]),
        resource("aws_vpc.keyed", [instance("vpc-5", "a.b")]),
        { mode: "data", type: "aws_region", name: "r", instances: [instance("eu")] },
      ),
    });
    expect(importsOf(stack)).toEqual({
      one: 'vpc-"${1}',
      switched: "vpc-2",
      "counted-0": "vpc-3",
      "counted-1": "vpc-4",
      "keyed-a.b": "vpc-5",
      "keyed-new": undefined,
    });
  });

  test("reaches into modules that are looped, nested and used twice", () => {
    const stack = convertCleanly({
      "main.tf": `module "a" {\n source = "./m"\n for_each = toset(["x", "new"])\n}\nmodule "b" { source = "./m" }`,
      "m/main.tf": `resource "aws_vpc" "v" { count = 1 }\nmodule "in" { source = "../n" }`,
      "n/main.tf": `resource "aws_vpc" "w" {}`,
      "state.json": state(
        resource("aws_vpc.v", [instance("vpc-1", 0)], 'module.a["x"]'),
        resource("aws_vpc.w", [instance("vpc-2")], 'module.a["x"].module.in'),
        resource("aws_vpc.v", [instance("vpc-3", 0)], "module.b"),
      ),
    });
    expect(importsOf(stack)).toEqual({ "a-x-v-0": "vpc-1", "a-x-in-w": "vpc-2", "b-v-0": "vpc-3" });
  });

  test("follows moves that Terraform has not applied yet", () => {
    const stack = convertCleanly({
      "main.tf": `resource "aws_vpc" "c" { for_each = toset(["k"]) }
        moved {\n from = aws_vpc.b[0]\n to = aws_vpc.c["k"]\n}\nmoved {\n from = aws_vpc.a\n to = aws_vpc.b\n}`,
      "state.json": state(resource("aws_vpc.a", [instance("vpc-1", 0)])),
    });
    expect(importsOf(stack)).toEqual({ "c-k": "vpc-1" });
  });

  test("builds the id where a provider imports by another than its own", () => {
    const stack = convertCleanly({
      "main.tf": `resource "aws_route" "r" { route_table_id = "rtb-1" }
        resource "google_project_iam_member" "m" {\n project = "p"\n role = "roles/viewer"\n member = "group:ops"\n}`,
      "state.json": state(
        resource("aws_route.r", [
          instance("r-123", undefined, {
            route_table_id: "rtb-1",
            destination_cidr_block: "0.0.0.0/0",
            destination_ipv6_cidr_block: "",
          }),
        ]),
        resource("google_project_iam_member.m", [
          instance("p/roles/viewer/group:ops", undefined, { role: "roles/viewer", member: "group:ops", condition: [] }),
        ]),
      ),
    });
    expect(importsOf(stack)).toEqual({ r: "rtb-1_0.0.0.0/0", m: "p roles/viewer group:ops" });
  });

  test("gives up no secret, and lists what is not adopted", () => {
    const hidden = {
      ...instance("alias/hunter2", undefined, { name: "hunter2" }),
      sensitive_attributes: [[{ type: "get_attr", value: "name" }]],
    };
    const stack = convert({
      "main.tf": `resource "random_string" "s" { length = 8 }\nresource "aws_vpc" "hidden" {}\nresource "aws_vpc" "v" {}`,
      "state.json": state(
        resource("random_string.s", [instance("hunter1", undefined, { result: "hunter1" })]),
        resource("aws_vpc.hidden", [hidden]),
        resource("aws_vpc.v", [instance("vpc-1", undefined, { password: "hunter3" })]),
        resource("aws_vpc.gone", [instance("vpc-9")]),
      ),
    });
    expect(JSON.stringify([stack.files, stack.notes])).not.toContain("hunter");
    expect(importsOf(stack)).toEqual({ v: "vpc-1" });
    expect(stack.notes).toEqual([
      expect.stringContaining("main.tf:1 random_string.s cannot be imported"),
      expect.stringContaining("main.tf:2 aws_vpc.hidden has an id that holds a sensitive value"),
      expect.stringContaining("state.json: aws_vpc.gone is in the state but not in"),
    ]);
  });

  test("gives up no random id that serves as a secret, and no secret that lies deep in an attribute", () => {
    const random = (text: string): Instance[] => [instance(text, undefined, { hex: `${text}-hex` })];
    const path = [
      { type: "get_attr", value: "tags" },
      { type: "index", value: { type: "string", value: "Key" } },
    ];
    const tagged = (id: string): Instance[] => [
      { ...instance(id, undefined, { tags: { Key: "hunter3", Name: "vpc-1" } }), sensitive_attributes: [path] },
    ];
    const stack = convert({
      "main.tf": `${["a", "b", "suffix"].map((name) => `resource "random_id" "${name}" { byte_length = 8 }\n`).join("")}
        resource "aws_vpc" "hidden" {}\nresource "aws_vpc" "v" {}`,
      "state.json": JSON.stringify({
        version: 4,
        outputs: { key: { value: { text: "hunter1-a" }, sensitive: true } },
        resources: [
          resource("random_id.a", random("hunter1-a")),
          resource("random_id.b", random("hunter2-b")),
          resource("random_id.suffix", random("harmless")),
          resource("aws_vpc.hidden", tagged("vpc-hunter3")),
          resource("aws_vpc.v", tagged("vpc-1")),
          { mode: "data", type: "t", name: "n", instances: [instance("d", 0, { password: "hunter2-b-hex!" })] },
        ],
      }),
    });
    expect(JSON.stringify([stack.files, stack.notes])).not.toContain("hunter");
    expect(importsOf(stack)).toEqual({ suffix: "harmless", v: "vpc-1" });
    expect(stack.notes).toHaveLength(3);
  });

  test("lists a random value with keepers, which its first plan would replace", () => {
    const stack = convert({
      "main.tf": 'resource "random_id" "a" {\n byte_length = 8\n keepers = { v = "1" }\n}',
      "state.json": state(resource("random_id.a", [instance("abc", undefined, { keepers: { v: "1" } })])),
    });
    expect(importsOf(stack)).toEqual({ a: undefined });
    expect(stack.notes).toEqual([expect.stringContaining("random_id.a has keepers")]);
  });

  test.each([`{ "password": hunter2 }`, `{ "version": 3, "modules": ["hunter2"] }`])(
    "is refused without being quoted: %s",
    (text) => {
      const { result } = attempt({ "main.tf": "", "state.json": text });
      expect(result.kind).toBe("refused");
      expect(JSON.stringify(result)).not.toContain("hunter2");
    },
  );
});

describe("Terraform's import blocks", () => {
  test("stay in place for a lone resource, and are gathered for instances", () => {
    const stack = convertCleanly({
      "main.tf": `variable "id" { default = "vpc-1" }
        resource "aws_vpc" "a" { count = true ? 1 : 0 }\nimport {\n to = aws_vpc.a[0]\n id = var.id\n}
        resource "aws_vpc" "b" { count = 2 }\nimport {\n to = aws_vpc.b[0]\n id = "vpc-2"\n}\nimport {\n to = aws_vpc.b[1]\n id = "vpc-3"\n}
        module "m" { source = "./m" }\nimport {\n to = module.m.aws_vpc.v\n id = "\${var.id}0"\n}`,
      "m/main.tf": `resource "aws_vpc" "v" {}`,
    });
    expect(stack.text).toContain('import "aws_vpc" "a" { id = input.id }');
    expect(importsOf(stack)).toEqual({ a: "vpc-1", "b-0": "vpc-2", "b-1": "vpc-3", "m-v": "vpc-10" });
  });

  test("with for_each cover only their own keys", () => {
    const stack = convertCleanly(`resource "aws_vpc" "v" { for_each = toset(["a", "b"]) }
      import {\n for_each = { a = "vpc-1" }\n to = aws_vpc.v[each.key]\n id = each.value\n}`);
    expect(importsOf(stack)).toEqual({ "v-a": "vpc-1" });
  });
});
