// The statements between the inputs and the outputs of a stack or a component.
import {
  type CrossStack,
  findPending,
  type Local,
  type Module,
  type Program,
  type Resource,
  type Scope,
} from "@ubx/ir";
import { walk } from "../expressions/analysis.ts";
import type { EmitContext } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { asText, constantText } from "../expressions/literals.ts";
import { secretProvider } from "../expressions/secrets.ts";
import { pulumiProjectName } from "../project/project-name.ts";
import type { Owner } from "../resources/options.ts";
import { emitProvider } from "../resources/provider.ts";
import { emitResource } from "../resources/resource.ts";
import { camelCase } from "../typescript/names.ts";
import { constant, from, type Statement } from "../typescript/statements.ts";
import { call, keyword, object, string, template, ternary } from "../typescript/syntax.ts";
import { declareConstant } from "./constants.ts";
import { addressesRead, expressionsOfScope, withNeeds } from "./dependencies.ts";
import { emitValidations } from "./inputs.ts";

/** Above this many, locals may form a chain that TypeScript cannot follow to its start. */
const FEW_LOCALS = 200;

function emitLocal({ name, value }: Local, many: boolean, context: EmitContext): Statement {
  const code = emit(value, context);
  const [declaration, reference] = declareConstant(
    context.names.allocate(camelCase(name), camelCase(name, "local")),
    code,
    value.type,
    { always: many },
  );
  context.declared.locals.set(name, reference);
  return declaration;
}

function emitStackReference({ name, project, environment }: CrossStack, context: EmitContext): Statement {
  const { file, names, declared } = context;
  // A self-managed backend has one organization, under this very name.
  const organization = /^https?:/.test(file.program.backend) ? call("pulumi.getOrganization") : "organization";
  const parts = [
    organization,
    `/${pulumiProjectName(project)}/`,
    constantText(environment) ?? asText(environment, context, false),
  ];
  const stack = parts.every((part) => typeof part === "string") ? string(parts.join("")) : template(parts);
  const reference = call("new pulumi.StackReference", string(name), object([["name", stack]]));
  const own = names.allocate(camelCase(name), camelCase(name, "stack"));
  declared.others.set(`remote.${name}`, own);
  return constant(own, ternary(call(file.use("isDeployed"), string(project)), reference, keyword("undefined")));
}

/** A provider that reads secrets comes as early as it can, so that all that it does not need itself can use it. */
function orderOf(scope: Scope | Program): readonly string[] {
  const early = new Set<string>();
  walk(expressionsOfScope(scope), (expr) => {
    const provider = expr.kind === "call" ? secretProvider(expr) : undefined;
    if (provider !== undefined) early.add(`provider.${provider}`);
  });
  return [...new Set([...withNeeds(early, scope), ...scope.order])];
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
  const stack = "providers" in scope ? scope : { providers: [], cross_stacks: [] };
  const referenced = addressesRead(expressionsOfScope(scope));
  for (const { depends_on: named } of [...scope.resources, ...scope.outputs])
    for (const address of named) referenced.add(address);
  const uses = new Map<string, number>();
  for (const { name, address } of scope.resources)
    if (referenced.has(address)) uses.set(name, (uses.get(name) ?? 0) + 1);

  const emitBlock = (resource: Resource): Statement => {
    const name = referenced.has(resource.address)
      ? names.allocate(...blockWishes(resource, uses.get(resource.name) !== 1))
      : undefined;
    declared.blocks.set(resource.address, { resource, name });
    return emitResource(resource, name, owner, context);
  };
  const many = scope.locals.length > FEW_LOCALS;
  const emitters = new Map<string, () => Statement | undefined>([
    ...scope.locals.map((local) => [`local.${local.name}`, () => emitLocal(local, many, context)] as const),
    ...scope.resources.map((resource) => [resource.address, () => emitBlock(resource)] as const),
    ...stack.providers.map((provider) => [provider.address, () => emitProvider(provider, context)] as const),
    ...stack.cross_stacks.map((other) => [`remote.${other.name}`, () => emitStackReference(other, context)] as const),
  ]);
  const module = "id" in scope ? scope.id : undefined;
  const emitAll = (addresses: readonly string[]): Statement[] =>
    addresses.flatMap((address) => {
      const made = emitters.get(address)?.();
      return made ? from({ module, address }, made) : [];
    });

  const checked = scope.inputs.flatMap(({ validations }) =>
    validations.flatMap(({ condition, message }) => [condition, message]),
  );
  const early = withNeeds(addressesRead(checked), scope);
  const validations = [...emitAll(early), ...scope.inputs.flatMap((input) => emitValidations(input, context))];
  // A Pending local that a validation read is computed again, from the inputs that have passed.
  const done = new Set(early);
  for (const { name, value } of scope.locals) if (findPending(value.type)) done.delete(`local.${name}`);
  return [validations, emitAll(orderOf(scope).filter((address) => !done.has(address)))];
}
