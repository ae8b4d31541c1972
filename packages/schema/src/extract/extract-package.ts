import type { SchemaPackage } from "@ubx/ir";
import { openRegistry } from "../registry.ts";
import { writePackage } from "../storage/stored-package.ts";
import { buildPackage } from "./build-package.ts";
import { carryOver } from "./carry-over.ts";
import { readSdk } from "./read-sdk.ts";

export interface ExtractedPackage extends SchemaPackage {
  readonly resources: number;
  readonly lookups: number;
}

/**
 * Reads an unpacked npm SDK, without running it, and writes its schemas into a folder that `openRegistry` takes.
 * For a package that has no Pulumi provider it writes and gives nothing.
 */
export function extractPackage(sdkFolder: string, outputFolder: string): ExtractedPackage | undefined {
  const sdk = readSdk(sdkFolder);
  if (!sdk) return undefined;
  const tables = buildPackage(sdk, carryOver(sdk, openRegistry()));
  writePackage(outputFolder, tables);
  const count = (kind: string): number => sdk.entries.filter((entry) => entry.kind === kind).length;
  return { ...tables.info, resources: count("resource"), lookups: count("lookup") };
}
