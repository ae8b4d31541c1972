import { isBlockWith } from "@ubx/parser";
import type { Scope } from "../context.ts";
import { isResourceBlock, type ResourceBlock } from "../scope/declarations.ts";
import { choicesOf } from "./provider-choices.ts";

export interface Packages {
  readonly known: ReadonlySet<string>;
  /** An npm component is among them, which may use any. */
  readonly opaque: boolean;
}

/** The packages whose providers a block needs. It reads only labels, so it can run before anything is checked. */
export function packagesOf(start: ResourceBlock, { session, directory }: Scope): Packages {
  const known = new Set<string>();
  const visited = new Set<string>();
  let opaque = false;
  /** Each with its directory, and the packages that a provider further in serves. */
  const pending: [ResourceBlock, string, readonly string[]][] = [[start, directory, []]];
  for (const [block, from, outer] of pending) {
    const chosen = block === start ? [] : choicesOf(block, { session, directory: from });
    const served = [
      ...outer,
      ...chosen.flatMap(({ named, target }) => (named && !target?.isSlot ? named.package : [])),
    ];
    if (block.kind !== "ComponentBlock") {
      const name = isBlockWith(block, "cluster")
        ? "kubernetes"
        : (session.host.schemas.type(block.kind === "UnitBlock" ? "resource" : "lookup", block.type.value)?.path[0] ??
          "");
      if (!served.includes(name)) known.add(name);
      continue;
    }
    const component = session.components.load(block, from);
    opaque ||= component?.kind === "npm";
    if (component?.kind !== "local") continue;
    for (const [address, inner] of component.declarations.byAddress)
      if (/^provider\.[^.]+$/.test(address) && inner.body.items.length > 0)
        served.push(address.slice("provider.".length));
    const key = JSON.stringify([component.directory, [...new Set(served)].sort()]);
    if (visited.size === visited.add(key).size) continue;
    for (const inner of component.declarations.byAddress.values())
      if (isResourceBlock(inner)) pending.push([inner, component.directory, served]);
  }
  return { known, opaque };
}
