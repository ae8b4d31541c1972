import path from "node:path";
import { disk, homeOfFile, type CompileOptions } from "@ubx/compiler";
import { UserError } from "../exit.ts";

export interface FileTarget {
  readonly options: CompileOptions;
  /** Absolute, if the path named a test file or a folder of them. */
  readonly tests?: string;
}

const STACK_FILE = /\.iac$|^(workspace\.xcl|ubx\.yaml|inputs\.yaml)$/;

/** A file stands for the stack that it is part of, and one under `envs/NAME/` for that environment too. */
export function resolveFileTarget(options: CompileOptions): FileTarget {
  const given = options.directory;
  const kind = disk.status(given)?.kind;
  if (kind === "directory" && path.basename(given) === "tests") {
    const { directory } = homeOfFile(path.join(given, "any.test.iac"));
    if (directory !== given) return { options: { ...options, directory }, tests: given };
  }
  if (kind !== "file") return { options };
  if (!STACK_FILE.test(path.basename(given))) throw new UserError(`${path.basename(given)} is not a .iac file`);

  const { directory, environment } = homeOfFile(given);
  const tests = given.endsWith(".test.iac") ? given : undefined;
  return { options: { ...options, directory, environment: options.environment ?? environment }, tests };
}

/** The directory to check as Terraform: one that has `.tf` files and nothing of ubx, or that of such a file. */
export function terraformTarget({ directory: given, stack }: CompileOptions): string | undefined {
  const isTerraform = (name: string): boolean => /^[^.].*\.(tf|tofu)(\.json)?$/.test(name);
  const directory =
    isTerraform(path.basename(given)) && disk.status(given)?.kind === "file" ? path.dirname(given) : given;
  const names = stack === undefined && disk.status(directory)?.kind === "directory" ? disk.list(directory) : [];
  const isStack = names.some((name) => name.endsWith(".iac") || name === "workspace.xcl");
  return names.some(isTerraform) && !isStack ? directory : undefined;
}
