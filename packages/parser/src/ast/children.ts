import type { Block, Body, BodyItem, Comment, File, Label } from "./blocks.ts";
import type { Expression, Identifier, ObjectEntry, Step, TemplatePart } from "./expressions.ts";

export type Node =
  File | Block | Body | BodyItem | Label | Comment | Identifier | Expression | ObjectEntry | Step | TemplatePart;

const present = (...nodes: (Node | undefined)[]): Node[] => nodes.filter((node) => node !== undefined);

/** The nodes directly inside a node, in the order of the text. A file's comments are not among them. */
export function childNodes(node: Node): readonly Node[] {
  if (node.kind === "InvalidBlock") return [node.keyword, ...node.labels, node.body];
  if ("header" in node)
    return present("type" in node ? node.type : undefined, "name" in node ? node.name : undefined, node.body);
  switch (node.kind) {
    case "File":
      return node.blocks;
    case "NestedBlock":
      return [node.name, ...node.labels, node.body];
    case "Body":
    case "ListExpr":
      return node.items;
    case "Attribute":
      return [node.name, node.value];
    case "Interpolation":
      return node.parts;
    case "TemplateValue":
      return [node.value];
    case "TemplateIf":
      return [node.condition, ...node.whenTrue, ...node.whenFalse];
    case "TemplateFor":
      return [...present(node.keyVariable, node.valueVariable, node.collection), ...node.body];
    case "ObjectExpr":
      return node.entries;
    case "ObjectEntry":
      return [node.key, node.value];
    case "ResolvedRef":
    case "PendingRef":
      return [node.root, ...node.steps];
    case "AccessExpr":
      return [node.target, ...node.steps];
    case "FieldStep":
      return [node.name];
    case "IndexStep":
      return [node.index];
    case "FunctionCall":
      return [node.name, ...node.arguments];
    case "UnaryExpr":
      return [node.operand];
    case "OperatorExpr":
      return node.operands;
    case "ConditionalExpr":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "ForExpr":
      return present(node.keyVariable, node.valueVariable, node.collection, node.key, node.value, node.condition);
    case "ParenExpr":
      return [node.inner];
    case "Label":
    case "Comment":
    case "Identifier":
    case "StringLiteral":
    case "NumberLiteral":
    case "BoolLiteral":
    case "NullLiteral":
    case "InvalidExpr":
    case "TemplateText":
    case "SplatStep":
      return [];
  }
}
