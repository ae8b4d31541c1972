import { isBlockWith } from "@ubx/parser";
import type { Scope } from "../context.ts";
import { isResourceBlock, type ResourceBlock } from "../scope/declarations.ts";
import type { LocalComponent } from "./component-library.ts";

export interface Packages {
  readonly known: ReadonlySet<string>;
  /** An npm component is among them, which may use any. */
  readonly opaque: boolean;
}

/** The packages whose providers a block needs. It reads only labels, so it can run before anything is checked. */
export function packagesOf(start: ResourceBlock, { session, directory }: Scope): Packages {
  const known = new Set<string>();
  const visited = new Set<LocalComponent>();
  let opaque = false;
  const pending: [ResourceBlock, string][] = [[start, directory]];
  for (const [block, from] of pending) {
    if (isBlockWith(block, "cluster")) known.add("kubernetes");
    else if (block.kind !== "ComponentBlock")
      known.add(
        session.host.schemas.type(block.kind === "UnitBlock" ? "resource" : "lookup", block.type.value)?.path[0] ?? "",
      );
    else {
      const component = session.components.load(block, from);
      opaque ||= component?.kind === "npm";
      if (component?.kind !== "local" || visited.has(component)) continue;
      visited.add(component);
      for (const inner of component.declarations.byAddress.values())
        if (isResourceBlock(inner)) pending.push([inner, component.directory]);
    }
  }
  return { known, opaque };
}
