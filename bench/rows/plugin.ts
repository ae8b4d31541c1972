// What an SDK plugin adds to a command: its hash, its launch, one call, and its end.
import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../../scripts/workspace.ts";
import { runOnce, sideBySide, type Contender, type Cost } from "../measure.ts";
import { atMost, compared, type Row } from "../row.ts";
import { folderWith, node, ubx } from "../workbench.ts";

const example = path.join(root, "examples", "plugins", "typescript");

/** With an engine that does not exist, the command does all that comes before the launch, and fails. */
const ABSENT = "absent";

function dryRun(directory: string, engine: string): Contender {
  const script = `"$@"; test $? = ${engine === ABSENT ? 1 : 0}`;
  return { command: ["sh", "-c", script, "sh", ...ubx("apply", "--dry-run", "--engine", engine)], directory };
}

export const pluginRow: Row = {
  name: "plugin-launch",
  measure(runs) {
    const files = folderWith({ "main.iac": readFileSync(path.join(example, "main.iac"), "utf8") });
    const pet = folderWith({ "main.iac": 'unit "random_pet" "name" {}\n' });
    runOnce({ command: node("build.js"), directory: example });
    runOnce({ command: ubx("plugin", "install", path.join(example, "dist", "ubx-plugin-files")), directory: files });

    return [
      { plugin: "an SDK plugin", directory: files, engine: "files", without: ABSENT },
      { plugin: "`ubx-plugin-opentofu`", directory: pet, engine: "opentofu", without: ABSENT },
      { plugin: "`ubx-plugin-pulumi`", directory: pet, engine: "pulumi-plugin", without: "pulumi" },
    ].map(({ plugin, directory, engine, without }) => {
      const bareNode = { command: node("-e", "0"), directory };
      const [whole, rest, bare] = sideBySide(
        [dryRun(directory, engine), dryRun(directory, without), bareNode],
        runs.short,
      );
      const added: Cost = {
        seconds: whole.seconds - rest.seconds,
        cpuSeconds: whole.cpuSeconds - rest.cpuSeconds,
        megabytes: whole.megabytes,
      };
      return compared(`what ${plugin} adds to a command`, "`node -e 0`", [added, bare], atMost(5));
    });
  },
};
