// Runs one scenario with a release's own command, and stores the files and the JSON that it wrote.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { orchardRegistry } from "../orchard-registry.ts";
import { pluginVariables, ROOT, type Command, type Recording, type Step } from "../recording.ts";
import type { Scenario } from "./scenarios.ts";

const tools = fileURLToPath(new URL("../../../.tools", import.meta.url));

/** Downloads, caches, and copies that no later run reads. */
const NOT_STORED = /\/(node_modules|packages|\.terraform|cache|tools|runs|history|backups)$|\.bak(\.attrs)?$/;

export function write(directory: string, files: Readonly<Record<string, string>>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    writeFileSync(path.join(directory, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

async function makeLibrary(cwd: string): Promise<void> {
  const note = 'input "text" { type = string }\n\nunit "ubx_file" "note" { path = "note.txt"; content = input.text }\n';
  write(cwd, { "note/main.iac": note });
  const git = execa({ cwd });
  await git`git init --quiet`;
  await git`git add .`;
  await git`git -c user.name=ubx -c user.email=ubx@example.com commit --quiet --message note`;
  await git`git tag v1`;
}

export async function recordScenario(checkout: string, scenario: Scenario, destination: string): Promise<void> {
  const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "ubx-")));
  const cwd = path.join(scratch, "demo");
  const mirror = JSON.stringify(path.join(tools, "opentofu", "plugins"));
  write(cwd, scenario.files);
  write(scratch, { tofurc: `provider_installation {\n  filesystem_mirror { path = ${mirror} }\n}\n` });
  await makeLibrary(path.join(scratch, "library"));
  // Through a link, Pulumi would write this machine's path into state, and a saved plan holds a digest of that state.
  const packages = path.join("ubx-home", "packages");
  cpSync(path.join(tools, packages), path.join(scratch, packages), { recursive: true, verbatimSymlinks: true });
  const registry = await orchardRegistry(path.join(scratch, "registry"));
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    UBX_HOME: path.join(scratch, "ubx-home"),
    UBX_PULUMI: path.join(tools, "pulumi", "bin", "pulumi"),
    UBX_TOFU: path.join(tools, "opentofu", "bin", "tofu"),
    TF_CLI_CONFIG_FILE: path.join(scratch, "tofurc"),
    AWS_EC2_METADATA_DISABLED: "true",
    CHECKPOINT_DISABLE: "1",
    PULUMI_SKIP_UPDATE_CHECK: "true",
    PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
    ...registry.variables,
    ...pluginVariables,
    ...scenario.variables,
  };
  const ubx = ({ args, stdin = "" }: Command, reject: boolean) => {
    console.error(`${path.basename(destination)}: ubx ${args.join(" ")}`);
    const options = { cwd, env, extendEnv: false, input: stdin, reject, stripFinalNewline: false };
    return execa(process.execPath, [path.join(checkout, "bin", "ubx.cjs"), ...args], options);
  };
  const withoutPaths = (text: string): string =>
    text.replaceAll(scratch, ROOT).replaceAll(realpathSync(tools), "/TOOLS").replaceAll(tools, "/TOOLS");

  try {
    for (const line of scenario.prepare) {
      const [command = "", file] = line.split(" > ");
      const { stdout } = await ubx({ args: command.split(" ") }, true);
      if (file) write(cwd, { [file]: stdout });
    }

    rmSync(destination, { recursive: true, force: true });
    for (const folder of ["demo", "ubx-home"]) {
      const filter = (file: string): boolean => !NOT_STORED.test(file);
      cpSync(path.join(scratch, folder), path.join(destination, folder), { recursive: true, filter });
    }
    for (const entry of readdirSync(destination, { recursive: true, withFileTypes: true })) {
      const file = path.join(entry.parentPath, entry.name);
      if (entry.isFile()) writeFileSync(file, withoutPaths(readFileSync(file, "latin1")), "latin1");
    }

    const steps: Step[] = [];
    for (const step of scenario.steps) {
      const command = typeof step === "string" ? { args: step.split(" ") } : step;
      const { exitCode, stdout, stderr } = await ubx(command, false);
      if (exitCode !== 0) console.error(`  exit code ${exitCode}\n${stderr}`);
      steps.push({ ...command, code: exitCode, json: JSON.parse(withoutPaths(stdout)) });
    }
    const recording: Recording = { variables: scenario.variables, steps };
    write(destination, { "steps.json": `${JSON.stringify(recording, null, 1)}\n` });
  } finally {
    registry.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
