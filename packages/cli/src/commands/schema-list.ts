import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, type ExitCode } from "../exit.ts";
import { projectSchemas } from "../schemas/project-schemas.ts";
import { printTypes, typesMatching } from "../schemas/type-list.ts";

export function run(args: Arguments<"schema list">, context: CommandContext): ExitCode {
  const project = projectSchemas(args, context);
  if (!project) return exitCodes.failed;
  printTypes(typesMatching(project.schemas, args.text ?? ""), args.format, context);
  return exitCodes.done;
}
