// The lines that `tofu -json` prints.
import type { DiagnosticEvent, Fault } from "@ubx/plugin-sdk";
import * as z from "zod";
import type { Home } from "../expressions/homes.ts";
import { servedMessage } from "../expressions/served.ts";
import { failureMessage } from "../expressions/syntax.ts";
import { ubxAddressIn, withUbxAddresses } from "../names.ts";
import { OUTPUT_PREFIX, outputName } from "../state/snapshot.ts";
import { SAYS } from "../versions.ts";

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
    hook: z.object({ resource: z.object({ addr: z.string() }), action: z.string(), id_value: z.string().optional() }),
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

const logged = z.object({ "@message": z.string() });

/** The line as OpenTofu would print it for people. An object's id may be a secret that this very run has made. */
export function logLine(line: string): string | undefined {
  try {
    return logged.parse(JSON.parse(line))["@message"].replace(/ \[id=.*/s, "");
  } catch {
    return undefined;
  }
}

type Place = Omit<Fault, "message">;

/** The part of the source for which a line of `main.tf.json` was written. `index` counts from 0. */
function placeOfLine(index: number, lines: readonly string[], owners: ReadonlyMap<string, Home>): Place {
  let attribute: string | undefined;
  for (const candidate of lines.slice(0, index + 1).reverse()) {
    const [, indent = "", key = ""] = /^( +)"([\w-]+)":/.exec(candidate) ?? [];
    if (indent.length === 2) return {};
    if (indent.length === 8) attribute ??= key;
    if (indent.length === 6 && ubxAddressIn(key)) return { address: ubxAddressIn(key), attribute };
    if (indent.length !== 4) continue;
    if (key.startsWith(OUTPUT_PREFIX)) return { address: `output.${outputName(key)}`, attribute: "value" };
    const home = owners.get(key);
    if (!home || home.attribute) return home ?? {};
    // It holds a part of an expression, so the line that reads it tells the attribute.
    const reader = lines.findIndex((line) => new RegExp(`local\\.${key}\\b`).test(line));
    const place = reader === -1 ? {} : placeOfLine(reader, lines, owners);
    return place.address === home.address ? place : home;
  }
  return {};
}

function explain({ summary, detail }: z.infer<typeof diagnostic>): string {
  const unknownName = SAYS.unknownArgument.exec(detail)?.[1];
  if (unknownName) return `the Terraform provider has no "${unknownName}" for this type`;
  const orphan = SAYS.typeIsGone.exec(summary)?.[1];
  if (orphan)
    return `${withUbxAddresses(orphan)} is in state, and this version of the provider lacks its type. Delete it with the earlier version first`;
  const said = SAYS.quotesValues.test(summary) ? detail.replace(/(:| "(?!\w+" (failed|parameter))).*/s, "") : detail;
  return (
    servedMessage(detail) ?? failureMessage(detail) ?? withUbxAddresses(said ? `${summary}: ${said}` : summary).trim()
  );
}

export function diagnosticEvent(
  given: z.infer<typeof diagnostic>,
  configuration: string,
  owners: ReadonlyMap<string, Home>,
): (DiagnosticEvent & Fault) | undefined {
  const { severity, summary, address, range } = given;
  if ((severity === "warning" ? SAYS.expectedWarning : SAYS.recoveryAdvice).test(summary)) return undefined;
  const place = range && placeOfLine(range.start.line - 1, configuration.split("\n"), owners);
  const owner = ubxAddressIn(address ?? "") ?? place?.address;
  const attribute = owner === place?.address ? place?.attribute : undefined;
  return { kind: "diagnostic", severity, message: explain(given), address: owner, attribute };
}
