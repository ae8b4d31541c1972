import { readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { project, repository } from "../support/cli.ts";

const PET = { "main.iac": 'unit "random_pet" "rex" {}\n' };

describe.each([
  { name: "pulumi", engine: "pulumi-plugin", program: "index.ts" },
  { name: "opentofu", engine: "opentofu", program: "main.tf.json" },
])("ubx-plugin-$name", ({ name, engine, program }) => {
  test("an installed copy finds the rest of itself", async () => {
    const stack = project(PET);
    await stack.run(["plugin", "install", path.join(repository, "bin", `ubx-plugin-${name}`), "--name", "copy"]);
    expect(await stack.run(["apply", "--dry-run", "--engine", "copy"])).toMatchObject({ code: 0, stderr: "" });
    const written = readdirSync(stack.path(".ubx"), { recursive: true }).find(
      (file) => path.basename(file) === program,
    );
    expect(stack.read(`.ubx/${written}`)).toContain("rex");
  });

  test("runs from the bundle without being installed", async () => {
    expect(await project(PET).run(["apply", "--dry-run", "--engine", engine])).toMatchObject({ code: 0, stderr: "" });
  });
});
