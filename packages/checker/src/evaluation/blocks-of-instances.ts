import type { Diagnostic, Span } from "@ubx/diagnostics";
import type { Instance } from "@ubx/ir";
import type { Block } from "@ubx/parser";
import type { Scope } from "../context.ts";

/** The scope that declares an instance's block. */
export function scopeOf({ parent }: Instance, root: Scope): Scope | undefined {
  return parent ? root.session.moduleScopes.get(parent.resource.module ?? "") : root;
}

export function blockOf(instance: Instance, root: Scope): Block | undefined {
  return scopeOf(instance, root)?.declarations.byAddress.get(
    instance.resource.address.replace(/^sync\.flux_source\./, "sync.flux."),
  );
}

/** Where an instance's block is written. */
export function headerOf(instance: Instance, root: Scope): Span | undefined {
  return blockOf(instance, root)?.header;
}

/** Tells whether an error lies within an instance's own block. */
export function flawedBlocks(diagnostics: readonly Diagnostic[], root: Scope): (instance: Instance) => boolean {
  const errors = diagnostics.flatMap(({ severity, span }) => (severity === "error" && span ? [span] : []));
  return (instance) => {
    const block = errors.length === 0 ? undefined : blockOf(instance, root)?.span;
    return (
      block !== undefined &&
      errors.some(({ file, start }) => file === block.file && start >= block.start && start < block.end)
    );
  };
}
