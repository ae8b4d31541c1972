import { awaited, mayBeNull, type Program } from "@ubx/ir";
import { expressionsOfScope } from "@ubx/ir/internal";
import { StructureKind } from "ts-morph";
import { stackAwaits } from "../expressions/awaiting.ts";
import { walk } from "../expressions/analysis.ts";
import { typed } from "../expressions/code.ts";
import { type EmitContext, newContext } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { homeOf } from "../project/library.ts";
import { quote } from "../typescript/quote.ts";
import { type Import, sourceFile, type Tracer } from "../typescript/source-file.ts";
import { block, constant, paragraphs, type Statement, statement } from "../typescript/statements.ts";
import { call, identifier } from "../typescript/syntax.ts";
import { emitBody } from "./body.ts";
import { emitComponentClass } from "./component-class.ts";
import { declareConstant } from "./constants.ts";
import { FileState } from "./file-state.ts";
import { emitStackInput, isEnvironment } from "./inputs.ts";
import { emitStackOutputs, reserveOutputNames } from "./outputs.ts";

function emitGuard({ env }: Program): Statement {
  const message = quote(`This program was compiled for the environment ${env}. Compile it again for another.`);
  return statement(block(`if (pulumi.getStack() !== ${quote(env)})`, `throw new pulumi.RunError(${message});`));
}

/** The built-in provider marks its own secrets, so a program with no other package needs this only for an import. */
function emitSecretOutputs(file: FileState): Statement[] {
  const blocks = [file.program, ...file.program.modules].flatMap(({ resources }) => resources);
  const isNeeded = file.packages.size > 0 || blocks.some(({ import_id: id }) => id !== undefined);
  return isNeeded ? [statement(`${file.use("encryptRepeatedSecrets")}();`)] : [];
}

function emitInputs(context: EmitContext): Statement[] {
  const { file, names, declared } = context;
  const inputs = file.program.inputs.filter((input) => !isEnvironment(input));
  if (inputs.length < file.program.inputs.length)
    declared.inputs.set("env", typed(identifier(file.environment()), "exact"));
  if (inputs.length === 0) return [];
  const config = names.allocate("config", "stackConfig");
  return [
    constant(config, call("new pulumi.Config")),
    ...inputs.map((input) => emitStackInput(input, config, context)),
  ];
}

function emitDefaultTags(context: EmitContext): Statement[] {
  const { file } = context;
  const { default_tags: tags, modules } = file.program;
  let used = false;
  for (const scope of [file.program, ...modules])
    walk(expressionsOfScope(scope), ({ kind }) => (used ||= kind === "default_tags"));
  if (!tags || !used) return [];
  const [declaration, reference] = declareConstant("defaultTags", emit(tags, context), tags.type);
  const written = tags.kind === "convert" ? tags.value : tags;
  const type = awaited(written.type);
  file.defaultTags = reference;
  file.hasDefaultTags =
    type.kind === "object" &&
    type.fields.length > 0 &&
    type.fields.every((field) => !field.optional && !mayBeNull(field.type));
  return [declaration];
}

/** Pulumi calls a program that is a function, and takes what it returns for the stack's outputs. */
function inMain(groups: readonly (readonly Statement[])[]): Statement[] {
  const body = paragraphs(groups, 1);
  return [
    {
      structures: (slot) => [
        { kind: StructureKind.Function, name: "main", isAsync: true, statements: body.structures(slot) },
      ],
    },
    { structures: () => [{ kind: StructureKind.ExportAssignment, expression: "main" }] },
  ];
}

/** Packages first, then the helper files. */
function importsOf({ namespaces, helpers, isTraced }: FileState): Import[] {
  const byHome = new Map<string, string[]>();
  for (const helper of [...helpers].sort()) byHome.set(homeOf(helper), [...(byHome.get(homeOf(helper)) ?? []), helper]);
  const imports: Import[] = [
    ...[...namespaces].map(([moduleSpecifier, namespaceImport]) => ({ moduleSpecifier, namespaceImport })),
    ...[...byHome].map(([home, namedImports]) => ({ moduleSpecifier: `./${home}`, namedImports })),
  ];
  const rank = ({ moduleSpecifier }: Import): string => `${moduleSpecifier.startsWith(".") ? 1 : 0}${moduleSpecifier}`;
  return [
    { moduleSpecifier: "@pulumi/pulumi", namespaceImport: "pulumi" },
    ...(isTraced ? [{ moduleSpecifier: "ubx:tracer", namedImports: ["traced"] }] : []),
    ...imports.sort((a, b) => (rank(a) < rank(b) ? -1 : 1)),
  ];
}

/** The text of index.ts. Afterwards `file` knows the helpers, tables and packages that it needs. */
export function indexFile(file: FileState, trace?: Tracer): string {
  const { program } = file;
  const context = newContext(file, file.names.inner(), false);
  const reserved = reserveOutputNames(program.outputs, context);
  const inputs = emitInputs(context);
  const tags = emitDefaultTags(context);
  const classes = file.components.classes.map((component) => emitComponentClass(component, file));
  const body = emitBody(program, undefined, context);
  const awaits = stackAwaits(program);
  const outputs = emitStackOutputs(program.outputs, reserved, context, awaits);
  const environment = file.usesEnvironment ? [constant("env", call("pulumi.getStack"))] : [];
  const start = [emitGuard(program), ...emitSecretOutputs(file)];
  const groups = [
    start,
    [...environment, ...inputs],
    tags,
    file.shared,
    classes,
    ...(awaits ? [inMain([...body, outputs])] : [...body, outputs]),
  ];
  return sourceFile(importsOf(file), paragraphs(groups), trace);
}

/**
 * The engine's own copy of index.ts, if the program awaits anything. Each such question passes through
 * `traced(key, ask)` of the module `ubx:tracer`, so that a plan and its apply get one answer. The key is `@STACK`, or a lookup's type and logical name.
 */
export function tracedIndexFile(program: Program): string | undefined {
  return stackAwaits(program) ? indexFile(new FileState(program, true)) : undefined;
}
