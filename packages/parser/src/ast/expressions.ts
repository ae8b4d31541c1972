import type { Span } from "@ubx/diagnostics";

interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly span: Span;
}

export interface Identifier extends Node<"Identifier"> {
  readonly name: string;
}

export type Expression =
  | StringLiteral
  | NumberLiteral
  | BoolLiteral
  | NullLiteral
  | Interpolation
  | ListExpr
  | ObjectExpr
  | ResolvedRef
  | PendingRef
  | AccessExpr
  | FunctionCall
  | UnaryExpr
  | OperatorExpr
  | ConditionalExpr
  | ForExpr
  | ParenExpr
  | InvalidExpr;

export type StringStyle = "quoted" | "heredoc" | "triple";

/** A string of any style with no `${}` or `%{}`. `value` is final: escapes read, indent dropped, CRLF made LF. */
export interface StringLiteral extends Node<"StringLiteral"> {
  readonly value: string;
  readonly style: StringStyle;
}

export interface NumberLiteral extends Node<"NumberLiteral"> {
  readonly value: number;
}

export interface BoolLiteral extends Node<"BoolLiteral"> {
  readonly value: boolean;
}

export type NullLiteral = Node<"NullLiteral">;

/** A string with at least one `${}` or `%{}`. */
export interface Interpolation extends Node<"Interpolation"> {
  readonly parts: readonly TemplatePart[];
  readonly style: StringStyle;
}

export type TemplatePart = TemplateText | TemplateValue | TemplateIf | TemplateFor;

/** `value` is final, as in a `StringLiteral`, and the space that a neighbouring `~` strips is gone. */
export interface TemplateText extends Node<"TemplateText"> {
  readonly value: string;
}

export interface TemplateValue extends Node<"TemplateValue"> {
  readonly value: Expression;
}

export interface TemplateIf extends Node<"TemplateIf"> {
  readonly condition: Expression;
  readonly whenTrue: readonly TemplatePart[];
  readonly whenFalse: readonly TemplatePart[];
}

export interface TemplateFor extends Node<"TemplateFor"> {
  readonly keyVariable?: Identifier;
  readonly valueVariable: Identifier;
  readonly collection: Expression;
  readonly body: readonly TemplatePart[];
}

export interface ListExpr extends Node<"ListExpr"> {
  readonly items: readonly Expression[];
}

export interface ObjectExpr extends Node<"ObjectExpr"> {
  readonly entries: readonly ObjectEntry[];
}

/** A bare key, `null` and `true` included, is an `Identifier`. Any other is computed: `"a"`, `"a${b}"`, `(c)`, `1`. */
export interface ObjectEntry extends Node<"ObjectEntry"> {
  readonly key: Identifier | Expression;
  readonly value: Expression;
}

/** What follows a value. The steps after a `SplatStep` apply to each element. */
export type Step = FieldStep | IndexStep | SplatStep;

/** `.name` */
export interface FieldStep extends Node<"FieldStep"> {
  readonly name: Identifier;
}

/** `[index]`, and HCL's older `.0`. */
export interface IndexStep extends Node<"IndexStep"> {
  readonly index: Expression;
}

/** `[*]`, and HCL's older `.*`. */
export type SplatStep = Node<"SplatStep">;

interface Reference<Kind extends string> extends Node<Kind> {
  /** The first name: `input` in `input.zones[0]`, `network` in `~@network.vpc_id`. */
  readonly root: Identifier;
  /** Whether an `@` makes the root a stack's name. */
  readonly stack: boolean;
  readonly steps: readonly Step[];
}

/** A name and its steps, written without `~`. Whether it is really Resolved is for the checker to say. */
export type ResolvedRef = Reference<"ResolvedRef">;

/** A name and its steps, written with `~`. The span starts at the `~`. */
export type PendingRef = Reference<"PendingRef">;

/** Steps on anything but a name: `f(x).a`, `[1, 2][0]`. */
export interface AccessExpr extends Node<"AccessExpr"> {
  readonly target: Expression;
  readonly steps: readonly Step[];
}

export interface FunctionCall extends Node<"FunctionCall"> {
  readonly name: Identifier;
  readonly arguments: readonly Expression[];
  /** Whether `...` follows the last argument. */
  readonly spread: boolean;
}

export interface UnaryExpr extends Node<"UnaryExpr"> {
  readonly operator: "!" | "-";
  readonly operand: Expression;
}

export type BinaryOperator = "??" | "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

/**
 * Operators of one precedence, applied from the left: `a - b + c` has three operands and two operators.
 * The list is flat so that a long chain does not make a deep tree.
 */
export interface OperatorExpr extends Node<"OperatorExpr"> {
  readonly operands: readonly Expression[];
  readonly operators: readonly BinaryOperator[];
}

export interface ConditionalExpr extends Node<"ConditionalExpr"> {
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** `[for k, v in collection : value if condition]`, or with a `key`, `{for ... : key => value...}`. */
export interface ForExpr extends Node<"ForExpr"> {
  readonly keyVariable?: Identifier;
  readonly valueVariable: Identifier;
  readonly collection: Expression;
  readonly key?: Expression;
  readonly value: Expression;
  /** Whether `...` follows the value. */
  readonly group: boolean;
  readonly condition?: Expression;
}

export interface ParenExpr extends Node<"ParenExpr"> {
  readonly inner: Expression;
}

/** Stands where an expression could not be read. Its diagnostic is already reported. */
export type InvalidExpr = Node<"InvalidExpr">;
