import { awaited, mayBeNull, type Program } from "@ubx/ir";
import { typed } from "../expressions/code.ts";
import { type EmitContext, newContext } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { quote } from "../typescript/quote.ts";
import { block, paragraphs } from "../typescript/statements.ts";
import { type Doc, identifier } from "../typescript/syntax.ts";
import { emitBody } from "./body.ts";
import { emitComponentClass } from "./component-class.ts";
import { declareConstant } from "./constants.ts";
import { walk } from "../expressions/analysis.ts";
import { expressionsOfScope } from "./dependencies.ts";
import type { FileState } from "./file-state.ts";
import { emitStackInput, isEnvironment } from "./inputs.ts";
import { emitStackOutputs, reserveOutputNames } from "./outputs.ts";

function emitGuard({ env }: Program): Doc {
  const message = quote(`This program was compiled for the environment ${env}. Compile it again for another.`);
  return block(`if (pulumi.getStack() !== ${quote(env)})`, [`throw new pulumi.RunError(${message});`]);
}

function emitInputs(context: EmitContext): Doc[] {
  const { file, names, declared } = context;
  const inputs = file.program.inputs.filter((input) => !isEnvironment(input));
  if (inputs.length < file.program.inputs.length)
    declared.inputs.set("env", typed(identifier(file.environment()), "exact"));
  if (inputs.length === 0) return [];
  const config = names.allocate("config", "stackConfig");
  return [`const ${config} = new pulumi.Config();`, ...inputs.map((input) => emitStackInput(input, config, context))];
}

function emitDefaultTags(context: EmitContext): Doc[] {
  const { file } = context;
  const { default_tags: tags, modules } = file.program;
  let used = false;
  for (const scope of [file.program, ...modules])
    walk(expressionsOfScope(scope), ({ kind }) => (used ||= kind === "default_tags"));
  if (!tags || !used) return [];
  const [doc, reference] = declareConstant("defaultTags", emit(tags, context), tags.type);
  const written = tags.kind === "convert" ? tags.value : tags;
  const type = awaited(written.type);
  file.defaultTags = reference;
  file.hasDefaultTags =
    type.kind === "object" &&
    type.fields.length > 0 &&
    type.fields.every((field) => !field.optional && !mayBeNull(field.type));
  return [doc];
}

/** The statements of index.ts, after its imports. */
export function emitStatements(file: FileState): Doc[] {
  const { program } = file;
  const context = newContext(file, file.names.inner(), false);
  const reserved = reserveOutputNames(program.outputs, context);
  const inputs = emitInputs(context);
  const tags = emitDefaultTags(context);
  const classes = file.components.classes.flatMap((component) => emitComponentClass(component, file));
  const body = emitBody(program, undefined, context);
  const outputs = emitStackOutputs(program.outputs, reserved, context);
  const environment = file.usesEnvironment ? ["const env = pulumi.getStack();"] : [];
  return paragraphs([[emitGuard(program)], [...environment, ...inputs], tags, file.shared, classes, ...body, outputs]);
}
