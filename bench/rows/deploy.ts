// `plan` and `apply` on the real engine, against the same program written by hand.
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { runOnce, sideBySide } from "../measure.ts";
import { atMost, compared, type Row } from "../row.ts";
import { repeat } from "../stacks/stack.ts";
import { folderWith, node, ubx, variables } from "../workbench.ts";

const file = (n: number): string => `unit "ubx_file" "file_${n}" {
  path    = "out/${n}.txt"
  content = "${n === 0 ? "the first" : `${n} follows \${~unit.ubx_file.file_0.sha256}`}\\n"
}
`;

const stack = (count: number): string =>
  `${repeat(count, file)}\noutput "checksum" { value = ~unit.ubx_file.file_0.sha256 }\n`;

let installed: string | undefined;

/** A `.ubx/` with the provider, and a link to the SDK that ubx has installed, so that both sides use the same. */
function installation(): string {
  if (installed !== undefined) return installed;
  const directory = folderWith({ "main.iac": stack(1) });
  runOnce({ command: ubx("plan"), directory });
  const store = path.join(String(variables.UBX_HOME), "packages");
  const [set = ""] = readdirSync(store);
  installed = path.join(directory, ".ubx");
  symlinkSync(path.join(store, set, "node_modules"), path.join(installed, "node_modules"));
  return installed;
}

function emptied(directory: string, ...folders: string[]): void {
  for (const folder of folders) {
    rmSync(path.join(directory, folder), { recursive: true, force: true });
    mkdirSync(path.join(directory, folder), { recursive: true });
  }
}

function deploy(verb: "plan" | "apply", count: number): Row {
  return {
    name: `${verb}-${count}`,
    measure(runs) {
      const packages = path.join(installation(), "node_modules");
      const plugins = { providers: [{ name: "ubx", path: path.join(installation(), "provider") }] };
      const ours = folderWith({ "main.iac": stack(count) });
      const theirs = folderWith({
        "by-hand.cjs": readFileSync(new URL("../by-hand.cjs", import.meta.url), "utf8"),
        "Pulumi.yaml": JSON.stringify({ name: "stack", runtime: "nodejs", plugins }),
      });
      symlinkSync(packages, path.join(theirs, "node_modules"));
      const resetOurs = (): void => emptied(ours, ".ubx", "out");
      const resetTheirs = (): void => {
        emptied(theirs, "state", "out");
        rmSync(path.join(theirs, "Pulumi.dev.yaml"), { force: true });
      };

      const costs = sideBySide(
        [
          { command: verb === "plan" ? ubx("plan") : ubx("apply", "--yes"), directory: ours, reset: resetOurs },
          { command: node("by-hand.cjs", verb, String(count)), directory: theirs, reset: resetTheirs },
        ],
        runs.long,
      );
      for (const directory of verb === "apply" ? [ours, theirs] : [])
        if (readdirSync(path.join(directory, "out")).length !== count) throw new Error(`${directory} lacks files`);
      return [
        compared(`\`${verb}\`, ${count} ${count === 1 ? "resource" : "resources"}`, "by hand", costs, atMost(1.15)),
      ];
    },
  };
}

export const deployRows: readonly Row[] = [
  ...[1, 200].flatMap((count) => [deploy("plan", count), deploy("apply", count)]),
  { ...deploy("apply", 2000), isOnRequest: true },
];
