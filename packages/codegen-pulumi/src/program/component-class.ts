import { type Input, mayBeNull, type Output, type Prop } from "@ubx/ir";
import { type OptionalKind, type PropertyDeclarationStructure, Scope as Visibility, StructureKind } from "ts-morph";
import { literalText } from "../expressions/analysis.ts";
import { type Code, typed } from "../expressions/code.ts";
import { type EmitContext, guardedFor, newContext } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { asOutput } from "../expressions/pending.ts";
import type { ComponentClass } from "../resources/components.ts";
import { blockReferences } from "../resources/options.ts";
import { docsOf, from, paragraphs, type Slot, type Statement, statement } from "../typescript/statements.ts";
import { call, cast, typeDoc } from "../typescript/syntax.ts";
import { isScalar, typeText } from "../typescript/types.ts";
import { emitBody } from "./body.ts";
import type { FileState } from "./file-state.ts";
import { emitComponentInput } from "./inputs.ts";
import { emitOutputValue } from "./outputs.ts";

/** Null stands for the default, where there is one. */
function parameterText({ type, default: fallback }: Input): string {
  const text = typeText(type);
  return fallback === undefined || mayBeNull(type) || text === "any" ? text : `${text} | null`;
}

interface Member {
  readonly field: (slot: Slot) => OptionalKind<PropertyDeclarationStructure>;
  readonly assignment: Statement;
}

function emitOutput(output: Output, module: string, property: string, context: EmitContext): Member {
  let holdsAny = false;
  const afterDependencies = (code: Code): Code => {
    // A loose value is given its type on the way into an Output.
    holdsAny = code.holdsAny === true && code.typing !== "loose";
    if (output.depends_on.length === 0) return code;
    const { file } = context;
    const value = asOutput(code, output.value.type, context);
    const events = call(file.use("existence"), ...blockReferences(output.depends_on, context));
    return { ...value, ...typed(call(file.use("after"), events, value), value.typing) };
  };
  const [code, type] = emitOutputValue(output, context, afterDependencies);
  const text = `pulumi.Output<${typeText(type, true)}>`;
  const value = asOutput(code, type, context);
  // TypeScript does not take an Output of `any` for one of another type, and many a scalar is an `any` to it.
  const { value: expr } = output;
  const isText = (expr.kind === "template" && expr.items.length > 1) || literalText(expr) !== undefined;
  const fits =
    isText ||
    (value.typing === "exact" && !holdsAny && (expr.kind === "read" || !isScalar(type))) ||
    text === "pulumi.Output<any>";
  return {
    field: (slot) => ({
      name: property,
      isReadonly: true,
      type: slot(typeDoc(text)),
      docs: docsOf(output.description),
    }),
    assignment: from(
      { module, address: `output.${output.name}` },
      statement([`this.${property} = `, (fits ? value : cast(value, text)).doc, ";"]),
    ),
  };
}

function emitEarlyOutput({ key, value }: Prop, { earlyOutputs, module }: ComponentClass, context: EmitContext): Member {
  const property = earlyOutputs.get(key) ?? key;
  const text = typeText(value.type);
  const code = emit(value, guardedFor([value], context));
  return {
    field: (slot) => ({ name: property, isReadonly: true, type: slot(typeDoc(text)) }),
    assignment: from(
      { module: module.id, address: `output.${key.replace(/ .*/, "")}` },
      statement([`this.${property} = `, (code.typing === "sdk" ? cast(code, "any") : code).doc, ";"]),
    ),
  };
}

/** The interface of a component's arguments, and its class. */
export function emitComponentClass(component: ComponentClass, file: FileState): Statement {
  const { module, name, argsName, inputs, outputs, slots, awaits } = component;
  const names = file.names.inner();
  const context = newContext(file, names, true);
  for (const parameter of ["name", "args", "opts"]) names.allocate(parameter);

  const start = [...inputs.values()].flatMap(({ input, property }) => emitComponentInput(input, property, context));
  for (const [address, { property }] of slots) context.declared.others.set(address, `args.${property}`);
  const body = emitBody(module, component, context);
  const members = [
    ...module.outputs.map((output) => emitOutput(output, module.id, outputs.get(output.name) ?? output.name, context)),
    ...(module.early_outputs ?? []).map((output) => emitEarlyOutput(output, component, context)),
  ];
  const end = [...members.map(({ assignment }) => assignment), statement("this.registerOutputs();")];
  const made = '("ubx:index:Component", name, {}, opts)';
  const groups = awaits
    ? [start, ...body, [...end, statement("return this;")]]
    : [[statement(`super${made};`)], start, ...body, end];
  const code = paragraphs(groups, 2);
  const providers = [...slots.values()].map(({ provider, property }) => ({
    name: property,
    type: `${file.useSdk(provider.package)}.Provider`,
  }));

  const parameters = [
    { name: "name", type: "string" },
    { name: "args", type: argsName },
    { name: "opts", type: "pulumi.ComponentResourceOptions", hasQuestionToken: true },
  ];
  const returnType = `Promise<${name}>`;
  return {
    structures: (slot) => [
      {
        kind: StructureKind.Interface,
        name: argsName,
        properties: [
          ...[...inputs.values()].map(({ input, property }) => ({
            name: property,
            hasQuestionToken: input.default !== undefined,
            type: slot(typeDoc(parameterText(input))),
            docs: docsOf(input.description),
          })),
          ...providers,
        ],
      },
      {
        kind: StructureKind.Class,
        name,
        extends: "pulumi.ComponentResource",
        properties: members.map(({ field }) =>
          awaits ? { ...field(slot), isReadonly: false, hasExclamationToken: true } : field(slot),
        ),
        ...(awaits
          ? {
              methods: [
                {
                  name: "create",
                  isStatic: true,
                  parameters,
                  returnType,
                  statements: [`return new ${name}${made}.build(name, args, opts);`],
                },
                {
                  name: "build",
                  scope: Visibility.Private,
                  isAsync: true,
                  parameters,
                  returnType,
                  statements: code.structures(slot),
                },
              ],
            }
          : { ctors: [{ parameters, statements: code.structures(slot) }] }),
      },
    ],
  };
}
