import type { SchemaSource, SchemaType } from "@ubx/ir";
import type { CommandContext } from "../context.ts";

/** The keyword of the block that takes each kind of type. */
export const KEYWORDS = { resource: "unit", lookup: "data", provider: "provider" } as const;

export const KINDS: readonly SchemaType["kind"][] = ["resource", "lookup", "provider"];

/** The types with a spelling that holds the text, in any case. */
export function typesMatching(schemas: SchemaSource, text: string): SchemaType[] {
  const wanted = text.toLowerCase();
  const types = schemas
    .packages()
    .flatMap((info) =>
      KINDS.flatMap((kind) =>
        schemas.names(kind, info.name).flatMap((name) => (name.includes(wanted) && schemas.type(kind, name)) || []),
      ),
    );
  return [...new Set(types)].sort((a, b) => (a.name === b.name ? 0 : a.name < b.name ? -1 : 1));
}

export interface TypeSummary {
  readonly kind: SchemaType["kind"];
  readonly name: string;
  readonly terraform: string | null;
  readonly token: string | null;
  readonly deprecated: boolean;
}

export function summarise({ kind, name, terraform, token, deprecated }: SchemaType): TypeSummary {
  return { kind, name, terraform: terraform ?? null, token: token ?? null, deprecated: deprecated ?? false };
}

/** One line for each type: its block's keyword, its name, and Terraform's where that is another. */
export function printTypes(
  types: readonly SchemaType[],
  format: "text" | "json",
  { stdout, stderr }: CommandContext,
): void {
  if (format === "json") return stdout.line(JSON.stringify({ types: types.map(summarise) }, null, 2));
  if (types.length === 0) return stderr.line("No type matches. `ubx schema sync PACKAGE` adds a provider.");
  const width = Math.min(60, Math.max(...types.map(({ name }) => name.length)));
  const lines = types.map(({ kind, name, terraform = name, deprecated }) => {
    const notes = [terraform !== name && terraform, deprecated && "(deprecated)"].filter(Boolean).join(" ");
    const keyword = KEYWORDS[kind].padEnd(KEYWORDS.provider.length);
    return notes ? `${keyword} ${name.padEnd(width)}  ${stdout.paint("dim", notes)}` : `${keyword} ${name}`;
  });
  stdout.line(lines.join("\n"));
}
