import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { testStack } from "@ubx/plugin-sdk/testing";
import { engine } from "../src/engine.ts";

// What `ubx ir` prints for main.iac.
const program = JSON.parse(readFileSync(new URL("program.json", import.meta.url), "utf8"));

test("files are planned, written once, and deleted", async (context) => {
  const stack = await testStack(engine);
  context.after(() => stack.close());
  const greeting = path.join(stack.meta.stackDir, "out", "greeting.txt");

  const { changes } = await stack.plan(program);
  assert.deepEqual(
    changes.map(({ action, address }) => `${action} ${address}`),
    ["create unit.ubx_file.greeting", "create unit.ubx_file.checksum"],
  );
  assert.equal(existsSync(greeting), false);

  const { outputs } = await stack.apply(program);
  assert.equal(readFileSync(greeting, "utf8"), "Hello, world!\n");
  assert.deepEqual(outputs, [{ name: "size", secret: false, value: 14 }]);
  assert.deepEqual((await stack.plan(program)).changes, []);

  await stack.destroy();
  assert.equal(existsSync(greeting), false);
});
