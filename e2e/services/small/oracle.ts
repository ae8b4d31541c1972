// Plain `tofu` with the real providers, on source that is written for ubx.
import { rmSync } from "node:fs";
import { execa } from "execa";
import { project, type Files, type Project } from "../../support/cli.ts";
import { openTofuVariables } from "../support/opentofu.ts";

export interface Oracle extends Project {
  /** Applies this source, and gives the steps as ubx would name them, and the outputs. */
  apply(source: string): Promise<{ readonly steps: string[]; readonly outputs: Record<string, string> }>;
  /** Those of the blocks that can be applied. Each is in Terraform's JSON. */
  accepted(blocks: readonly object[]): Promise<object[]>;
}

const PROVIDERS = ["null", "time", "local", "archive", "cloudinit", "external", "http", "tls"];

/** A string in the source must not hold a space beside a brace, or after a semicolon. */
function asTerraform(source: string): string {
  return source
    .replace(/^\s*unit "/gm, 'resource "')
    .replace(/~(unit\.|(?=data\.))/g, "")
    .replaceAll("; ", "\n")
    .replaceAll("{ ", "{\n")
    .replaceAll(" }", "\n}");
}

export async function oracle(files: Files, variables: Readonly<Record<string, string>> = {}): Promise<Oracle> {
  const required = PROVIDERS.map((name) => [name, { source: `registry.terraform.io/hashicorp/${name}` }]);
  const settings = { terraform: { required_providers: Object.fromEntries(required) } };
  const folder = project({ ...files, "providers.tf.json": JSON.stringify(settings) });
  const { UBX_TOFU: executable = "", ...mirror } = await openTofuVariables();
  const options = { cwd: folder.directory, env: { ...folder.env, ...mirror, ...variables }, extendEnv: false };
  const tofu = async (args: readonly string[], reject = true): Promise<string> =>
    (await execa(executable, args, { ...options, reject })).stdout;
  const events = (stdout: string) => stdout.split("\n").map((line) => JSON.parse(line));
  await tofu(["init"]);

  return {
    ...folder,
    async apply(source) {
      folder.write({ "main.tf": asTerraform(source) });
      const steps = events(await tofu(["apply", "-auto-approve", "-json"]))
        .filter(({ type, change }) => type === "planned_change" && change.action !== "read")
        .map(({ change }) => `${change.action} unit.${change.resource.addr}`);
      const outputs = Object.entries<{ value: string }>(JSON.parse(await tofu(["output", "-json"])));
      return { steps, outputs: Object.fromEntries(outputs.map(([name, { value }]) => [name, value])) };
    },
    async accepted(blocks) {
      const left = new Map(blocks.map((block, at) => [`block-${at}.tf.json`, block]));
      for (const [file, block] of left) folder.write({ [file]: JSON.stringify(block) });
      // An error in one phase keeps tofu from the next, so each round takes away what it has refused.
      for (let size = Infinity; left.size < size;) {
        size = left.size;
        for (const { diagnostic } of events(await tofu(["apply", "-auto-approve", "-json"], false))) {
          const file = diagnostic?.severity === "error" ? diagnostic.range?.filename : undefined;
          if (left.delete(file)) rmSync(folder.path(file));
        }
      }
      return [...left.values()];
    },
  };
}
