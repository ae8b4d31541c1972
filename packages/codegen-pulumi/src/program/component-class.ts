import { type Input, mayBeNull, type Output } from "@ubx/ir";
import { type OptionalKind, type PropertyDeclarationStructure, StructureKind } from "ts-morph";
import { literalText } from "../expressions/analysis.ts";
import { type Code, typed } from "../expressions/code.ts";
import { type EmitContext, newContext } from "../expressions/context.ts";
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
  const afterDependencies = (code: Code): Code => {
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
    isText || (value.typing === "exact" && (expr.kind === "read" || !isScalar(type))) || text === "pulumi.Output<any>";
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

/** The interface of a component's arguments, and its class. */
export function emitComponentClass(component: ComponentClass, file: FileState): Statement {
  const { module, name, argsName, inputs, outputs } = component;
  const names = file.names.inner();
  const context = newContext(file, names, true);
  for (const parameter of ["name", "args", "opts"]) names.allocate(parameter);

  const start = [...inputs.values()].flatMap(({ input, property }) => emitComponentInput(input, property, context));
  const body = emitBody(module, component, context);
  const members = module.outputs.map((output) =>
    emitOutput(output, module.id, outputs.get(output.name) ?? output.name, context),
  );
  const end = [...members.map(({ assignment }) => assignment), statement("this.registerOutputs();")];
  const code = paragraphs([[statement('super("ubx:index:Component", name, {}, opts);')], start, ...body, end], 2);

  const parameters = [
    { name: "name", type: "string" },
    { name: "args", type: argsName },
    { name: "opts", type: "pulumi.ComponentResourceOptions", hasQuestionToken: true },
  ];
  return {
    structures: (slot) => [
      {
        kind: StructureKind.Interface,
        name: argsName,
        properties: [...inputs.values()].map(({ input, property }) => ({
          name: property,
          hasQuestionToken: input.default !== undefined,
          type: slot(typeDoc(parameterText(input))),
          docs: docsOf(input.description),
        })),
      },
      {
        kind: StructureKind.Class,
        name,
        extends: "pulumi.ComponentResource",
        properties: members.map(({ field }) => field(slot)),
        ctors: [{ parameters, statements: code.structures(slot) }],
      },
    ],
  };
}
