import type { Address, AddressPart, Program, Resource, Scope as ScopeIr } from "@ubx/ir";
import { hasTrait, parseExpression, type Expression } from "@ubx/parser";
import { fail, type CheckContext } from "../context.ts";
import { canonicalType, fieldName } from "../scope/block-references.ts";

function partsOf(given: Expression, context: CheckContext): Address | undefined {
  const parsed = given.kind === "StringLiteral" ? parseExpression(given.value, { singleQuotes: true }) : undefined;
  const node = parsed?.expression ?? given;
  if ((node.kind !== "ResolvedRef" && node.kind !== "PendingRef") || node.stack || parsed?.diagnostics.length)
    return undefined;

  const steps = [...node.steps];
  const parts: AddressPart[] = [];
  for (let word: string | undefined = node.root.name; ; word = fieldName(steps.shift())) {
    const keyword = hasTrait(word, "movable") ? word : undefined;
    const type = keyword === "component" ? undefined : fieldName(steps.shift());
    const name = fieldName(steps.shift());
    if (!keyword || name === undefined || (keyword !== "component" && type === undefined)) return undefined;
    const [next] = steps;
    const index = next?.kind === "IndexStep" ? next.index : undefined;
    const key =
      index?.kind === "StringLiteral" || (index?.kind === "NumberLiteral" && Number.isInteger(index.value))
        ? index.value
        : undefined;
    if (key !== undefined) steps.shift();
    parts.push({ keyword, type: type && canonicalType(keyword, type, context.scope.session.host.schemas), name, key });
    if (steps.length === 0) return parts;
    if (keyword !== "component") return undefined;
  }
}

/** Reads the address of something that is, or was, in state. It may be bare or in quotes. */
export function readAddress(node: Expression | undefined, context: CheckContext): Address | undefined {
  const address = node && partsOf(node, context);
  if (node && !address && node.kind !== "InvalidExpr") {
    const help =
      'write unit.TYPE.NAME or component.NAME, with [0] or ["key"] for an instance, and component.NAME. in front for what is inside one';
    fail(context, "invalid-block", node.span, "this is not the address of a unit, component, deploy or sync block", {
      help,
    });
  }
  return address;
}

/** Finds the block that an address leads to, whatever its keys. */
export function blockFinder(
  program: Pick<Program, "modules" | "resources">,
): (address: Address) => Resource | undefined {
  const index = ({ resources }: Pick<ScopeIr, "resources">): Map<string, Resource> =>
    new Map(resources.map((resource) => [resource.address, resource]));
  const modules = new Map(program.modules.map((module) => [module.id, index(module)]));
  const root = index(program);
  return (address) => {
    let found: Resource | undefined;
    for (const [depth, { keyword, type, name }] of address.entries()) {
      found = (depth === 0 ? root : modules.get(found?.module ?? ""))?.get(
        [keyword, type ?? [], name].flat().join("."),
      );
    }
    return found;
  };
}
