import { existsSync } from "node:fs";
import path from "node:path";
import { packagesFolder } from "@ubx/engine-pulumi";
import type { LoadedSchemas } from "@ubx/compiler";
import type { SchemaType } from "@ubx/ir";
import { syncedFolder } from "@ubx/schema";
import type { Descriptions } from "@ubx/schema/extract";
import { providerDescriptions } from "@ubx/schema/terraform";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { findType } from "../schemas/find-type.ts";
import { printPage } from "../schemas/print-page.ts";
import { projectSchemas } from "../schemas/project-schemas.ts";
import { providerOf, typePage } from "../schemas/type-page.ts";
import { run as listTypes } from "./schema-list.ts";

async function installedDescriptions(
  { schemas, directory }: LoadedSchemas,
  type: SchemaType,
  { env }: CommandContext,
): Promise<Descriptions | undefined> {
  const provider = providerOf(schemas, type);
  if (provider?.hashes) return providerDescriptions(syncedFolder(provider, env), type);
  const npm = schemas.package(type.path[0] ?? "")?.npm;
  if (!npm) return undefined;
  const installed = (await packagesFolder(directory, env)) ?? path.join(directory, ".ubx");
  const sdkFolder = path.join(installed, "node_modules", npm.name);
  if (!existsSync(path.join(sdkFolder, "package.json"))) return undefined;
  const { readDescriptions } = await import("@ubx/schema/extract");
  return readDescriptions(sdkFolder, type);
}

export async function run(args: Arguments<"docs">, context: CommandContext): Promise<ExitCode> {
  if (args.list) return listTypes({ ...args, text: args.type }, context);
  if (args.type === undefined)
    throw new UserError("`ubx docs` needs a type", "try `ubx docs aws_s3_bucket`, or `ubx docs --list` for them all");
  const project = projectSchemas(args, context);
  if (!project) return exitCodes.failed;

  const type = findType(project.schemas, args.type);
  const page = typePage(project.schemas, type, await installedDescriptions(project, type, context));
  if (args.format === "json") context.stdout.line(JSON.stringify(page, null, 2));
  else printPage(page, context.stdout);

  if (args.format === "text" && type.kind === "resource" && project.schemas.type("lookup", args.type))
    context.stderr.line(`\nThere is a lookup of this name too: \`ubx docs data.${args.type}\``);
  return exitCodes.done;
}
