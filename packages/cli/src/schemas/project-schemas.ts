import path from "node:path";
import { loadSchemas, type LoadedSchemas } from "@ubx/compiler";
import type { CommandContext } from "../context.ts";
import { printFindings } from "../stack/compile-stack.ts";

interface Target {
  readonly path?: string;
  readonly format?: string;
}

export function loadProjectSchemas(args: Target, { cwd, env }: CommandContext): LoadedSchemas {
  return loadSchemas({ directory: path.resolve(cwd, args.path ?? "."), variables: env });
}

/** The schemas that a directory's stack is checked with. It prints what is wrong, and after an error gives nothing. */
export function projectSchemas(args: Target, context: CommandContext): LoadedSchemas | undefined {
  const loaded = loadProjectSchemas(args, context);
  return printFindings(loaded, args, context) ? loaded : undefined;
}
