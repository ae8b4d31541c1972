import path from "node:path";
import { disk, type CompileOptions } from "@ubx/compiler";
import { UserError } from "../exit.ts";

export interface FileTarget {
  readonly options: CompileOptions;
  /** Absolute, if the path named a test file or a folder of them. */
  readonly tests?: string;
}

const STACK_FILE = /\.iac$|^(workspace\.xcl|ubx\.yaml|inputs\.yaml)$/;

/** The stack above a `tests/` folder that this directory is, or lies in. */
function stackAboveTests(directory: string): string | undefined {
  for (let folder = directory; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (disk.list(folder).some((name) => /(?<!\.test)\.iac$/.test(name))) return undefined;
    if (path.basename(folder) === "tests") return path.dirname(folder);
  }
  return undefined;
}

/** A file stands for the stack that it is part of, and one under `envs/NAME/` for that environment too. */
export function resolveFileTarget(options: CompileOptions): FileTarget {
  const given = options.directory;
  const kind = disk.status(given)?.kind;
  if (kind === "directory" && path.basename(given) === "tests") {
    const directory = stackAboveTests(given);
    if (directory !== undefined) return { options: { ...options, directory }, tests: given };
  }
  if (kind !== "file") return { options };
  if (!STACK_FILE.test(path.basename(given))) throw new UserError(`${path.basename(given)} is not a .iac file`);

  const folder = path.dirname(given);
  if (given.endsWith(".test.iac"))
    return { options: { ...options, directory: stackAboveTests(folder) ?? folder }, tests: given };
  if (path.basename(path.dirname(folder)) !== "envs") return { options: { ...options, directory: folder } };
  const environment = options.environment ?? path.basename(folder);
  return { options: { ...options, directory: path.resolve(folder, "../.."), environment } };
}
