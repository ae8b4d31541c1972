// The SDK's evaluator, on programs that the real compiler made.
import { expect, test } from "@jest/globals";
import { compile } from "@ubx/compiler";
import { walk, type Program, type Visitor, type WalkOptions } from "@ubx/plugin-sdk";
import { project, type Files } from "../support/cli.ts";

function programOf(source: string, files: Files = {}): Program {
  const { checked, diagnostics } = compile({ directory: project({ "main.iac": source, ...files }).directory });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return JSON.parse(JSON.stringify(checked?.program));
}

const file = (name: string, content: string, more = ""): string =>
  `unit "ubx_file" "${name}" {\n path = "${name}"\n content = ${content}\n ${more}\n}\n`;
const walking = (options: WalkOptions, visit: Visitor) =>
  walk(options, { interrupt: new AbortController().signal }, visit);

test("instances come in dependency order with plain values, and their attributes are fed back", async () => {
  const source =
    'input "word" { sensitive = true }\n' +
    file("last", '"${~component.pair.joined} ${input.word}"') +
    'component "pair" { source = "./pair" }\noutput "all" { value = ~unit.ubx_file.last.id }\n';
  const pair =
    'unit "ubx_password" "p" {\n count = 2\n length = 8 + count.index\n}\n' +
    'output "joined" { value = join("+", [for p in ~unit.ubx_password.p : p.id]) }\n';
  const seen: unknown[] = [];
  const program = programOf(source, { "pair/main.iac": pair });
  const outputs = await walking({ program, secretInputs: { word: "hush" } }, async (step) => {
    seen.push([step.address, step.values(), step.shown("content")]);
    return { id: `#${seen.length}` };
  });
  expect(seen).toEqual([
    ["component.pair.unit.ubx_password.p[0]", { length: 8 }, undefined],
    ["component.pair.unit.ubx_password.p[1]", { length: 9 }, undefined],
    ["unit.ubx_file.last", { path: "last", content: "#1+#2 hush" }, { kind: "secret" }],
  ]);
  expect(outputs).toEqual([{ name: "all", secret: false, value: "#3" }]);
});

test("a target brings what it needs, and nothing else", async () => {
  const source =
    file("a", '""') +
    file("b", "~unit.ubx_file.a.id") +
    file("c", "~unit.ubx_file.b.id") +
    file("d", "~unit.ubx_file.c.id");
  const targeted: string[] = [];
  await walking({ program: programOf(source), targets: ["unit.ubx_file.c"] }, (step) => {
    if (step.targeted) targeted.push(step.resource.name);
    return undefined;
  });
  expect(targeted).toEqual(["a", "b", "c"]);
});

test("a value that fails, or is not known, ends the walk with its cause before anything further is visited", async () => {
  const program = programOf(file("a", '""') + file("b", "tostring(tonumber(~unit.ubx_file.a.id))") + file("c", '""'));
  const made: string[] = [];
  const giving =
    (id?: string): Visitor =>
    (step) => (made.push(String(step.values().path)), id ? { id } : undefined);
  await expect(walking({ program }, giving("no number"))).rejects.toThrow(/^unit\.ubx_file\.b: tonumber/);
  await expect(walking({ program }, giving())).rejects.toThrow(
    'unit.ubx_file.b: "content" needs a value that is not known',
  );
  expect(made).toEqual(["a", "a"]);
});

test("what the engine gives no way to read is refused before the first visit", async () => {
  const program = programOf(file("a", '""') + file("b", 'secret("env", "KEY")'));
  const seen: unknown[] = [];
  const visit: Visitor = (step) => void seen.push(step.values().content);
  await expect(walking({ program }, visit)).rejects.toThrow('this engine cannot read secret("env", ...)');
  await walking({ program, secret: (_, path) => path.toLowerCase() }, visit);
  expect(seen).toEqual(["", "key"]);
});

test("timestamp and uuid are computed, but a plan is not shown them or what repeats them", async () => {
  const source =
    file("before", '"fixed"') +
    'local "id" { value = "${~unit.ubx_file.before.content} ${uuid()}" }\n' +
    file("fresh", "local.id") +
    file("echo", "~unit.ubx_file.fresh.content") +
    file("steady", '~unit.ubx_file.before.content == "" ? timestamp() : "steady"') +
    'output "id" { value = local.id }\n';
  const seen: Record<string, unknown> = {};
  const [output] = await walking({ program: programOf(source) }, (step) => {
    seen[step.resource.name] = [step.values().content, step.shown("content")?.kind, step.shown("path")?.kind];
    return step.values();
  });
  expect(output?.value).toMatch(/^fixed [\da-f-]{36}$/);
  expect(seen).toEqual({
    before: ["fixed", "known", "known"],
    fresh: [output?.value, "unknown", "known"],
    echo: [output?.value, "unknown", "known"],
    steady: ["steady", "known", "known"],
  });
});

test("components that feed each other are walked part by part, and a false condition ends the walk", async () => {
  const check = 'lifecycle { postcondition { condition = self.id != "bad"; error_message = "it is bad" } }';
  const side = `input "peer" {}\n${file("own", '"x"', check)}${file("grant", "input.peer")}output "id" { value = ~unit.ubx_file.own.id }`;
  const source =
    'component "a" { source = "./side"; peer = ~component.b.id }\ncomponent "b" { source = "./side"; peer = ~component.a.id }';
  const program = programOf(source, { "side/main.iac": side });
  const seen: Record<string, unknown> = {};
  await walking(
    { program },
    ({ logicalName, values }) => ((seen[logicalName] = values().content), { id: logicalName }),
  );
  expect(seen).toEqual({ "a-own": "x", "b-own": "x", "a-grant": "b-own", "b-grant": "a-own" });

  let visits = 0;
  await expect(walking({ program }, () => (visits++, { id: "bad" }))).rejects.toThrow(
    "its postcondition does not hold: it is bad",
  );
  expect(visits).toBe(1);
});
