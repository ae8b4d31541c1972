// Pairs each type of ubx's registry with the provider's schema of it.
import type { SchemaSource, SchemaType } from "@ubx/ir";
import { outlineOf, type Outline } from "./places.ts";
import { decodeSchema, type Kind, type Schemas } from "./provider.ts";

export interface ProbedType {
  readonly kind: Kind;
  readonly type: SchemaType;
  readonly terraform: string;
  outline(): Outline;
}

const MOST_PLACES = 600;
/** WAF's and QuickSight's schemas are megabytes, and the provider builds them again for each call. */
const HUGE_SCHEMA_BYTES = 300_000;
const MOST_PLACES_IF_HUGE = 30;

export function probedTypes(registry: SchemaSource, provider: string, schemas: Schemas): ProbedType[] {
  return (["resource", "lookup"] as const).flatMap((kind) =>
    registry.names(kind, provider).flatMap((name) => {
      const type = registry.type(kind, name);
      const terraform = type?.name === name ? type.terraform : undefined;
      const bytes = terraform && schemas[kind][terraform];
      if (!type || !terraform || !bytes) return [];
      const most = bytes.length > HUGE_SCHEMA_BYTES ? MOST_PLACES_IF_HUGE : MOST_PLACES;
      return { kind, type, terraform, outline: () => outlineOf(decodeSchema(bytes), type.inputs, registry, most) };
    }),
  );
}

const TYPES_AT_ONCE = 12;

/** Works on several at a time, which lets their calls share the trip to the provider. `pattern` picks Terraform names. */
export async function forEachType(
  types: readonly ProbedType[],
  pattern: string | undefined,
  work: (type: ProbedType) => Promise<void>,
): Promise<void> {
  const queue = types.filter(({ terraform }) => new RegExp(pattern ?? "").test(terraform)).values();
  async function worker(): Promise<void> {
    for (const type of queue) await work(type);
  }
  await Promise.all(Array.from({ length: TYPES_AT_ONCE }, worker));
}
