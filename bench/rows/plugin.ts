// What an SDK plugin adds to a command: its hash, its launch, one call, and its end.
import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../../scripts/workspace.ts";
import { inTurns, runOnce, type Contender, type Cost } from "../measure.ts";
import { atMost, compared, type Row } from "../row.ts";
import { folderWith, node, ubx } from "../workbench.ts";

const example = path.join(root, "examples", "plugins", "typescript");

export const pluginRow: Row = {
  name: "plugin-launch",
  measure(runs) {
    const directory = folderWith({ "main.iac": readFileSync(path.join(example, "main.iac"), "utf8") });
    runOnce({ command: node("build.js"), directory: example });
    runOnce({ command: ubx("plugin", "install", path.join(example, "dist", "ubx-plugin-files")), directory });

    const dryRun = (engine: string, exitCode: number): Contender => ({
      command: ["sh", "-c", `"$@"; test $? = ${exitCode}`, "sh", ...ubx("apply", "--dry-run", "--engine", engine)],
      directory,
    });
    // With an engine that does not exist, the command does all that comes before the launch, and fails.
    const stopping = dryRun("absent", 1);
    const bareNode = { command: node("-e", "0"), directory };
    const [whole, before, bare] = inTurns([dryRun("files", 0), stopping, bareNode], runs.short);
    const added: Cost = {
      seconds: whole.seconds - before.seconds,
      cpuSeconds: whole.cpuSeconds - before.cpuSeconds,
      megabytes: whole.megabytes,
    };
    return [compared("what an SDK plugin adds to a command", "`node -e 0`", [added, bare], atMost(5))];
  },
};
