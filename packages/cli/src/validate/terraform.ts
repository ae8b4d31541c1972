import type { CompileOptions } from "@ubx/compiler";
import { checkTerraform, type TerraformCheck } from "@ubx/convert";
import { locate } from "../diagnostics/located.ts";
import { counted } from "../terminal/printable.ts";
import { byPlace, type Validation } from "./validation.ts";

const MOST_NAMED = 4;

function listed(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function uncheckedLine({ providers, modules, places }: TerraformCheck["unchecked"]): string | undefined {
  const parts = [
    providers.length > 0 &&
      `the types and attributes of ${listed(providers)}, since ubx has no schema of the version in use`,
    modules.length > 0 &&
      `${counted(modules.length, "module")} that \`terraform init\` has not downloaded (${listed(modules)})`,
    places.length > 0 && `${counted(places.length, "place")} where ubx is stricter than Terraform (${listed(places)})`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `not checked: ${parts.join("; ")}` : undefined;
}

export function validateTerraform(options: CompileOptions, cwd: string): Validation {
  const result = checkTerraform(options);
  const diagnostics = locate(result, cwd).sort(byPlace);
  return { compilations: [], diagnostics, terraform: { unchecked: uncheckedLine(result.unchecked) } };
}
