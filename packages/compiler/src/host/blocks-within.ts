import type { Block } from "@ubx/parser";
import { written } from "../versions/requirements.ts";
import { componentLoader } from "./components.ts";
import type { HostContext } from "./host.ts";

/** These blocks of a stack, and those of the components and modules that it uses, however indirectly. */
export function withComponents(own: readonly Block[], context: Omit<HostContext, "graph">): Block[] {
  const load = componentLoader(context);
  const scopes = new Map([[".", own]]);
  for (const [from, blocks] of scopes) {
    for (const block of blocks.filter(({ kind }) => kind === "ComponentBlock")) {
      const [[source], [version]] = [written([block], "source"), written([block], "version")];
      const found = source && load({ source: source.text, version: version?.text, from, span: source.span });
      if (found && !scopes.has(found.directory)) scopes.set(found.directory, found.blocks);
    }
  }
  return [...scopes.values()].flat();
}
