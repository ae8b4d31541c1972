import type { Span } from "@ubx/diagnostics";
import type { Instance } from "@ubx/ir";
import type { Scope } from "../context.ts";

/** The scope that declares an instance's block. */
export function scopeOf({ parent }: Instance, root: Scope): Scope | undefined {
  return parent ? root.session.moduleScopes.get(parent.resource.module ?? "") : root;
}

/** Where an instance's block is written. */
export function headerOf(instance: Instance, root: Scope): Span | undefined {
  return scopeOf(instance, root)?.declarations.byAddress.get(
    instance.resource.address.replace(/^sync\.flux_source\./, "sync.flux."),
  )?.header;
}
