// A Terraform module is converted without its callers. What its inputs make of an argument is therefore settled here.
import { diagnostic, type Span } from "@ubx/diagnostics";
import { awaited, typeSearch, findPending, innerTypes, type Expr, type Input, type Type } from "@ubx/ir";
import type { BodyItem, ComponentBlock } from "@ubx/parser";
import type { CheckContext } from "../context.ts";
import { ANY, listOf, mapOf, nullable } from "../types/basic.ts";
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

/** Lists and maps of `any`, as deep as these types agree on them and hold something Pending. */
function outline(all: readonly Type[]): Type {
  const types = all.filter(({ kind }) => kind !== "null");
  if (!types.some((type) => type.kind !== "pending" && findPending(type))) return ANY;
  const shapes = types.map(awaited);
  const are = (...kinds: Type["kind"][]): boolean => shapes.every(({ kind }) => kinds.includes(kind));
  if (are("list", "tuple")) return listOf(outline(shapes.flatMap(innerTypes)));
  return are("map", "object") ? mapOf(outline(shapes.flatMap(innerTypes))) : ANY;
}

/** As `any`, a value with one Pending part is Pending as a whole. In outline it keeps its keys, which may decide a `for_each`. */
function outlined(declared: Type, given: readonly Type[]): Type {
  switch (declared.kind) {
    case "any":
      return outline(given);
    case "list":
    case "map":
      return { ...declared, element: outlined(declared.element, given.flatMap(innerTypes)) };
    case "object": {
      const fields = given.flatMap((type) => (type.kind === "object" ? type.fields : []));
      const typesOf = (name: string): Type[] => fields.flatMap((field) => (field.name === name ? field.type : []));
      return {
        ...declared,
        fields: declared.fields.map((field) => ({ ...field, type: outlined(field.type, typesOf(field.name)) })),
      };
    }
    default:
      return declared;
  }
}

/** The input as Terraform has it for this argument. Unless the variable forbids null, a null does not give the default. */
export function asInTerraform(input: Input, { keepsNull }: { readonly keepsNull: boolean }, argument: Expr): Input {
  const type = findPending(argument.type) ? outlined(input.type, [argument.type]) : input.type;
  return keepsNull && !isSurelyValue(argument) ? { ...input, type: nullable(type), default: null } : { ...input, type };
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
