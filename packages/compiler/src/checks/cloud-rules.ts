import type { Inspection } from "@ubx/checker";
import { catalogue, type Diagnostic } from "@ubx/diagnostics";
import type { Program, SchemaPackage } from "@ubx/ir";
import { checkRules } from "@ubx/rules";
import { openRegistry } from "@ubx/schema";
import type { Stack } from "../project/open-stack.ts";
import { isCode, levelOf } from "./levels.ts";

/** The packages that a pin, a source or a synced schema puts at another version than the one that the rules were made for. */
function otherVersions({ schema }: Program, { reader }: Stack): Set<string> {
  const shipped = reader.cache.registries.get("") ?? openRegistry();
  const versionsOf = (info: SchemaPackage | undefined): string =>
    [info?.npm?.version, info?.terraform_providers?.[0]?.version].join();
  const others = schema.packages.filter((info) => versionsOf(info) !== versionsOf(shipped.package(info.name)));
  return new Set(others.map(({ name }) => name));
}

/** What a provider or its cloud would refuse. `program` is the one that will run, with its versions pinned. */
export function cloudFindings(
  stack: Stack,
  inspection: Inspection,
  program: Program,
  assumed: readonly string[] = [],
): readonly Diagnostic[] {
  const codes = Object.keys(catalogue).filter(isCode);
  if (codes.every((code) => !catalogue[code].cloud || levelOf(code, stack.checks) === "off")) return [];
  return checkRules(inspection, { otherVersions: new Set([...otherVersions(program, stack), ...assumed]) });
}
