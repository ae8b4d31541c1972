import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { project, repository } from "../support/cli.ts";

const built = path.join(repository, "dist/cli");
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

  test("has stored bytecode, which a run leaves as it is", async () => {
    const bytecode = path.join(built, `${name}-plugin-${process.version}-${process.platform}-${process.arch}.bin`);
    const { mtimeMs } = statSync(bytecode);
    expect(await project(PET).run(["apply", "--dry-run", "--engine", engine])).toMatchObject({ code: 0 });
    expect(statSync(bytecode).mtimeMs).toBe(mtimeMs);
  });

  test("imports no module, which a script could not load", () => {
    expect(readFileSync(path.join(built, `${name}-plugin.cjs`), "utf8").match(/\bimport\("[^"]+/g)).toBeNull();
  });
});
