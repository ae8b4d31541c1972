// An empty npm project outside the checkout, and a shell such as its owner would have.
import path from "node:path";
import { execa } from "execa";
import { project, repository, type Project, type RunOptions } from "../support/cli.ts";

export interface Consumer extends Project {
  /** Runs a program from `PATH`, expects it to succeed, and gives its stdout. */
  shell(command: readonly [string, ...string[]], options?: RunOptions): Promise<string>;
  install(...specifiers: string[]): Promise<void>;
}

/** Without what `npm run` and Jest add: the checkout's programs and modules must be out of reach. */
function outsideCheckout(variables: Project["env"]): Record<string, string | undefined> {
  const kept = Object.entries(variables).filter(
    ([name]) => !/^(NODE_PATH|INIT_CWD|npm_config_local_prefix)$/.test(name),
  );
  const folders = (variables.PATH ?? "").split(path.delimiter).filter((folder) => !folder.includes("node_modules"));
  return { ...Object.fromEntries(kept), PATH: folders.join(path.delimiter) };
}

export function consumer(): Consumer {
  const plain = project({ "package.json": '{ "private": true, "type": "module" }\n' }, "mon projet é");
  const env = { ...outsideCheckout(plain.env), UBX_HOME: plain.env.UBX_HOME };
  const shell: Consumer["shell"] = async ([file, ...args], options = {}) => {
    const cwd = plain.path(options.cwd ?? ".");
    return (await execa(file, args, { cwd, env: { ...env, ...options.env }, extendEnv: false, stdin: "ignore" }))
      .stdout;
  };
  return {
    ...plain,
    env,
    shell,
    install: async (...specifiers) =>
      void (await shell(["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...specifiers])),
  };
}

/** `npm pack` of the checkout, as it is built. */
export async function packedCommand(folder: string): Promise<string> {
  const { stdout } = await execa("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: repository });
  return path.join(folder, stdout.trim());
}
