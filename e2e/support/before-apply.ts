// What both real engines must do where something that is known before apply decides what exists.
import { expect, test } from "@jest/globals";
import type { Files } from "./cli.ts";
import { brief, filesHolding, type Deployable } from "./deploy.ts";

export interface Subject {
  /** `directories` are those of a workspace's stacks. */
  project(files: Files, directories?: readonly string[]): Promise<Deployable>;
  /** A type that has a secret `result`, and is replaced when its `keepers` change. */
  readonly password: string;
}

export function beforeApplyTests({ project, password }: Subject): void {
  const unit = (name: string, more = ""): string => `unit "${password}" "${name}" {\n length = 12\n ${more}\n}\n`;
  const ref = (name: string): string => `~unit.${password}.${name}`;
  const steps = async (stack: Deployable, ...args: string[]): Promise<string[]> =>
    brief(await stack.changes(args)).map((step) => step.replace(/unit\.\w+\./, ""));
  const outputs = async (stack: Deployable) => JSON.parse((await stack.succeed(["output", "--format", "json"])).stdout);

  test("another stack's output drives a loop, which a workspace's plan leaves for later", async () => {
    const net = (keys: string): string =>
      `${unit("zone", `for_each = ${keys}`)}output "zones" { value = { for key, one in ${ref("zone")} : key => { size = one.length, note = null } } }`;
    const stack = await project(
      {
        "workspace.xcl": 'workspace "w" {\n stack "net" { path = "./net" }\n stack "app" { path = "./app" }\n}',
        "net/main.iac": net('["a", "b"]'),
        "app/main.iac": `${unit("in", 'for_each = { for key, zone in ~@net.zones : key => zone if zone.note == null }\n lifecycle { prevent_destroy = each.key == "a" }')}
          ${unit("after", `depends_on = [unit.${password}.in]`)}${unit("free")}
          output "count" { value = length(${ref("in")}) }`,
      },
      ["net", "app"],
    );
    const app = ["--stack", "app"];
    expect(await stack.fail(["plan", ...app])).toMatch(
      /~@net.zones decides what exists, but stack "net" is not deployed/,
    );
    const first = (await stack.succeed(["workspace", "plan"])).stdout;
    expect(first).toMatch(/\.in \(decided after net is applied\)/);
    expect(first).toContain("1 to create, 2 blocks to be decided later");
    await stack.succeed(["workspace", "apply", "--yes"]);
    await stack.succeed(["workspace", "plan", "--detailed-exitcode"]);
    await stack.succeed(["plan", ...app, "--out", "saved.plan"]);

    stack.write({ "net/main.iac": net('["a", "c"]') });
    const { stacks } = JSON.parse((await stack.succeed(["workspace", "plan", "--format", "json"])).stdout);
    expect(stacks[1]).toMatchObject({
      changes: [],
      postponed: [{ stack: "net" }, { stack: "net" }],
      output_changes: [{ name: "count", new: { kind: "unknown" } }],
    });
    await stack.succeed(["apply", "--yes", "--stack", "net"]);
    expect(await stack.fail(["apply", ...app, "--plan", "saved.plan"])).toContain("@net now gives another answer");
    expect(await steps(stack, "apply", "--yes", ...app)).toEqual(['delete in["b"]', 'create in["c"]']);
    expect(await stack.fail(["destroy", "--yes", ...app])).toContain("prevent_destroy");
  });

  test("a secret input names instances through nonsensitive, and a saved plan keeps its time", async () => {
    const stack = await project({
      "main.iac": `input "users" { type = map(string); sensitive = true }
        ${unit("user", "for_each = nonsensitive(keys(input.users))\n keepers = { hash = sha1(input.users[each.key]) }")}
        output "time" { value = plantimestamp() }`,
    });
    const env = { UBX_INPUT_users: '{"ann":"marker-one"}' };
    await stack.succeed(["plan", "--out", "saved.plan"], { env });
    const { time } = JSON.parse(stack.read("saved.plan")).answers;
    const changes = await stack.changes(["apply", "--plan", "saved.plan"], { env });
    expect(brief(changes)).toEqual([expect.stringMatching(/^create .*user\["ann"\]$/)]);
    expect(await outputs(stack)).toEqual({ time });
    expect([
      ...filesHolding(stack.directory, "marker-"),
      ...stack.printed.filter((text) => text.includes("marker-")),
    ]).toEqual([]);
    expect(await steps(stack, "destroy", "--yes")).toEqual(['delete user["ann"]']);
  });

  test("components feed each other, although the input that crosses has a validation", async () => {
    const stack = await project({
      "main.iac": `component "left" { source = "./side"; peer = ~component.right.key }
        component "right" { source = "./side"; peer = ~component.left.key }
        output "crossed" { value = nonsensitive(~component.left.seen == ~component.right.key) }`,
      "side/main.iac": `input "peer" {\n validation { condition = length(input.peer) == 12; error_message = "wrong length" }\n}
        ${unit("key")}${unit("grant", "keepers = { peer = input.peer }")}
        output "key" { value = ${ref("key")}.result }
        output "seen" { value = ${ref("grant")}.keepers["peer"] }`,
    });
    await stack.succeed(["apply", "--yes"]);
    expect(await outputs(stack)).toEqual({ crossed: true });
    const replaced = await steps(stack, "apply", "--yes", "--replace", `component.left.unit.${password}.key`);
    expect(replaced).toEqual(["replace component.left.key", "replace component.right.grant"]);
    expect(await steps(stack, "destroy", "--yes")).toHaveLength(4);
  });

  test("a precondition stops its unit, and a postcondition stops what depends on its unit", async () => {
    const check = (kind: string, subject: string): string =>
      `lifecycle { ${kind} { condition = length(${subject}.result) == input.${kind}; error_message = "not \${input.${kind}}" } }`;
    const stack = await project({
      "main.iac": `input "precondition" { default = 12 }\ninput "postcondition" { default = 12 }
        ${unit("a")}${unit("b", check("precondition", ref("a")))}
        ${unit("c", `depends_on = [unit.${password}.b]\n ${check("postcondition", "self")}`)}${unit("d", `depends_on = [unit.${password}.c]`)}`,
    });
    const stored = async () => (await stack.succeed(["state", "list"])).stdout.match(/(?<=\.)\w$/gm);
    expect(await stack.fail(["apply", "--yes", "--input", "precondition=5"])).toMatch(
      /main\.iac:.*\.b: .*its precondition does not hold: not 5/,
    );
    expect(await stored()).toEqual(["a"]);
    expect(await stack.fail(["apply", "--yes", "--input", "postcondition=5"])).toMatch(
      /\.c: .*its postcondition does not hold: not 5/,
    );
    expect(await stored()).toEqual(["a", "b", "c"]);
    expect(await stack.fail(["plan", "--input", "precondition=5"])).toContain("its precondition does not hold");
    expect(await steps(stack, "apply", "--yes")).toEqual(["create d"]);
  });

  test("replace_triggered_by follows instances and attributes, from one trigger to the next", async () => {
    const by = (trigger: string): string => `lifecycle { replace_triggered_by = [unit.${password}.${trigger}] }`;
    const stack = await project({
      "main.iac": `input "turn" { default = "one" }
        ${unit("source", 'for_each = { moves = input.turn, stays = "" }\n keepers = { turn = each.value }')}
        ${unit("each", `for_each = ["moves", "stays"]\n ${by("source[each.key]")}`)}
        ${unit("next", by('each["moves"].result'))}${unit("set", by('source["moves"].keepers["turn"]'))}${unit("same", by('source["moves"].length'))}`,
    });
    await stack.succeed(["apply", "--yes"]);
    const turn = ["--input", "turn=two"];
    const { stdout } = await stack.succeed(["plan", ...turn, "--out", "saved.plan"]);
    expect(stdout).toMatch(
      /\.next\n +# because replace_triggered_by watches \S+each\["moves"\]\.result, which changes/,
    );
    expect(await steps(stack, "apply", ...turn, "--plan", "saved.plan")).toEqual(
      ['each["moves"]', "next", "set", 'source["moves"]'].map((name) => `replace ${name}`),
    );
    await stack.succeed(["plan", ...turn, "--detailed-exitcode"]);

    const moved = (from: string, to: string): string =>
      `moved { from = unit.${password}.${from}; to = unit.${password}.${to} }\n`;
    const renamed = stack
      .read("main.iac")
      .replace('"each"', '"every"')
      .replace(".each[", ".every[")
      .replace('"next"', '"last"');
    stack.write({ "main.iac": renamed + moved("each", "every") + moved("next", "last") });
    expect((await steps(stack, "apply", "--yes")).flatMap((step) => /^replace \S+/.exec(step) ?? [])).toEqual(
      ['every["moves"]', "last", "set", 'source["moves"]'].map((name) => `replace ${name}`),
    );
  });
}
