import type { SourceFile } from "@ubx/diagnostics";
import type { EngineManifest, SchemaSource } from "@ubx/ir";
import type { SettingsOptions } from "../api.ts";
import type { Lock } from "../lock/lock-file.ts";
import { refusedOnPulumi } from "../versions/chosen-providers.ts";
import type { Requirement } from "../versions/requirements.ts";
import { openStack, type Stack } from "./open-stack.ts";
import { openSchemas } from "./schemas.ts";
import { readSources, requirementsIn, type StackSources } from "./stack-sources.ts";

type Request = SettingsOptions & { readonly standIn?: SourceFile };

/** A test's own source has the stack's providers, unless it chooses others. Their errors are shown at the start of it. */
function inherited({ standIn, ...options }: Request, own: readonly Requirement[], plain: SchemaSource): Requirement[] {
  if (!standIn) return [];
  const stack = openStack(options);
  return requirementsIn(stack, readSources(stack), plain)
    .filter(({ name }) => !own.some((other) => other.name === name))
    .map((requirement) => ({ ...requirement, span: { file: standIn.path, start: 0, end: 0 } }));
}

/** The schemas that a stack is checked with. It gives nothing if some are lacking, and has then reported why. */
export function schemasOfStack(
  stack: Stack,
  files: StackSources,
  request: Request,
  lock: Lock | undefined,
  { binding }: EngineManifest,
): SchemaSource | undefined {
  const { reader, settings } = stack;
  const plain = openSchemas(reader, lock, request).schemas;
  const earlier = reader.diagnostics.length;
  const own = requirementsIn(stack, files, plain);
  if (reader.diagnostics.length > earlier) return undefined;
  const requirements = [...own, ...inherited(request, own, plain)];

  const refused = binding === "pulumi" ? requirements : [];
  for (const requirement of refused) reader.report(refusedOnPulumi(requirement, settings.engine, plain));
  const { schemas, unsynced } = openSchemas(reader, lock, request, binding === "pulumi" ? [] : requirements);
  unsynced.forEach(reader.report);
  return unsynced.length === 0 && refused.every(({ name }) => plain.package(name)) ? schemas : undefined;
}
