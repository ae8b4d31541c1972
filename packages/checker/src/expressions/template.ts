import type { Expr } from "@ubx/ir";
import type { TemplatePart } from "@ubx/parser";
import type { CheckContext } from "../context.ts";
import { SCALAR, STRING } from "../types/basic.ts";
import { call, conditional, literal, literalText, template } from "./build.ts";
import { checkOperand } from "./expect.ts";
import { written } from "./expression.ts";
import { buildFor, checkCollection, withVariables } from "./for.ts";
import { checkCondition } from "./operators.ts";

export function checkTemplate(parts: readonly TemplatePart[], context: CheckContext): Expr {
  const items = parts
    .map((part) => written(checkPart(part, context), part, context))
    .filter((item) => literalText(item) !== "");
  const [only = literal("")] = items;
  return items.length <= 1 && literalText(only) !== undefined ? only : template(items);
}

function checkPart(part: TemplatePart, context: CheckContext): Expr {
  switch (part.kind) {
    case "TemplateText":
      return literal(part.value);
    case "TemplateValue":
      return checkOperand(part.value, SCALAR, "the value inside ${}", context);
    case "TemplateIf":
      return conditional(
        checkCondition(part.condition, context),
        checkTemplate(part.whenTrue, context),
        checkTemplate(part.whenFalse, context),
      );
    case "TemplateFor": {
      const collection = checkCollection(part.collection, "%{ for }", context);
      const walk = withVariables(collection, part, context);
      const pieces = written(buildFor(walk, { value: checkTemplate(part.body, walk.context) }), part, context);
      return call("join", [literal(""), pieces], STRING);
    }
  }
}
