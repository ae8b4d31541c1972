// The statements between the inputs and the outputs of a stack or a component.
import {
  awaited,
  type CrossStack,
  findPending,
  type Local,
  type Module,
  type Program,
  type Resource,
  type Scope,
} from "@ubx/ir";
import { aheadEntry, componentAhead, entriesRead, expressionsByEntry, expressionsOfScope } from "@ubx/ir/internal";
import { walk } from "../expressions/analysis.ts";
import { awaiting, awaitingAnswer, stacksAwaited } from "../expressions/awaiting.ts";
import { typed } from "../expressions/code.ts";
import { type EmitContext, guardedFor } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { asText, constantText } from "../expressions/literals.ts";
import { secretProvider } from "../expressions/secrets.ts";
import { pulumiProjectName } from "../project/project-name.ts";
import type { Owner } from "../resources/options.ts";
import { emitProvider } from "../resources/provider.ts";
import { emitFulfilment, emitResource, emitStandIns } from "../resources/resource.ts";
import { camelCase } from "../typescript/names.ts";
import { constant, from, type Statement, together } from "../typescript/statements.ts";
import { call, identifier, keyword, string, type Syntax, template, ternary } from "../typescript/syntax.ts";
import { declareConstant } from "./constants.ts";
import { replacedLocals, withNeeds } from "./dependencies.ts";
import { emitValidations } from "./inputs.ts";

/** Above this many, locals may form a chain that TypeScript cannot follow to its start. */
const FEW_LOCALS = 200;

/** `wish` is the name that its constant should go by. */
function emitLocal({ name, value, revealed }: Local, wish: string, many: boolean, context: EmitContext): Statement {
  const given = emit(value, context);
  const [declaration, reference] = declareConstant(
    context.names.allocate(camelCase(wish), camelCase(wish, "local")),
    revealed ? typed(awaiting(call(context.file.use("known"), given)), "any") : given,
    revealed ? awaited(value.type) : value.type,
    { always: many },
  );
  context.declared.locals.set(name, reference);
  return declaration;
}

function referenceTo({ name, project, environment, backend }: CrossStack, context: EmitContext): Syntax {
  const { file } = context;
  if (backend) return call(file.use("stackElsewhere"), string(name));
  // A self-managed backend has one organization, under this very name.
  const organization = /^https?:/.test(file.program.backend) ? call("pulumi.getOrganization") : "organization";
  const parts = [
    organization,
    `/${pulumiProjectName(project)}/`,
    constantText(environment) ?? asText(environment, context, false),
  ];
  const stack = parts.every((part) => typeof part === "string") ? string(parts.join("")) : template(parts);
  const reference = call(file.use("stackReference"), string(name), stack);
  return ternary(call(file.use("isDeployed"), string(project)), reference, keyword("undefined"));
}

function emitStackReference(other: CrossStack, context: EmitContext): Statement {
  const { file, names, declared } = context;
  const { name } = other;
  const reference = referenceTo(other, context);
  const own = names.allocate(camelCase(name), camelCase(name, "stack"));
  declared.others.set(`remote.${name}`, own);
  const made = constant(own, reference);
  if (!stacksAwaited(file.program).has(name)) return made;
  const outputs = names.allocate(camelCase(name, "outputs"));
  declared.others.set(`known.${name}`, outputs);
  const question = call(file.use("knownOutputs"), identifier(own));
  return together([made, constant(outputs, awaitingAnswer(string(`@${name}`), question, file))]);
}

/** A provider that reads secrets comes as early as it can, so that all that it does not need itself can use it. */
function orderOf(scope: Scope | Program): readonly string[] {
  const early = new Set<string>();
  walk(expressionsOfScope(scope), (expr) => {
    const provider = expr.kind === "call" ? secretProvider(expr) : undefined;
    if (provider !== undefined) early.add(`provider.${provider}`);
  });
  // The order in which components are read ahead must stay as it is.
  return scope.order.some(componentAhead) ? scope.order : [...new Set([...withNeeds(early, scope), ...scope.order])];
}

/** The type's name is added to a block's name when several blocks share it, or when it is not descriptive. */
function blockWishes({ name, kind, type_path: path }: Resource, shared: boolean): [string, ...string[]] {
  const type = kind === "component" ? kind : (path.at(-1) ?? kind);
  const full: [string, string] = [camelCase(name, type), camelCase(name, path.at(-2) ?? "", type)];
  if (camelCase(name) === camelCase(type)) full[0] = camelCase(path.at(-2) ?? "", type);
  if (name === "this") return [camelCase(type), ...full];
  return shared ? full : [camelCase(name), ...full];
}

/** Gives groups of statements: the validations, then everything in `order`. */
export function emitBody(scope: Module | Program, owner: Owner | undefined, context: EmitContext): Statement[][] {
  const { declared, names } = context;
  const stacks = "cross_stacks" in scope ? scope.cross_stacks : [];
  const referenced = entriesRead(expressionsOfScope(scope));
  for (const { depends_on: named } of [...scope.resources, ...scope.outputs])
    for (const address of named) referenced.add(address);
  const uses = new Map<string, number>();
  for (const { name, address } of scope.resources)
    if (referenced.has(address)) uses.set(name, (uses.get(name) ?? 0) + 1);

  const declare = (resource: Resource): string => {
    const name = names.allocate(...blockWishes(resource, uses.get(resource.name) !== 1));
    declared.blocks.set(resource.address, { resource, name });
    return name;
  };
  const emitBlock = (resource: Resource, within: EmitContext): Statement => {
    const standIns = declared.blocks.get(resource.address)?.name;
    if (standIns !== undefined && scope.order.includes(aheadEntry(resource.address)))
      return emitFulfilment(resource, standIns, owner, within);
    declared.blocks.set(resource.address, { resource, name: undefined });
    return emitResource(resource, referenced.has(resource.address) ? declare(resource) : undefined, owner, within);
  };
  const replaced = replacedLocals(scope);
  const wishFor = ({ name }: Local): string =>
    replaced.has(`local.${name.replace(/ .*/, "")}`) ? name.replace(/ .*/, "") : name;
  const many = scope.locals.length > FEW_LOCALS;
  const emitters = new Map<string, (within: EmitContext) => Statement | undefined>();
  for (const local of scope.locals)
    if (!replaced.has(`local.${local.name}`))
      emitters.set(`local.${local.name}`, (within) => emitLocal(local, wishFor(local), many, within));
  for (const resource of scope.resources) {
    emitters.set(resource.address, (within) => emitBlock(resource, within));
    if (resource.module !== undefined)
      emitters.set(aheadEntry(resource.address), (within) => emitStandIns(resource, declare(resource), within));
  }
  for (const provider of scope.providers ?? [])
    emitters.set(provider.address, (within) => emitProvider(provider, within));
  for (const other of stacks) emitters.set(`remote.${other.name}`, (within) => emitStackReference(other, within));
  const expressions = expressionsByEntry(scope);
  const module = "id" in scope ? scope.id : undefined;
  const emitAll = (addresses: readonly string[]): Statement[] =>
    addresses.flatMap((address) => {
      const made = emitters.get(address)?.(
        guardedFor(expressions.get(componentAhead(address) ?? address) ?? [], context),
      );
      return made ? from({ module, address }, made) : [];
    });

  const checked = scope.inputs.flatMap(({ validations }) =>
    validations.flatMap(({ condition, message }) => [condition, message]),
  );
  const early = withNeeds(entriesRead(checked), scope);
  const validations = [...emitAll(early), ...scope.inputs.flatMap((input) => emitValidations(input, context))];
  // A Pending local that a validation read is computed again, from the inputs that have passed.
  const done = new Set(early);
  for (const { name, value } of scope.locals) if (findPending(value.type)) done.delete(`local.${name}`);
  return [validations, emitAll(orderOf(scope).filter((address) => !done.has(address)))];
}
