import { EvaluationError, text } from "@ubx/stdlib";
import { children } from "../children.ts";
import type { Expr, ExprOf, FileRequest, FileResult, Program } from "../model.ts";
import { findSecret } from "../type-queries.ts";
import type { EvaluationContext } from "./context.ts";
import { evaluateExpr } from "./expression.ts";
import { reason } from "./partial/reasoning.ts";
import type { World } from "./results.ts";
import { containsUnknown, Unknown, type PartialValue } from "./unknown.ts";

export const fileKey = (request: FileRequest): string =>
  JSON.stringify([request.function, request.directory, ...request.arguments]);

/** A world that answers from the program's own `files` first. */
export function withProgramFiles({ files }: Pick<Program, "files">, world: World): World {
  const known = new Map(files.map((file): [string, FileResult] => [fileKey(file), file]));
  return {
    ...world,
    file(request) {
      const found = known.get(fileKey(request));
      if (found) return found.result;
      if (world.file) return world.file(request);
      throw new EvaluationError(`${request.function}: the file was not read when the program was compiled`);
    },
  };
}

/** An asset is `{ asset: PATH }` and an archive `{ archive: PATH }`, with the path from the stack's directory. */
export function evaluateFile(expr: ExprOf<"file">, context: EvaluationContext): PartialValue | undefined {
  const values = expr.arguments.map((argument) => evaluateExpr(argument, context));
  if (values.some(containsUnknown)) return reason(expr, context, [], () => undefined);
  const result = context.run.world.file?.({
    function: expr.function,
    directory: expr.directory,
    arguments: values.map(text),
  });
  if (result === undefined) return undefined;
  if (expr.function === "fileasset") return { asset: result };
  if (expr.function === "filearchive") return { archive: result };
  return expr.function === "localpath" ? (result ?? values[0]) : result;
}

export function evaluateRender(expr: ExprOf<"render">, context: EvaluationContext): PartialValue | undefined {
  const given = evaluateExpr(expr.path, context);
  const value = evaluateExpr(expr.variables, context);
  if (given instanceof Unknown) return reason(expr, context, [], () => undefined);
  const path = text(given);
  const body =
    expr.templates.find((template) => template.path === path)?.body ?? context.run.world.template?.(expr, path);
  const name = expr.inline ? "templatestring" : "templatefile";
  if (!body) throw new EvaluationError(`${name}: the template was not read when the program was compiled`);
  const secret = context.secret || findSecret(expr.variables.type) !== undefined;
  return evaluateExpr(body, { ...context, secret, variables: { name: "vars", value, outer: undefined } });
}

const readers = new WeakMap<Expr, boolean>();

function readsFiles(expr: Expr): boolean {
  let answer = readers.get(expr);
  if (answer === undefined)
    readers.set(expr, (answer = expr.kind === "file" || expr.kind === "render" || children(expr).some(readsFiles)));
  return answer;
}

/** Whether these run is decided only during apply, so the files that they may need must be read now. Gives "unknown". */
export function readAhead(branches: readonly Expr[], context: EvaluationContext): undefined {
  for (const branch of branches) if (readsFiles(branch)) evaluateExpr(branch, { ...context, onFailure: "ignore" });
  return undefined;
}
