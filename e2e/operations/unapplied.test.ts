// What the source says and state does not hold yet: guards that are new, and resources that a target leaves out.
import { expect, test } from "@jest/globals";
import { brief, deployable, filesHolding } from "../support/deploy.ts";

const APPLY = ["apply", "--yes"];
const file = (name: string, path: string, more = ""): string =>
  `unit "ubx_file" "${name}" { path = "${path}"; content = "text"; ${more} }\n`;
const keyed = (name: string, keys: string, more = ""): string =>
  file(name, `${name}-\${each.key}`, `for_each = ${keys}; ${more}`);
const [protect, retain] = ["lifecycle { prevent_destroy = true }", "lifecycle { retain_on_delete = true }"];

test("a guard holds as soon as it is written, through a move, and for a key that is dropped", async () => {
  const stack = await deployable({
    "main.iac": `${keyed("a", '["x", "y"]')}${file("b", "b")}${file("c", "c")}component "old" { source = "./box" }`,
    "box/main.iac": file("inner", "boxed"),
  });
  await stack.succeed(APPLY);

  const moved = "moved { from = unit.ubx_file.b; to = unit.ubx_file.renamed }\n";
  stack.write({ "main.iac": keyed("a", '["x"]', protect) + file("renamed", "b", protect) + moved });
  expect(await stack.fail(["plan"])).toContain('forbids deleting or replacing unit.ubx_file.a["y"]\n');
  expect(await stack.fail(["destroy", "--yes"])).toMatch(/forbids deleting or replacing .*unit\.ubx_file\.b\b/);

  const box = 'component "new" { source = "./box" }\nmoved { from = component.old; to = component.new }\n';
  const rest = keyed("a", '["x"]', retain) + file("b", "b2", retain) + box;
  stack.write({ "main.iac": rest + file("c", "c"), "box/main.iac": "removed { from = unit.ubx_file.inner }" });
  expect(brief(await stack.changes(APPLY)).sort()).toEqual([
    "forget component.old.unit.ubx_file.inner",
    'forget unit.ubx_file.a["y"]',
    "replace unit.ubx_file.b",
  ]);

  stack.write({ "main.iac": rest + file("c", "c", retain) });
  expect(brief(await stack.changes(["destroy", "--yes"]))).toContain("forget unit.ubx_file.c");
  expect(["a-x", "a-y", "b", "b2", "c", "boxed"].filter((name) => !stack.exists(name))).toEqual([]);
}, 300_000);

test("an output that needs what a target leaves uncreated keeps its value, or stays absent", async () => {
  const source = (keys: string, more = ""): string => `${keyed("many", keys)}${more}
    output "ids" { value = [for one in ~unit.ubx_file.many : "id=\${one.sha256 ?? "none"}"] }
    output "hidden" { value = [for one in ~unit.ubx_file.many : "marker-\${one.size}"]; sensitive = true }
    output "large" { value = 1e21 }`;
  const stack = await deployable({ "main.iac": source('["x"]') });
  const outputs = async () => JSON.parse((await stack.succeed(["output", "--show-secrets", "--format=json"])).stdout);
  await stack.succeed(APPLY);
  const before = await outputs();

  const added = `${file("chosen", "chosen")}unit "ubx_password" "p" { length = 9 }
    unit "ubx_file" "reader" { path = "reader"; content = upper(~unit.ubx_password.p.result) }
    output "url" { value = "app:\${~unit.ubx_password.p.result}@db" }
    output "pair" { value = { size = ~unit.ubx_file.reader.size, path = ~unit.ubx_file.reader.path } }
    output "chosen" { value = ~unit.ubx_file.chosen.size }`;
  stack.write({ "main.iac": source('["x", "y"]', added) });
  await stack.succeed([...APPLY, "--target", "ubx_file.chosen"]);
  expect(await outputs()).toEqual({ ...before, chosen: 4 });
  expect(filesHolding(stack.path(".ubx/state"), "marker-")).toEqual([]);
  expect((await stack.succeed(["output", "large", "--raw"])).stdout).toBe("1000000000000000000000");
}, 300_000);

test("the plan of a replacement shows what ignore_changes hid, since the new object gets it", async () => {
  const source = (path: string, content: string): string =>
    `unit "ubx_file" "f" { path = "${path}"; content = "${content}"; lifecycle { ignore_changes = [content] } }`;
  const stack = await deployable({ "main.iac": source("a", "1") });
  await stack.succeed(APPLY);
  stack.write({ "main.iac": source("a", "2") });
  expect((await stack.succeed(["plan", "--replace", "ubx_file.f"])).stdout).toContain('content = "1" -> "2"');
  stack.write({ "main.iac": source("b", "2") });
  expect((await stack.succeed(APPLY)).stdout).toContain('content = "1" -> "2"');
  expect(stack.read("b")).toBe("2");
}, 300_000);
