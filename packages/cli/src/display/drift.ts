import type { Change } from "@ubx/deploy";
import { changeJson, inAddressOrder } from "@ubx/deploy/internal";
import type { Output } from "../context.ts";
import { counted } from "../terminal/printable.ts";
import { printJson } from "./json.ts";
import { changeLines } from "./plan-text.ts";

export function printDrift(found: readonly Change[], format: "text" | "json", output: Output): void {
  const changes = inAddressOrder(found);
  if (format === "json") return printJson(output, { changes: changes.map(changeJson) });
  if (changes.length === 0) return output.line("No drift: the real world matches state.");
  const lines = changeLines(changes, output.paint, { update: "changed", delete: "gone" });
  output.line([...lines, "", output.paint("bold", `Drift in ${counted(changes.length, "resource")}.`)].join("\n"));
}
