// `ubx_file` and `ubx_password` on OpenTofu.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { repository } from "../support/cli.ts";
import { filesHolding, type Deployable } from "../support/deploy.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";

const APPLY = ["apply", "--yes"];

const modeOf = (stack: Deployable, file: string): string => (statSync(stack.path(file)).mode & 0o777).toString(8);
const actions = async (stack: Deployable, args: readonly string[]): Promise<string[]> =>
  (await stack.changes(args)).map(({ action, address }) => `${action} ${address}`).sort();

test("the quickstart deploys, drifts, is mended and is destroyed, and never shows a secret", async () => {
  const source = readFileSync(path.join(repository, "examples/quickstart/main.iac"), "utf8");
  const stack = await onOpenTofu({
    "main.iac": `${source}
      output "digest" { value = ~unit.ubx_file.service["api"].sha256 }
      output "size" { value = ~unit.ubx_file.welcome.size }`,
  });
  const { stdout } = await stack.succeed(APPLY);
  expect(stdout).toMatch(/digest += \[sensitive\]/);
  expect(stdout).toMatch(/size += 15/);
  const written = stack.read("out/dev/api.env");
  const [, password = ""] = /^PORT=8080\nDATABASE_PASSWORD=([a-zA-Z\d]{24})\n$/.exec(written) ?? [];
  expect([modeOf(stack, "out/dev/api.env"), modeOf(stack, "out/dev/welcome.txt")]).toEqual(["600", "644"]);
  expect(await actions(stack, ["plan"])).toEqual([]);

  stack.write({ "out/dev/api.env": "marker-edited" });
  rmSync(stack.path("out/dev/welcome.txt"));
  expect(await actions(stack, ["refresh", "--yes"])).toEqual([
    "delete unit.ubx_file.welcome",
    'update unit.ubx_file.service["api"]',
  ]);
  await stack.succeed(["state", "show", 'unit.ubx_file.service["api"]']);
  await stack.succeed(APPLY);
  expect([stack.read("out/dev/api.env"), stack.read("out/dev/welcome.txt")]).toEqual([written, "Hello from ubx\n"]);

  const printed = stack.printed.join();
  const { database_password: stored, digest } = await outputsOf(stack);
  expect(stored).toBe(password);
  for (const secret of [password, String(digest), "marker-edited"]) expect(printed).not.toContain(secret);
  expect(filesHolding(stack.path(".ubx"), password)).toEqual([]);
  await stack.succeed(["destroy", "--yes"]);
  expect(existsSync(stack.path("out/dev/api.env"))).toBe(false);
});

test("files are imported, moved, replaced and handed over, and a password changes only with its arguments", async () => {
  const stack = await onOpenTofu({
    "found.txt": "found",
    "main.iac": `
      unit "ubx_password" "kept" { length = 8 }
      unit "ubx_password" "rotated" { length = 8; keepers = { turn = "1" } }
      unit "ubx_file" "before" { path = "moved.txt"; content = "m"; mode = "0600" }
      unit "ubx_file" "reset" { path = "reset.txt"; content = "r"; mode = "0600" }
      unit "ubx_file" "swapped" { for_each = { a = "x", b = "y" }; path = each.value; content = each.key }
      unit "ubx_file" "giver" { path = "given.txt"; content = "old" }
      unit "ubx_file" "respelled" { path = "same.txt"; content = "old" }
      unit "ubx_file" "named" { path = "by-\${~unit.ubx_password.kept.id}"; content = "" }
      unit "ubx_file" "found" { path = "found.txt"; content = "found" }
      import "ubx_file" "found" { id = "found.txt" }`,
  });
  expect(await actions(stack, APPLY)).toContain("import unit.ubx_file.found");

  stack.write({
    "main.iac": `
      unit "ubx_password" "kept" { length = 8; special = true }
      unit "ubx_password" "rotated" { length = 8; keepers = { turn = "2" } }
      unit "ubx_file" "after" { path = "moved.txt"; content = "m"; mode = "600" }
      moved { from = unit.ubx_file.before; to = unit.ubx_file.after }
      unit "ubx_file" "reset" { path = "reset.txt"; content = "r" }
      unit "ubx_file" "swapped" { for_each = { a = "y", b = "x" }; path = each.value; content = each.key }
      unit "ubx_file" "taker" { path = "given.txt"; content = "new" }
      unit "ubx_file" "respelled" { path = "./same.txt"; content = "new"; lifecycle { create_before_destroy = true } }
      unit "ubx_file" "named" { path = "by-\${~unit.ubx_password.kept.id}"; content = "" }
      unit "ubx_file" "found" { path = "found.txt"; content = "found" }`,
  });
  expect(await actions(stack, APPLY)).toEqual([
    "create unit.ubx_file.taker",
    "delete unit.ubx_file.giver",
    "move unit.ubx_file.after",
    "replace unit.ubx_file.respelled",
    'replace unit.ubx_file.swapped["a"]',
    'replace unit.ubx_file.swapped["b"]',
    "replace unit.ubx_password.rotated",
    "update unit.ubx_file.reset",
  ]);
  expect([stack.read("given.txt"), stack.read("same.txt"), modeOf(stack, "reset.txt")]).toEqual(["new", "new", "644"]);
  expect([stack.read("x"), stack.read("y")]).toEqual(["b", "a"]);
});

test("what could lose a file or show a secret is refused", async () => {
  const stack = await onOpenTofu({
    "mine.txt": "marker-mine",
    "main.iac": `
      unit "ubx_file" "a" { path = "twice"; content = "" }
      unit "ubx_file" "b" { path = "./twice"; content = "" }
      unit "ubx_file" "found" { path = "mine.txt"; content = "other" }
      import "ubx_file" "found" { id = "mine.txt" }
      unit "ubx_password" "found" { length = 8 }
      import "ubx_password" "found" { id = "x" }`,
  });
  const said = await stack.fail(["plan"]);
  for (const words of [
    "is also the path of unit.ubx_file.",
    "differs from what the file holds",
    "exists only in state",
  ])
    expect(said).toContain(words);

  stack.write({
    "main.iac": `
      unit "ubx_file" "over" { path = "mine.txt"; content = "" }
      unit "ubx_file" "source" { path = "source"; content = sensitive("marker-name") }
      unit "ubx_file" "named" { path = ~unit.ubx_file.source.sha256; content = "" }`,
  });
  expect(await stack.fail(["plan"])).toContain("path cannot be a secret");

  stack.write({ "main.iac": 'unit "ubx_file" "over" { path = "mine.txt"; content = "" }' });
  expect(await stack.fail(APPLY)).toContain("mine.txt already exists");
  expect(stack.read("mine.txt")).toBe("marker-mine");
  expect(stack.printed.join()).not.toContain("marker-mine");
});
