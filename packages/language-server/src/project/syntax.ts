import type { Body, Expression, ObjectEntry, Step } from "@ubx/parser";

export function valueIn(body: Body, name: string): Expression | undefined {
  const item = body.items.find((candidate) => candidate.name.name === name);
  return item?.kind === "Attribute" ? item.value : undefined;
}

export function textIn(body: Body, name: string): string | undefined {
  const value = valueIn(body, name);
  return value?.kind === "StringLiteral" ? value.value : undefined;
}

export function keyOf({ key }: ObjectEntry): string | undefined {
  return key.kind === "Identifier" ? key.name : key.kind === "StringLiteral" ? key.value : undefined;
}

/** With `[0]` for each `[*]`, which gives the type that a further step applies to. */
export function withoutSplats(expression: Expression): Expression {
  if (!("steps" in expression)) return expression;
  const steps = expression.steps.map((step): Step => {
    const { span } = step;
    return step.kind === "SplatStep"
      ? { kind: "IndexStep", span, index: { kind: "NumberLiteral", span, value: 0 } }
      : step;
  });
  return { ...expression, steps };
}
