import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { project } from "../support/cli.ts";
import { INSTALL_TIMEOUT } from "../support/tools.ts";
import { expectWorkingEngine, succeed } from "../plugins/file-engine.ts";

test(
  "the template installs, passes its checks, and builds to one file that is the TypeScript example",
  async () => {
    const scratch = project();
    await succeed(scratch, "init", "ubx-plugin-mine", "--template", "plugin");
    const cwd = scratch.path("ubx-plugin-mine");
    await execa("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund"], { cwd });
    await Promise.all(["typecheck", "test", "build"].map((script) => execa("npm", ["run", script], { cwd })));
    expect(readdirSync(path.join(cwd, "dist"))).toEqual(["ubx-plugin-mine"]);

    const executable = path.join(cwd, "dist", "ubx-plugin-mine");
    await succeed(scratch, "test", cwd);
    await succeed(scratch, "plugin", "install", executable, cwd);
    expect(await succeed(scratch, "apply", "--yes", cwd)).toMatch(/: 2 created\.\n\nOutputs:\n +size = 14\n$/);
    await expectWorkingEngine(executable);

    // The build puts off the start of the YAML library. A Pending argument leaves this call to the plugin.
    const decoding = project({
      "main.iac": `
        unit "ubx_file" "settings" { path = "settings.yaml"; content = "a: &ports [80, 443]\\nb: *ports" }
        output "port" { value = yamldecode(~unit.ubx_file.settings.content).b[1] }`,
    });
    await succeed(decoding, "plugin", "install", executable);
    expect(await succeed(decoding, "apply", "--yes", "--engine", "mine")).toMatch(/ port = 443\n$/);
  },
  INSTALL_TIMEOUT,
);
