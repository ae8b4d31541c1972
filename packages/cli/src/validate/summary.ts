import { isValid } from "../diagnostics/located.ts";
import type { Palette } from "../terminal/palette.ts";
import { counted } from "../terminal/printable.ts";
import type { Validation } from "./validation.ts";

/** `shop is valid for dev`, `3 stacks are valid for dev, prod, with 1 warning`, `2 errors, 1 warning`. */
export function summary({ compilations, diagnostics, terraform, isPartial }: Validation, paint: Palette): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const warnings = diagnostics.length > errors ? counted(diagnostics.length - errors, "warning") : undefined;
  if (!isValid(diagnostics)) return paint("red", `${counted(errors, "error")}${warnings ? `, ${warnings}` : ""}`);

  if (terraform)
    return (
      paint("green", "the Terraform configuration has no error that ubx can find") +
      (warnings ? `, with ${warnings}` : "")
    );
  const projects = new Set(compilations.map(({ settings }) => settings.project));
  const environments = [...new Set(compilations.map(({ settings }) => settings.environment))];
  if (projects.size === 0)
    return paint("green", isPartial ? "there is no stack to check" : "the workspace is valid, and has no stack");
  const subject = projects.size === 1 ? `${[...projects].join("")} is` : `${projects.size} stacks are`;
  return paint("green", `${subject} valid for ${environments.join(", ")}`) + (warnings ? `, with ${warnings}` : "");
}
