import { parseAddress, type Value } from "@ubx/ir";
import type { StoredResource } from "@ubx/plugin-sdk/engine";

export interface StoredUnit {
  readonly address: string;
  readonly type: string;
  /** Those that hold no secret. */
  readonly attributes: Readonly<Record<string, Value>>;
}

export function storedUnit({ address, id, attributes }: StoredResource): StoredUnit {
  const known = attributes.flatMap(({ path, value }) => (value.kind === "known" ? [[path, value.value] as const] : []));
  const type = parseAddress(address)?.at(-1)?.type ?? "";
  return { address, type, attributes: { ...(id !== undefined && { id }), ...Object.fromEntries(known) } };
}
