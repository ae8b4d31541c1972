import type { Body, Expression, Step, TemplatePart } from "../../src/index.ts";

/** An expression on one line, with parentheses around each operation, so that a test can see how it was grouped. */
export function show(node: Expression): string {
  switch (node.kind) {
    case "StringLiteral":
    case "NumberLiteral":
    case "BoolLiteral":
      return JSON.stringify(node.value);
    case "NullLiteral":
      return "null";
    case "InvalidExpr":
      return "<invalid>";
    case "Interpolation":
      return `text(${parts(node.parts)})`;
    case "ListExpr":
      return `[${node.items.map(show).join(", ")}]`;
    case "ObjectExpr":
      return `{${node.entries.map(({ key, value }) => `${key.kind === "Identifier" ? key.name : show(key)} = ${show(value)}`).join(", ")}}`;
    case "ResolvedRef":
    case "PendingRef":
      return (node.kind === "PendingRef" ? "~" : "") + (node.stack ? "@" : "") + node.root.name + steps(node.steps);
    case "AccessExpr":
      return `<${show(node.target)}>${steps(node.steps)}`;
    case "FunctionCall":
      return `${node.name.name}(${node.arguments.map(show).join(", ")}${node.spread ? "..." : ""})`;
    case "UnaryExpr":
      return `(${node.operator}${show(node.operand)})`;
    case "OperatorExpr":
      return `(${node.operands.map((operand, index) => (index ? `${node.operators[index - 1]} ` : "") + show(operand)).join(" ")})`;
    case "ConditionalExpr":
      return `(${show(node.condition)} ? ${show(node.whenTrue)} : ${show(node.whenFalse)})`;
    case "ParenExpr":
      return `paren(${show(node.inner)})`;
    case "ForExpr": {
      const variables = [node.keyVariable, node.valueVariable].flatMap((variable) => variable?.name ?? []).join(", ");
      const result = `${node.key ? `${show(node.key)} => ` : ""}${show(node.value)}${node.group ? "..." : ""}`;
      return `for(${variables} in ${show(node.collection)} : ${result}${node.condition ? ` if ${show(node.condition)}` : ""})`;
    }
  }
}

function steps(list: readonly Step[]): string {
  const shown = (step: Step) =>
    step.kind === "FieldStep" ? `.${step.name.name}` : step.kind === "IndexStep" ? `[${show(step.index)}]` : "[*]";
  return list.map(shown).join("");
}

function parts(list: readonly TemplatePart[]): string {
  const shown = (part: TemplatePart): string => {
    if (part.kind === "TemplateText") return JSON.stringify(part.value);
    if (part.kind === "TemplateValue") return show(part.value);
    if (part.kind === "TemplateIf")
      return `if(${show(part.condition)}; ${parts(part.whenTrue)}; ${parts(part.whenFalse)})`;
    return `for(${part.valueVariable.name} in ${show(part.collection)}; ${parts(part.body)})`;
  };
  return list.map(shown).join(" ");
}

export function showBody({ items }: Body): string {
  return items
    .map((item) =>
      item.kind === "Attribute"
        ? `${item.name.name} = ${show(item.value)}`
        : `${[item.name.name, ...item.labels.map(({ value }) => value)].join(" ")} {${showBody(item.body)}}`,
    )
    .join("; ");
}
