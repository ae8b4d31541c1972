// Files and templates. All were read at compile time, so the program holds their contents.
import { type ExprOf, findInstance, type Type } from "@ubx/ir";
import { StructureKind } from "ts-morph";
import { pathFromProgram } from "../program/file-table.ts";
import { camelCase } from "../typescript/names.ts";
import { terminated } from "../typescript/statements.ts";
import { call, declaration, element, identifier, member, object, string, type Syntax } from "../typescript/syntax.ts";
import { openedType, typeText } from "../typescript/types.ts";
import { holdsPending } from "./analysis.ts";
import { type Code, typed } from "./code.ts";
import { type EmitContext, newContext } from "./context.ts";
import { coerce } from "./convert.ts";
import { emit } from "./emit.ts";
import { asText, constantText } from "./literals.ts";

const ASSET_CLASSES = new Map([
  ["fileasset", "new pulumi.asset.FileAsset"],
  ["filearchive", "new pulumi.asset.FileArchive"],
]);

export function emitFile(expr: ExprOf<"file">, context: EmitContext): Code {
  const { file } = context;
  const assetClass = ASSET_CLASSES.get(expr.function);
  const known = file.files.find(expr, expr.arguments.map(constantText));
  let result: Code;
  if (known && (assetClass || expr.function === "localpath")) result = typed(string(pathFromProgram(known)), "literal");
  else {
    const direct = known !== undefined || !(context.guarded || file.program.answers);
    const step = (table: Syntax, argument: (typeof expr.arguments)[number]): Syntax => {
      const name = constantText(argument);
      if (!direct) return call(file.use("get"), table, asText(argument, context));
      return name === undefined ? element(table, asText(argument, context)) : member(table, name);
    };
    result = typed(expr.arguments.reduce(step, file.files.table(expr)), direct ? "exact" : "any");
  }
  return assetClass ? typed(declaration(assetClass, [result]), "loose") : result;
}

/** A template is a function of its variables, which is named after its path. */
function templateFunction(
  path: string,
  body: ExprOf<"render">["templates"][number]["body"],
  type: Type,
  guarded: boolean,
  context: EmitContext,
): string {
  const { file } = context;
  const names = file.names.inner();
  const vars = names.allocate("vars");
  const text = typeText(type);
  const code = { ...typed(identifier(vars), text === "any" ? "any" : "exact"), wishes: [vars] as const };
  const variables = new Map([["vars", { code, inner: false }]]);
  const result = emit(body, { ...newContext(file, names, false), variables, guarded });
  const wish = camelCase("render", path.replace(/^.*\//, "").replace(/\.(tf)?te?m?pl$/, ""));
  return file.declareShared(wish, (name) => ({
    structures: (slot) => [
      {
        kind: StructureKind.Function,
        name,
        parameters: [{ name: vars, type: slot(text) }],
        returnType: "string",
        statements: [slot(["return ", terminated(result)])],
      },
    ],
  }));
}

export function emitRender(expr: ExprOf<"render">, context: EmitContext): Code {
  const given = openedType(expr.variables.type);
  const type: Type = findInstance(given) ? { kind: "any" } : given;
  const guarded = context.guarded || holdsPending(expr.variables);
  const path = constantText(expr.path);
  const templates = expr.templates.filter((template) => path === undefined || template.path === path);
  const functions = templates.map(
    ({ path, body }) =>
      [path, identifier(templateFunction(expr.inline ? "text" : path, body, type, guarded, context))] as const,
  );
  const chosen =
    (path !== undefined && functions[0]?.[1]) ||
    call(context.file.use("get"), object(functions), asText(expr.path, context));
  return typed(call(chosen, coerce(emit(expr.variables, context), expr.variables.type, type, context)), "exact");
}
