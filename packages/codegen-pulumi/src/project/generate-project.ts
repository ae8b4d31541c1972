import type { Program } from "@ubx/ir";
import { stringify } from "yaml";
import { pulumiProjectName } from "./project-name.ts";

/** The files of the Pulumi project, by their path under `.ubx/`. The same program gives the same bytes. */
export function generateProject(program: Program): ReadonlyMap<string, string> {
  return new Map([["Pulumi.yaml", stringify({ name: pulumiProjectName(program.stack_name), runtime: "nodejs" })]]);
}
