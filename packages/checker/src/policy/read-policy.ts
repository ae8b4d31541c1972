import type { Diagnostic, Severity, Span } from "@ubx/diagnostics";
import { covers, parseAddress, type Address } from "@ubx/ir";
import type { Expression, PolicyBlock } from "@ubx/parser";
import type { PolicyPack } from "../api.ts";
import { ownBlocks } from "../blocks/block-table.ts";
import { readFields, writtenFlag, writtenText } from "../blocks/fields.ts";
import { fail, type CheckContext } from "../context.ts";
import { writtenKey } from "../expressions/object.ts";
import { canonicalType } from "../scope/block-references.ts";
import { titleOf } from "../scope/declarations.ts";
import { readRule, type Rule } from "./read-rule.ts";

export interface Waiver {
  readonly address: Address;
  readonly span: Span;
  /** A pack's own exception is for whichever of its stacks has the address. */
  readonly isShared?: boolean;
}

export interface Policy {
  readonly name: string;
  /** As messages name it: `policy "owned" of ../policies`. */
  readonly title: string;
  readonly header: Span;
  readonly description: string | undefined;
  readonly severity: Severity;
  readonly rules: readonly Rule[];
  readonly waivers: readonly Waiver[];
  /** Absent for a policy of the stack's own. */
  readonly pack: Diagnostic["pack"];
  /** Where its expressions stand. */
  readonly context: CheckContext;
}

export const isWaived = ({ waivers }: Policy, path: Address): boolean =>
  waivers.some(({ address }) => covers(address, path));

export const hasNoRule = ({ body }: PolicyBlock): boolean =>
  body.items.every(({ kind }) => kind === "Attribute") && !body.incomplete;

export function readWaivers(node: Expression | undefined, context: CheckContext): Waiver[] {
  if (!node || node.kind === "InvalidExpr") return [];
  const help = 'write except = { "unit.TYPE.NAME" = "the reason" }';
  if (node.kind !== "ObjectExpr")
    fail(context, "invalid-block", node.span, "except must be written out as an object", { help });
  return (node.kind === "ObjectExpr" ? node.entries : []).flatMap((entry): Waiver[] => {
    const address = parseAddress(writtenKey(entry) ?? "");
    const reason = writtenText(entry.value, "the reason", context);
    if (!address)
      fail(context, "invalid-block", entry.key.span, "this is not the address of a unit or a component", { help });
    else if (reason?.trim() === "") fail(context, "invalid-block", entry.value.span, "a waiver needs its reason");
    const { schemas } = context.scope.session.host;
    return address
      ? [
          {
            address: address.map((part) => ({
              ...part,
              type: part.type && canonicalType(part.keyword, part.type, schemas),
            })),
            span: entry.key.span,
          },
        ]
      : [];
  });
}

export function readPolicy(block: PolicyBlock, context: CheckContext, pack?: PolicyPack): Policy {
  const { values, blocks } = readFields(
    block.body,
    { owner: titleOf(block), at: block.header, spec: ownBlocks.policy },
    context,
  );
  const severity = writtenText(values.severity, "severity", context) ?? "error";
  if (severity !== "error" && severity !== "warn")
    fail(context, "invalid-block", values.severity?.span, `a severity is "error" or "warn", not "${severity}"`);
  const allowsExceptions = writtenFlag(values.allow_exceptions, "allow_exceptions", context);
  const isShared = pack !== undefined;
  return {
    name: block.name.value,
    title: pack ? `${titleOf(block)} of ${pack.name}` : titleOf(block),
    header: block.header,
    description: writtenText(values.description, "description", context),
    severity: severity === "warn" ? "warning" : "error",
    rules: blocks.map((rule) => readRule(rule, isShared, context)),
    waivers: readWaivers(values.except, context).map((waiver) => ({ ...waiver, isShared })),
    pack: pack && { allowsExceptions },
    context,
  };
}
