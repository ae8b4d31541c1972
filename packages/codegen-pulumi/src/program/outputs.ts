import { type Output, type Type } from "@ubx/ir";
import { StructureKind } from "ts-morph";
import { type Code, typed } from "../expressions/code.ts";
import { type EmitContext, guardedFor, knowing } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { emitTest } from "../expressions/operations.ts";
import { asSecret } from "../expressions/pending.ts";
import { camelCase } from "../typescript/names.ts";
import { isIdentifier, quote } from "../typescript/quote.ts";
import { constant, from, type Statement, statement } from "../typescript/statements.ts";
import { arrow, binary, type Entry, identifier, keyword, Level, object, ternary } from "../typescript/syntax.ts";
import { withNull } from "../typescript/types.ts";

/** An output's value, which is null when its `when` is false. */
export function emitOutputValue(
  { when, value, sensitive }: Output,
  context: EmitContext,
  finish = (code: Code): Code => code,
): readonly [Code, Type] {
  const test = when ? emitTest(when, guardedFor([when], context)) : undefined;
  const plain = finish(emit(value, knowing(context, test?.facts?.ifTrue)));
  const code = sensitive ? asSecret(plain, value.type, context) : plain;
  if (!test) return [code, value.type];
  return [typed(ternary(test, code, keyword("null")), "loose"), withNull(value.type)];
}

/** A module cannot export these as they are: a loader would take them for its own marks. */
const MARKS = new Set(["default", "__esModule", "__proto__"]);

/** Takes the outputs' own names before anything else can, and gives those that were free. */
export function reserveOutputNames(outputs: readonly Output[], { names }: EmitContext): Set<string> {
  const free = outputs.filter(({ name }) => isIdentifier(name) && !names.has(name));
  return new Set(free.map(({ name }) => names.allocate(name)));
}

function exportAs(name: string, outputName: string): Statement {
  const alias = isIdentifier(outputName) ? outputName : quote(outputName);
  return {
    structures: (slot) => [{ kind: StructureKind.ExportDeclaration, namedExports: [{ name, alias: slot(alias) }] }],
    extent: alias,
  };
}

/** Pulumi calls a program that is a function, and takes what it returns for the stack's outputs. */
function exportFunction(outputs: readonly Entry[]): Statement {
  const expression = ["async ", arrow("", object(outputs, true)).doc];
  return { structures: (slot) => [{ kind: StructureKind.ExportAssignment, expression: slot(expression) }] };
}

export function emitStackOutputs(
  outputs: readonly Output[],
  reserved: ReadonlySet<string>,
  context: EmitContext,
  areReturned: boolean,
): Statement[] {
  const asFunction = areReturned || outputs.some(({ name }) => MARKS.has(name));
  const statements: Statement[] = [];
  const exported: Entry[] = [];
  for (const output of outputs) {
    const [code] = emitOutputValue(output, context);
    // Pulumi warns of an output that is `undefined`.
    const unset = code.undefinedOnly && !code.output && code.typing !== "sdk" && code.nullish === undefined;
    const value = unset ? binary(Level.logical, code, [["??", keyword("null")]]) : code;
    const name = reserved.has(output.name)
      ? output.name
      : context.names.allocate(camelCase(output.name), camelCase(output.name, "output"));
    const isExported = name === output.name && !asFunction;
    const type = value.doc === "[]" ? "unknown[]" : undefined;
    const declaration = constant(name, value, { type, isExported, description: output.description });
    statements.push(from({ module: undefined, address: `output.${output.name}` }, declaration));
    if (asFunction) exported.push([output.name, identifier(name)]);
    else if (!isExported) statements.push(exportAs(name, output.name));
  }
  if (areReturned)
    return exported.length > 0 ? [...statements, statement(["return ", object(exported).doc, ";"])] : statements;
  return asFunction ? [...statements, exportFunction(exported)] : statements;
}
