// An engine knows only the IR, so the checker finds the source of what it refuses.
import { diagnostic, type Diagnostic, type Span } from "@ubx/diagnostics";
import { covers, parseAddress, type EngineRefusal, type Evaluation, type Instance, type Program } from "@ubx/ir";
import { childNodes, type Block, type Node } from "@ubx/parser";
import type { Scope } from "../context.ts";
import { blockOf } from "../evaluation/blocks-of-instances.ts";
import { spanOf } from "../evaluation/failures.ts";

interface Locator {
  spanFor(place: Omit<EngineRefusal, "message">): Span | undefined;
  diagnose(refusal: EngineRefusal): Diagnostic;
}

/** The nearest attribute, nested block or key of this name within `outer`, and the place of its name. */
function itemNamed(outer: Node, name: string): { readonly node: Node; readonly span: Span } | undefined {
  const nodes = [...childNodes(outer)];
  for (const node of nodes) {
    if ((node.kind === "Attribute" || node.kind === "NestedBlock") && node.name.name === name)
      return { node, span: node.name.span };
    if (node.kind === "ObjectEntry" && node.key.kind === "Identifier" && node.key.name === name)
      return { node, span: node.key.span };
    for (const child of childNodes(node)) nodes.push(child);
  }
  return undefined;
}

export function refusalLocator({ engine }: Program, { instances }: Evaluation, root: Scope): Locator {
  let byAddress: ReadonlyMap<string, Instance> | undefined;
  const blockAt = (address: string): Block | undefined => {
    byAddress ??= new Map(instances.map((one) => [one.address, one]));
    const instance = byAddress.get(address);
    if (instance) return blockOf(instance, root);
    // A local, an output or a whole loop: in the stack, or in the component whose address comes first.
    const [, owner = "", own = ""] =
      /^(?:(.*)\.)?((?:local|output|component|(?:unit|data)\.[^.]+)\.[^.]+)$/s.exec(address) ?? [];
    const way = parseAddress(owner);
    const component = way && instances.find(({ path }) => path.length === way.length && covers(way, path));
    const scope = root.session.moduleScopes.get(component?.resource.module ?? "");
    return scope?.declarations.byAddress.get(own) ?? root.declarations.byAddress.get(address);
  };
  const spanFor: Locator["spanFor"] = ({ expr, address = "", attribute = [] }) => {
    const block = blockAt(address);
    let found: ReturnType<typeof itemNamed> = block && { node: block, span: block.header };
    for (const name of attribute) found = found && (itemNamed(found.node, name) ?? found);
    return (expr && spanOf(expr, root.session)) ?? found?.span;
  };
  return {
    spanFor,
    diagnose: ({ message, help, ...place }) =>
      diagnostic("engine-unsupported", spanFor(place), `the engine "${engine}" cannot deploy this: ${message}`, {
        help,
      }),
  };
}
