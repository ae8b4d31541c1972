import { statSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { brief, deployable } from "../support/deploy.ts";

const file = (name: string, path: string, more = ""): string =>
  `unit "ubx_file" "${name}" {\n  path = "${path}"\n  content = "text"\n  ${more}\n}\n`;
const protect = "lifecycle { prevent_destroy = true }";

test("refactoring touches only what it must, and prevent_destroy refuses before anything changes", async () => {
  const stack = await deployable({
    "main.iac": [
      file("keyed", "keyed-${each.key}", 'for_each = ["a", "b", "c"]'),
      file("counted", "counted-${count.index}", "count = 2"),
      file("old", "renamed"),
      file("loose", "boxed"),
      file("leaving", "left", protect),
      file("guarded", "guarded", protect),
    ].join(""),
    "box/main.iac": file("inner", "boxed"),
    adopted: "text",
  });
  await stack.succeed(["apply", "--yes"]);
  const untouched = ["keyed-a", "keyed-c", "counted-0", "counted-1", "renamed", "boxed", "left", "guarded", "adopted"];
  const identities = (): unknown[] => untouched.map((name) => statSync(stack.path(name), { bigint: true }).ctimeNs);
  const before = identities();

  const refactored = [
    file("keyed", "keyed-${each.key}", 'for_each = ["a", "c"]'),
    file("counted", "counted-${each.value}", "for_each = { x = 0, y = 1 }"),
    'moved {\n from = unit.ubx_file.counted[0]\n to = unit.ubx_file.counted["x"]\n}\n',
    'moved {\n from = unit.ubx_file.counted[1]\n to = unit.ubx_file.counted["y"]\n}\n',
    file("new", "renamed"),
    "moved {\n from = unit.ubx_file.old\n to = unit.ubx_file.new\n}\n",
    'component "box" { source = "./box" }\n',
    "moved {\n from = unit.ubx_file.loose\n to = component.box.unit.ubx_file.inner\n}\n",
    "removed { from = unit.ubx_file.leaving }\n",
    file("adopted", "adopted"),
    'import "ubx_file" "adopted" { id = "adopted" }\n',
  ].join("");

  stack.write({ "main.iac": refactored + file("fresh", "fresh") });
  expect(await stack.fail(["apply", "--yes"])).toContain(
    "prevent_destroy forbids deleting or replacing unit.ubx_file.guarded\n",
  );
  expect([stack.exists("fresh"), stack.exists("keyed-b")]).toEqual([false, true]);
  expect(await stack.fail(["destroy", "--yes"])).toContain(
    "prevent_destroy forbids deleting or replacing unit.ubx_file.guarded\n",
  );

  stack.write({ "main.iac": refactored + file("guarded", "guarded", protect) });
  expect(brief(await stack.changes(["apply", "--yes"]))).toEqual([
    "move component.box.unit.ubx_file.inner from unit.ubx_file.loose",
    "import unit.ubx_file.adopted",
    'move unit.ubx_file.counted["x"] from unit.ubx_file.counted[0]',
    'move unit.ubx_file.counted["y"] from unit.ubx_file.counted[1]',
    'delete unit.ubx_file.keyed["b"]',
    "forget unit.ubx_file.leaving",
    "move unit.ubx_file.new from unit.ubx_file.old",
  ]);
  expect(stack.exists("keyed-b")).toBe(false);
  expect(identities()).toEqual(before);

  // The blocks may stay. An imported unit can still be replaced, here at its own path.
  expect(brief(await stack.changes(["apply", "--yes", "--replace", "ubx_file.adopted"]))).toEqual([
    "replace unit.ubx_file.adopted",
  ]);
  expect(stack.read("adopted")).toBe("text");
}, 300_000);

test("a unit that is removed stays on disk when the same apply fails half-way, and swapped paths lose no file", async () => {
  const stack = await deployable({ "main.iac": file("leaving", "left") + file("a", "one") + file("b", "two") });
  await stack.succeed(["apply", "--yes"]);

  stack.write({ "main.iac": "removed { from = unit.ubx_file.leaving }\n" + file("a", "two") + file("b", "one") });
  expect(await stack.fail(["apply", "--yes"])).toMatch(
    /error: main\.iac:\d:1 unit\.ubx_file\.[ab]: (one|two) already exists/,
  );
  expect((await stack.succeed(["state", "list"])).stdout).toBe("unit.ubx_file.a\nunit.ubx_file.b\n");
  expect(["left", "one", "two"].map(stack.read)).toEqual(["text", "text", "text"]);
}, 300_000);
