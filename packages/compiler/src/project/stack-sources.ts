import type { SourceFile } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import { merge } from "@ubx/merger";
import type { Block } from "@ubx/parser";
import { requirementsOf, type Requirement } from "../versions/requirements.ts";
import type { Stack } from "./open-stack.ts";
import { schemaView } from "./schema-view.ts";
import { sourceFilesIn } from "./source-files.ts";

export interface StackSources {
  /** A file that could not be read is `undefined`. */
  readonly sources: readonly (SourceFile | undefined)[];
  /** The paths of those under `envs/`. */
  readonly overrides: readonly string[];
}

export function readSources({ reader, settings }: Stack): StackSources {
  const overrides = sourceFilesIn(reader, `envs/${settings.environment}`);
  return { sources: [...sourceFilesIn(reader, "."), ...overrides].map((file) => reader.text(file)), overrides };
}

const isAboutProvider = (block: Block): boolean =>
  block.kind === "ProviderBlock" || (block.kind === "ExtendBlock" && block.target === "provider");

/** The providers that these files choose in the stack's environment. The whole merge reports what is wrong with an `extend`. */
export function requirementsIn({ reader, settings }: Stack, files: StackSources, schemas: SchemaSource): Requirement[] {
  const written = files.sources.flatMap((source) =>
    source ? reader.parse(source).file.blocks.filter(isAboutProvider) : [],
  );
  if (!written.some(({ body }) => body.items.some(({ name }) => name.name === "source"))) return [];
  const isOverride = (file: string): boolean => files.overrides.includes(file);
  const { blocks } = merge(written, { environment: settings.environment, isOverride, schema: schemaView(schemas) });
  return requirementsOf(blocks, schemas, reader.report);
}
