// The lines that `tofu -json` prints.
import type { DiagnosticEvent } from "@ubx/plugin-sdk";
import * as z from "zod";
import { failureMessage } from "../expressions/syntax.ts";
import { ubxAddressIn, withUbxAddresses } from "../names.ts";
import { OUTPUT_PREFIX, outputName } from "../state/snapshot.ts";

const diagnostic = z.object({
  severity: z.enum(["error", "warning"]),
  summary: z.string(),
  detail: z.string(),
  address: z.string().optional(),
  range: z.object({ start: z.object({ line: z.number() }) }).optional(),
});

const message = z.discriminatedUnion("type", [
  z.object({ type: z.literal("diagnostic"), diagnostic }),
  z.object({
    type: z.enum(["apply_start", "apply_complete", "apply_errored"]),
    hook: z.object({ resource: z.object({ addr: z.string() }), action: z.string() }),
  }),
]);
export type Message = z.infer<typeof message>;

/** Nothing for the many kinds that ubx has no use for. */
export function parseMessage(line: string): Message | undefined {
  try {
    return message.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

/** These warn of what ubx itself asked for. */
const EXPECTED =
  /^(Resource targeting is in effect|Applied changes may be incomplete|Incomplete lock file|Resource will be removed from the state|Deprecated attribute)/;

/** The block of the source for which a line of `main.tf.json` was written. */
function ownerOfLine(line: number, text: string, owners: ReadonlyMap<string, string>): string | undefined {
  for (const candidate of text.split("\n", line).reverse()) {
    const [, indent = "", key = ""] = /^( +)"([\w-]+)":/.exec(candidate) ?? [];
    if (indent.length === 2) return undefined;
    const owner = indent.length === 6 ? ubxAddressIn(key) : indent.length === 4 ? owners.get(key) : undefined;
    if (owner) return owner;
    if (indent.length === 4) return key.startsWith(OUTPUT_PREFIX) ? `output.${outputName(key)}` : undefined;
  }
  return undefined;
}

/** Their details go on to quote a value, which may have been computed from a secret. */
const QUOTES_VALUES = /^(Error in function call|Invalid function argument|Duplicate object key)$/;

function explain({ summary, detail }: z.infer<typeof diagnostic>): string {
  const unknownName = /^No argument or block type is named "(\w+)"/.exec(detail)?.[1];
  if (unknownName) return `the Terraform provider has no "${unknownName}" for this type`;
  const said = QUOTES_VALUES.test(summary) ? detail.replace(/(:| "(?!\w+" (failed|parameter))).*/s, "") : detail;
  return failureMessage(detail) ?? withUbxAddresses(said ? `${summary}: ${said}` : summary).trim();
}

export function diagnosticEvent(
  given: z.infer<typeof diagnostic>,
  configuration: string,
  owners: ReadonlyMap<string, string>,
): DiagnosticEvent | undefined {
  const { severity, summary, address, range } = given;
  if (severity === "warning" && EXPECTED.test(summary)) return undefined;
  const owner = ubxAddressIn(address ?? "") ?? (range && ownerOfLine(range.start.line, configuration, owners));
  return { kind: "diagnostic", severity, message: explain(given), address: owner };
}
