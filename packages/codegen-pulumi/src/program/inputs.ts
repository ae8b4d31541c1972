// A stack's inputs come from its configuration, and a component's from its arguments.
import { awaited, type Input, mayBeNull, type Type, type Value } from "@ubx/ir";
import { holdsPending } from "../expressions/analysis.ts";
import { type Code, isUntyped, typed } from "../expressions/code.ts";
import { type EmitContext, found, insideFunction } from "../expressions/context.ts";
import { asText, emitLiteral, valueSyntax } from "../expressions/literals.ts";
import { emitTest } from "../expressions/operations.ts";
import { asOutput, inCallback } from "../expressions/pending.ts";
import { plainShape } from "../resources/shapes.ts";
import { camelCase } from "../typescript/names.ts";
import { constant, type Statement, statement, terminated } from "../typescript/statements.ts";
import {
  array,
  arrow,
  binary,
  call,
  cast,
  identifier,
  Level,
  member,
  string,
  type Syntax,
} from "../typescript/syntax.ts";
import { isOfType, isScalar, typeText, withNull } from "../typescript/types.ts";
import { declareConstant } from "./constants.ts";

const GETTER_SUFFIXES: Readonly<Partial<Record<Type["kind"], string>>> = {
  string: "",
  number: "Number",
  int: "Number",
  bool: "Boolean",
};

const orElse = (value: Syntax, fallback: Syntax): Syntax => binary(Level.logical, value, [["??", fallback]]);

/** Configuration cannot hold null, so a null that was given takes the place of the default. */
const fallbackOf = (input: Input) => (input.value === null ? null : input.default);

function readPlain(input: Input, config: string, { file }: EmitContext): Code {
  const type = awaited(input.type);
  const fallback = fallbackOf(input);
  const verb = fallback === undefined ? "require" : "get";
  const withDefault = (read: Syntax) => (fallback == null ? read : orElse(read, valueSyntax(fallback)));
  const read = (suffix: string) => call(`${config}.${verb}${suffix}`, string(input.name));
  const suffix = GETTER_SUFFIXES[type.kind];
  const undefinedOnly = fallback === null;
  if (suffix !== undefined) return { ...typed(withDefault(read(suffix)), "exact"), undefinedOnly };
  if (type.kind === "any" || type.kind === "null")
    return typed(withDefault(call(file.use("parseAny"), read(""))), "any");
  if (type.kind === "list" && isScalar(type.element)) {
    return { ...typed(withDefault(read(`Object<${typeText(withNull(type, false))}>`)), "exact"), undefinedOnly };
  }
  return typed(
    call(file.use("convert"), withDefault(read("Object")), plainShape(type, file, camelCase(input.name))),
    "any",
  );
}

function readSecret(input: Input, config: string, context: EmitContext): Code {
  const { file } = context;
  const type = awaited(input.type);
  const fallback = input.default;
  const suffix = GETTER_SUFFIXES[type.kind];
  let read = call(`${config}.${fallback === undefined ? "require" : "get"}Secret${suffix ?? ""}`, string(input.name));
  if (suffix === undefined) {
    // Pulumi's own reader of JSON quotes the text when it fails.
    const json = identifier(context.names.inner().allocate("json"));
    const value =
      type.kind === "any"
        ? call(file.use("parseAny"), json)
        : call(file.use("convert"), call(file.use("jsondecode"), json), plainShape(type, file, camelCase(input.name)));
    read = call(member(read, "apply", fallback !== undefined), arrow(String(json.doc), value));
  }
  const isPlain = suffix !== undefined && fallback !== null;
  if (fallback !== undefined)
    read = orElse(
      read,
      isPlain
        ? call(`pulumi.secret<${typeText(type)}>`, valueSyntax(fallback))
        : call(file.use("conceal"), valueSyntax(fallback)),
    );
  return { ...typed(read, isPlain ? "exact" : "any"), output: true, secret: true };
}

/** The input `env` is the stack's name, whatever the configuration says. */
export const isEnvironment = (input: Input): boolean => input.name === "env" && !input.sensitive;

export function emitStackInput(input: Input, config: string, context: EmitContext): Statement {
  const { declared, names } = context;
  const name = names.allocate(camelCase(input.name), camelCase(input.name, "input"));
  const code = input.sensitive ? readSecret(input, config, context) : readPlain(input, config, context);
  const type = context.file.inputTypes.get(input.name) ?? input.type;
  const [declaration, reference] = declareConstant(name, code, fallbackOf(input) === null ? withNull(type) : type, {
    description: input.description,
  });
  declared.inputs.set(input.name, reference);
  return declaration;
}

/** Any element may be null, which a declared type does not tell TypeScript. */
const holdsNull = (value: Value): boolean =>
  value === null || (typeof value === "object" && Object.values(value).some(holdsNull));

/** An argument is used as it is, unless it has a default. A partly Pending one gives the input its shape, which the default may lack. */
export function emitComponentInput(input: Input, property: string, context: EmitContext): Statement[] {
  const { declared, names } = context;
  const wishes = [camelCase(input.name), camelCase(input.name, "input")] as const;
  const typing = isUntyped(input.type) ? "any" : "exact";
  let code: Code = { ...typed(member(identifier("args"), property), typing), wishes };
  if (input.default != null) {
    const fallback = emitLiteral(input.default, input.type);
    code = typed(
      orElse(code, holdsNull(input.default) || !isOfType(input.default, input.type) ? cast(fallback, "any") : fallback),
      isScalar(input.type) || typing === "any" ? typing : "loose",
    );
  }
  if (code.path !== undefined && (input.default === undefined || mayBeNull(input.type))) {
    declared.inputs.set(input.name, code);
    return [];
  }
  const [declaration, reference] = declareConstant(names.allocate(...wishes), code, input.type);
  declared.inputs.set(input.name, reference);
  return [declaration];
}

/** A Pending input is replaced by one that arrives only after its checks, so that nothing is made from a bad value. */
export function emitValidations(input: Input, context: EmitContext): Statement[] {
  const { declared, file, names } = context;
  const statements: Statement[] = [];
  const checks: Syntax[] = [];
  for (const { condition, message } of input.validations) {
    const check = (inner: EmitContext): Code => {
      const test = emitTest(condition, inner);
      const text = asText(message, { ...insideFunction(inner), guarded: true });
      return typed(call(file.use("validate"), string(input.name), test, arrow("", text, { closing: false })), "exact");
    };
    if (!holdsPending(condition) && !holdsPending(message)) statements.push(statement(terminated(check(context))));
    else {
      const name = names.allocate(camelCase(input.name, "check"));
      statements.push(constant(name, inCallback({ kind: "null" }, context, check)));
      checks.push(identifier(name));
    }
  }
  if (checks.length === 0) return statements;

  const given = found(declared.inputs.get(input.name), `input.${input.name}`);
  const value = input.type.kind === "pending" ? asOutput(given, input.type, context) : given;
  const checked = { ...value, ...typed(call(file.use("after"), array(checks), value), value.typing) };
  const [declaration, reference] = declareConstant(names.allocate(camelCase("valid", input.name)), checked, input.type);
  declared.inputs.set(input.name, reference);
  return [...statements, declaration];
}
