// Questions about an expression that decide where it waits for what is Pending.
import {
  awaited,
  children,
  type Expr,
  type ExprOf,
  findInstance,
  findPending,
  isImpureCall,
  mayBeNull,
  type Type,
} from "@ubx/ir";

export const isPending = ({ type }: Expr): boolean => type.kind === "pending";

export const holdsPending = ({ type }: Expr): boolean => findPending(type) !== undefined;

export const holdsOpaque = (type: Type): boolean => (findPending(type) ?? findInstance(type)) !== undefined;

export const isNullLiteral = (expr: Expr): boolean => expr.kind === "literal" && expr.value === null;

export function literalText(expr: Expr | undefined): string | undefined {
  return expr?.kind === "literal" && typeof expr.value === "string" ? expr.value : undefined;
}

/** The operand that an operation compares with null, if that is all that it does. */
export function nullTested({ operators, operands }: ExprOf<"operation">): Expr | undefined {
  const [left, right] = operands;
  if (operators.length !== 1 || (operators[0] !== "==" && operators[0] !== "!=") || !left || !right) return undefined;
  return isNullLiteral(right) ? left : isNullLiteral(left) ? right : undefined;
}

/** Whether this very node needs the value of something Pending, and does not just move it about. */
export function opens(expr: Expr): boolean {
  switch (expr.kind) {
    case "template":
    case "unary":
    case "render":
      return children(expr).some(holdsPending);
    case "object":
      return expr.entries.some(({ key }) => isPending(key));
    case "get":
      return isPending(expr.target) || isPending(expr.key);
    case "operation": {
      if (expr.operators[0] === "??") return expr.operands.slice(0, -1).some(isPending);
      const tested = nullTested(expr);
      return tested ? isPending(tested) : expr.operands.some(holdsPending);
    }
    case "conditional":
      return isPending(expr.condition);
    case "for":
      return [expr.collection, expr.key, expr.condition].some((part) => part && isPending(part));
    case "call":
      if (expr.function === "sensitive" || expr.function === "nonsensitive") return false;
      // Such a call waits for the apply itself.
      if (isImpureCall(expr)) return true;
      return (expr.deferred || expr.function === "secret") && expr.arguments.some(holdsPending);
    case "convert":
      return isPending(expr) && holdsPending(expr.value);
    default:
      return false;
  }
}

function remembered<Answer>(ask: (expr: Expr) => Answer): (expr: Expr) => Answer {
  const answers = new WeakMap<Expr, Answer>();
  return (expr) => {
    if (!answers.has(expr)) answers.set(expr, ask(expr));
    return answers.get(expr) as Answer;
  };
}

/** Whether its code makes no Output of its own. */
export const isQuiet: (expr: Expr) => boolean = remembered((expr) => {
  const makesOne =
    expr.kind === "stack_output" ||
    ((expr.kind === "call" || expr.kind === "convert") && holdsPending(expr) && !rearranges(expr));
  return !makesOne && !opens(expr) && children(expr).every(isQuiet);
});

function rearranges(expr: Expr): boolean {
  return expr.kind === "call" && !["secret", "sensitive", "nonsensitive"].includes(expr.function);
}

export const freeVariables: (expr: Expr) => ReadonlySet<string> = remembered((expr) => {
  if (expr.kind === "variable") return new Set([expr.name]);
  const free = new Set<string>();
  for (const child of children(expr)) {
    for (const name of freeVariables(child)) {
      const bound = expr.kind === "for" && (name === expr.key_variable || name === expr.value_variable);
      if (!bound || child === expr.collection) free.add(name);
    }
  }
  return free;
});

/** Whether it is a name, or a path from one, that cannot fail. */
export function isSafePath(expr: Expr): boolean {
  switch (expr.kind) {
    case "input":
    case "local":
    case "variable":
    case "default_tags":
    case "loop_value":
    case "instances":
    case "self":
      return true;
    case "read":
      return isSafePath(expr.instance);
    case "get":
      return !isPending(expr.target) && alwaysThere(expr) && isSafePath(expr.target);
    default:
      return false;
  }
}

/** Whether the target's type promises the key. */
export function alwaysThere({ target, key }: ExprOf<"get">, targetMayBeNull = mayBeNull(target.type)): boolean {
  const type = awaited(target.type);
  if (key.kind !== "literal" || targetMayBeNull) return false;
  const step = key.value;
  if (type.kind === "tuple") return typeof step === "number" && type.elements[step] !== undefined;
  return type.kind === "object" && type.fields.some(({ name, optional }) => name === step && !optional);
}

/** Calls `visit` on each node of some expressions, once, and on those of their templates. */
export function walk(exprs: Iterable<Expr>, visit: (expr: Expr) => void): void {
  const all = new Set(exprs);
  for (const expr of all) {
    visit(expr);
    for (const child of children(expr)) all.add(child);
    if (expr.kind === "render") for (const { body } of expr.templates) all.add(body);
  }
}
