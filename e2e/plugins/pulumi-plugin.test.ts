import path from "node:path";
import { expect, test } from "@jest/globals";
import { project, repository } from "../support/cli.ts";
import { testLifecycle } from "../support/lifecycle.ts";
import { ONE_FILE } from "./support.ts";

testLifecycle("pulumi-plugin");

test("an installed copy of ubx-plugin-pulumi finds the rest of itself", async () => {
  const stack = project({ "main.iac": ONE_FILE });
  await stack.run(["plugin", "install", path.join(repository, "bin", "ubx-plugin-pulumi"), "--name", "copy"]);
  expect(await stack.run(["apply", "--dry-run", "--engine", "copy"])).toMatchObject({ code: 0, stderr: "" });
  expect(stack.read(".ubx/index.ts")).toContain("a.txt");
});
