import { awaited, type Expr, type ExprOf, type Operator, type Type } from "@ubx/ir";
import {
  array,
  arrow,
  binary,
  call,
  keyword,
  Level,
  string,
  type Syntax,
  ternary,
  unary,
} from "../typescript/syntax.ts";
import { isNumeric, isScalar, typeText, withNull } from "../typescript/types.ts";
import { isNullLiteral, isPending, nullTested } from "./analysis.ts";
import { canBeNull, certain, type Code, type Fact, isUntyped, typed, type Typing } from "./code.ts";
import { type EmitContext, insideFunction, knowing } from "./context.ts";
import { coerce } from "./convert.ts";
import { emit } from "./emit.ts";

type Operation = ExprOf<"operation">;

/** A longer chain is data for `operatorChain`. */
const LONGEST_CHAIN = 32;

/** TypeScript gives up on an array of very many different functions. */
const LONGEST_RUN = 200;

const ARITHMETIC: Readonly<Partial<Record<Operator, readonly [helper: string, level: number]>>> = {
  "+": ["add", Level.additive],
  "-": ["subtract", Level.additive],
  "*": ["multiply", Level.multiplicative],
  "/": ["divide", Level.multiplicative],
  "%": ["modulo", Level.multiplicative],
  "<": ["lessThan", Level.relational],
  "<=": ["lessOrEqual", Level.relational],
  ">": ["greaterThan", Level.relational],
  ">=": ["greaterOrEqual", Level.relational],
};

const wasSeen = (expr: Expr, context: EmitContext): boolean => !context.guarded && !isPending(expr);

/** What follows a Pending test may not have been evaluated. */
function behind(test: Expr, context: EmitContext, facts?: readonly Fact[]): EmitContext {
  return knowing(isPending(test) ? { ...context, guarded: true } : context, facts);
}

const narrowed = (facts: readonly Fact[]): Fact[] => facts.map(([path]) => [path, "narrowed"]);

const narrowing = ({ path }: Syntax): Fact[] => (path === undefined ? [] : [[path, "narrowed"]]);

/** An expression that must be true or false. */
export function emitTest(expr: Expr, context: EmitContext): Code {
  const code = emit(expr, context);
  const sure = awaited(expr.type).kind === "bool" && !canBeNull(code, expr.type);
  if (!sure && !wasSeen(expr, context)) return typed(call(context.file.use("condition"), code), "exact");
  const test = sure ? code : certain(code, expr.type, context.callback !== undefined);
  return { ...test, facts: code.facts ?? { ifTrue: narrowing(test), ifFalse: narrowing(test) } };
}

function negated(code: Code): Code["facts"] {
  return code.facts && { ifTrue: code.facts.ifFalse, ifFalse: code.facts.ifTrue };
}

export function emitNot(expr: Expr, context: EmitContext): Code {
  const test = emitTest(expr, context);
  return {
    ...typed(unary("!", test), test.typing === "exact" || test.typing === "any" ? "exact" : "loose"),
    facts: negated(test),
  };
}

export function emitUnary({ operator, operand }: ExprOf<"unary">, context: EmitContext): Code {
  if (operator === "!") return emitNot(operand, context);
  const code = emit(operand, context);
  if (!wasSeen(operand, context)) return typed(call(context.file.use("negate"), code), "exact");
  return typed(unary("-", certain(code, operand.type, false)), "literal");
}

export function emitOperation(expr: Operation, context: EmitContext): Code {
  const [operator] = expr.operators;
  if (expr.operators.length > LONGEST_CHAIN) return emitLongChain(expr, context);
  if (operator === "??") return emitFallbacks(expr, context);
  if (operator === "&&" || operator === "||") return emitLogic(expr, operator, context);
  const tested = nullTested(expr);
  if (tested) return emitNullTest(tested, operator === "==", context);

  const [first, ...rest] = expr.operands;
  if (!first) throw new Error("an operation has no operands");
  let left: Operand = { code: emit(first, context), type: first.type, expr: first, seen: wasSeen(first, context) };
  for (const [index, operand] of rest.entries()) {
    const right = { code: emit(operand, context), type: operand.type, expr: operand, seen: wasSeen(operand, context) };
    const step = expr.operators[index] ?? "==";
    const code =
      step === "==" || step === "!="
        ? equality(step === "==", left, right, context)
        : arithmetic(step, left, right, context);
    left = { code, type: awaited(expr.type), seen: left.seen && right.seen };
  }
  return left.code;
}

interface Operand {
  readonly code: Code;
  readonly type: Type;
  readonly expr?: Expr;
  readonly seen: boolean;
}

/** Adding this to any number gives a number, never infinity. */
const isSmall = ({ expr }: Operand): boolean => expr?.kind === "literal" && Math.abs(Number(expr.value)) < 1e100;

function arithmetic(operator: Operator, left: Operand, right: Operand, context: EmitContext): Code {
  const [helper, level] = ARITHMETIC[operator] ?? ["add", Level.additive];
  const numbers = [left, right].every(({ code, type }) => isNumeric(type) && !canBeNull(code, type));
  const total = level === Level.relational || (level === Level.additive && (isSmall(left) || isSmall(right)));
  if (!(left.seen && right.seen) && !(numbers && total))
    return typed(call(context.file.use(helper), left.code, right.code), "exact");
  const operand = ({ code, type }: Operand) => certain(code, type, context.callback !== undefined);
  return typed(binary(level, operand(left), [[operator, operand(right)]]), "exact");
}

function equality(same: boolean, left: Operand, right: Operand, context: EmitContext): Code {
  const isPlain = ({ code, type }: Operand) => isScalar(type) && !canBeNull(code, type);
  const kindOf = ({ type }: Operand) => typeText(awaited(type)).replace(/ .*/, "");
  const alike = kindOf(left) === kindOf(right);
  // TypeScript refuses to compare two literal types that differ.
  const isWide = ({ code }: Operand) => code.typing === "any" || (code.typing === "exact" && alike);
  if (!(isPlain(left) || isPlain(right)) || !(isWide(left) || isWide(right)) || left.code.form || right.code.form) {
    const equal = call(context.file.use("equals"), left.code, right.code);
    return typed(same ? equal : unary("!", equal), "exact");
  }
  const paths = [...narrowing(left.code), ...narrowing(right.code)];
  const facts = { ifTrue: paths, ifFalse: kindOf(left) === "boolean" ? paths : [] };
  const code = { ...typed(binary(Level.equality, left.code, [[same ? "===" : "!==", right.code]]), "exact"), facts };
  return same ? code : { ...code, facts: negated(code) };
}

function emitNullTest(tested: Expr, same: boolean, context: EmitContext): Code {
  const value = emit(tested, context);
  const present: Fact[] = value.path === undefined || value.path.includes("[]") ? [] : [[value.path, "present"]];
  const facts = { ifTrue: narrowing(value), ifFalse: value.typing === "loose" ? [] : present };
  const isLiteral = value.form === "object" || value.form === "array";
  const equal = isLiteral ? call(context.file.use("equals"), value, keyword("null")) : undefined;
  const syntax = equal
    ? same
      ? equal
      : unary("!", equal)
    : binary(Level.equality, value, [[same ? "==" : "!=", keyword("null")]]);
  const code = { ...typed(syntax, "exact"), facts };
  return same ? code : { ...code, facts: negated(code) };
}

function emitLogic({ operands }: Operation, operator: "&&" | "||", context: EmitContext): Code {
  const tests: Code[] = [];
  const going: Fact[] = [];
  const mentioned: Fact[] = [];
  let current = context;
  for (const operand of operands) {
    const test = emitTest(operand, current);
    const { ifTrue = [], ifFalse = [] } = test.facts ?? {};
    const onward = operator === "&&" ? ifTrue : ifFalse;
    tests.push(test);
    going.push(...onward);
    mentioned.push(...ifTrue, ...ifFalse);
    // In a callback, whatever is Pending behind any test must stay behind it.
    current = knowing(context.callback ? { ...current, guarded: true } : current, onward);
  }
  const [first = typed(keyword("true"), "literal"), ...rest] = tests;
  const syntax = binary(
    Level.logical,
    first,
    rest.map((test) => [operator, test]),
  );
  const facts =
    operator === "&&"
      ? { ifTrue: going, ifFalse: narrowed(mentioned) }
      : { ifTrue: narrowed(mentioned), ifFalse: going };
  return { ...typed(syntax, tests.every(({ typing }) => typing === "exact") ? "exact" : "loose"), facts };
}

/** The typing of a choice between some values, each of which was made to fit the choice's type. */
function choiceTyping(choices: readonly (readonly [Code, Type])[], type: Type): Typing {
  if (choices.some(([code]) => code.typing === "any")) {
    return choices.some(([code]) => code.typing === "any" && (code.output || code.anyItems)) ? "loose" : "any";
  }
  const bare = (of: Type) => typeText(awaited(of)).replace(/ \| null \| undefined$/, "");
  const agrees = ([code, of]: readonly [Code, Type]) => code.typing === "exact" && bare(of) === bare(type);
  if (isUntyped(type)) return "loose";
  if (isScalar(type)) return choices.some(agrees) && typeText(awaited(type)) === bare(type) ? "exact" : "loose";
  return choices.every(agrees) ? "exact" : "loose";
}

function emitFallbacks(expr: Operation, context: EmitContext): Code {
  const choices: (readonly [Code, Type])[] = [];
  let current = context;
  for (const [index, operand] of expr.operands.entries()) {
    const isLast = index === expr.operands.length - 1;
    if (isNullLiteral(operand) && !isLast) continue;
    const wanted = isLast ? expr.type : withNull(expr.type);
    const given = coerce(emit(operand, current), operand.type, wanted, context);
    // A choice between two nulls is refused here, unless its syntax is hidden.
    const code =
      given.nullish === "always" && !isLast ? typed(call(context.file.use("keepNulls"), given), "any") : given;
    choices.push([code, operand.type]);
    if (code.nullish === "never") break;
    current = knowing(context.callback ? { ...current, guarded: true } : current, narrowing(code));
  }
  const [first = typed(keyword("null"), "loose"), ...rest] = choices.map(([code]) => code);
  const syntax =
    rest.length === 0
      ? first
      : binary(
          Level.logical,
          first,
          rest.map((code) => ["??", code]),
        );
  const { undefinedOnly } = rest.at(-1) ?? first;
  const holdsAny = choices.some(([code]) => code.holdsAny);
  return { ...typed(syntax, choiceTyping(choices, expr.type)), undefinedOnly, wishes: first.wishes, holdsAny };
}

/** `branch` is for callers that need the branches in another form. */
export function emitChoice(
  expr: ExprOf<"conditional">,
  context: EmitContext,
  branch: (expr: Expr, context: EmitContext) => Code,
): readonly [Syntax, Code, Code] {
  const test = emitTest(expr.condition, context);
  const yes = branch(expr.when_true, behind(expr.condition, context, test.facts?.ifTrue));
  const no = branch(expr.when_false, behind(expr.condition, context, test.facts?.ifFalse));
  return [ternary(test, yes, no), yes, no];
}

export function emitConditional(expr: ExprOf<"conditional">, context: EmitContext): Code {
  const [syntax, yes, no] = emitChoice(expr, context, (branch, inner) =>
    coerce(emit(branch, inner), branch.type, expr.type, inner),
  );
  const typing = choiceTyping(
    [
      [yes, expr.when_true.type],
      [no, expr.when_false.type],
    ],
    expr.type,
  );
  return { ...typed(syntax, typing), wishes: yes.wishes ?? no.wishes, holdsAny: yes.holdsAny || no.holdsAny };
}

function emitLongChain({ operators, operands: [first, ...rest] }: Operation, context: EmitContext): Code {
  if (!first) throw new Error("an operation has no operands");
  const start = emit(first, context);
  const lazy = context.callback !== undefined && ["??", "&&", "||"].includes(operators[0] ?? "");
  const later = { ...insideFunction(context), guarded: context.guarded || lazy };
  const steps = rest.map((operand, index) =>
    array([string(operators[index] ?? ""), arrow("", emit(operand, later), { closing: false })]),
  );
  const runs = Array.from({ length: Math.ceil(steps.length / LONGEST_RUN) }, (_, run) =>
    array(steps.slice(run * LONGEST_RUN, (run + 1) * LONGEST_RUN)),
  );
  return typed(call(context.file.use("operatorChain"), start, ...runs), "any");
}
