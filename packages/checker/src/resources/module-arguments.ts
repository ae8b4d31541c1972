// A Terraform module is converted without its callers. What its inputs make of an argument is therefore settled here.
import { diagnostic, type Span } from "@ubx/diagnostics";
import { typeSearch, type Expr, type Input, type Type } from "@ubx/ir";
import type { BodyItem, ComponentBlock } from "@ubx/parser";
import type { CheckContext } from "../context.ts";
import { nullable } from "../types/basic.ts";
import { splitBody, type SplitBody } from "./meta-arguments.ts";

/** As `splitBody`. Many modules have a variable `timeouts`, which an attribute of that name then means, as in Terraform. */
export function splitCall(block: ComponentBlock, more: readonly string[], context: CheckContext): SplitBody {
  const { session, directory } = context.scope;
  const component = session.components.load(block, directory);
  const hasVariable = component?.kind === "local" && component.variables?.timeouts !== undefined;
  const isArgument = (item: BodyItem): boolean =>
    hasVariable && item.kind === "Attribute" && item.name.name === "timeouts";
  const { items } = block.body;
  const split = splitBody({ ...block.body, items: items.filter((item) => !isArgument(item)) }, more, context);
  return { ...split, own: { ...split.own, items: [...split.own.items, ...items.filter(isArgument)] } };
}

const isSurelyValue = (expr: Expr): boolean =>
  expr.kind === "literal" ? expr.value !== null : ["list", "object", "template"].includes(expr.kind);

/** The input as Terraform has it for this argument. Unless the variable forbids null, a null does not give the default. */
export function asInTerraform(input: Input, { keepsNull }: { readonly keepsNull: boolean }, argument: Expr): Input {
  return keepsNull && !isSurelyValue(argument) ? { ...input, type: nullable(input.type), default: null } : input;
}

const findAny = typeSearch((type): type is Type => type.kind === "any");
const findProvidersObject = typeSearch((type): type is Type => type.kind === "named");

/** Where a type says nothing of its attributes, a module would read Terraform's names unchecked. */
export function checkOpenArgument({ type }: Input, argument: Expr, span: Span, context: CheckContext): void {
  if (!findAny(type) || !findProvidersObject(argument.type)) return;
  const message = "a whole resource or block has ubx's attribute names and shapes, and the module expects Terraform's";
  context.report(
    diagnostic("module-difference", span, message, { help: "pass an object of the attributes that it reads" }),
  );
}
