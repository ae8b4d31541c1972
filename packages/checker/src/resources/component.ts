import { limits, missingAttribute } from "@ubx/diagnostics";
import { findPending, findSecret, type Module, type Type } from "@ubx/ir";
import type { Attribute, Body, ComponentBlock } from "@ubx/parser";
import { findAttribute, reportSetTwice } from "../blocks/fields.ts";
import { declareInput, type DeclaredInput } from "../blocks/input.ts";
import { outputType } from "../blocks/output.ts";
import {
  contextOf,
  didYouMean,
  fail,
  newScope,
  type BlockFacts,
  type CheckContext,
  type ComponentCall,
  type InputBinding,
  type Scope,
} from "../context.ts";
import { typesOf } from "../expressions/build.ts";
import { checkValue } from "../expressions/expression.ts";
import { checkScope } from "../scope/check-scope.ts";
import { titleOf } from "../scope/declarations.ts";
import { computedFrom, STRING } from "../types/basic.ts";
import { bindArgument } from "./arguments.ts";
import type { LocalComponent } from "./component-library.ts";
import type { Lowered } from "./resource.ts";

type Own = Pick<Body, "items" | "incomplete">;

function argumentsOf({ items }: Own, context: CheckContext): Map<string, Attribute> {
  const given = new Map<string, Attribute>();
  for (const item of items) {
    const { name, span } = item.name;
    const earlier = given.get(name);
    if (earlier) reportSetTwice(item, earlier, context);
    else if (item.kind === "Attribute") given.set(name, item);
    else {
      given.set(name, { kind: "Attribute", span, name: item.name, value: { kind: "InvalidExpr", span } });
      fail(context, "invalid-block", span, "a component takes arguments, not blocks", {
        help: `write ${name} = { ... }`,
      });
    }
  }
  return given;
}

function inputsOf(component: LocalComponent, caller: Scope): ReadonlyMap<string, DeclaredInput> {
  const blocks = [...component.declarations.byAddress.values()].filter((block) => block.kind === "InputBlock");
  return (component.inputs ??= new Map(
    blocks.map((block) => {
      const context = contextOf({ ...newScope(caller.session, component.directory, component.declarations), caller });
      return [block.name.value, { ...declareInput(block, context), variable: component.variables?.[block.name.value] }];
    }),
  ));
}

/** A caller names a module's variable as Terraform does, also where its input has another name. */
function byInput(given: Map<string, Attribute>, { variables }: LocalComponent): Map<string, Attribute> {
  const inputs = new Map(Object.entries(variables ?? {}).map(([input, { name }]) => [name, input]));
  return new Map([...given].map(([name, attribute]) => [inputs.get(name) ?? name, attribute]));
}

function mayEnter(block: ComponentBlock, { directory }: LocalComponent, context: CheckContext): boolean {
  const chain: string[] = [];
  for (let scope: Scope | undefined = context.scope; scope; scope = scope.caller) chain.unshift(scope.directory);
  const span = findAttribute(block.body, "source")?.value.span;
  if (chain.includes(directory)) {
    fail(
      context,
      "dependency-cycle",
      span,
      `${titleOf(block)} includes itself: ${[...chain.slice(chain.indexOf(directory)), directory].join(" -> ")}`,
    );
  } else if (chain.length > limits.componentDepth) {
    fail(context, "limit-exceeded", span, `components are nested more than ${limits.componentDepth} levels deep`);
  } else return true;
  return false;
}

/** Where each component block has a module of its own, nesting can multiply them. */
const MOST_MODULES = 10_000;

/** A component is checked once for each pattern of Pending and secret arguments, and a module also of those that may be null. */
function moduleFor(
  component: LocalComponent,
  bindings: readonly InputBinding[],
  call: ComponentCall,
): Module | undefined {
  const { session, path } = call.context.scope;
  const { modules, moduleScopes, hints } = session;
  const pattern = hints.hasOwnModules
    ? path + call.address
    : JSON.stringify(bindings.map(({ type, input }) => [findPending(type) ? type : 0, input.default === null]));
  let id = component.variants.get(pattern);
  if (id === undefined && moduleScopes.size >= MOST_MODULES) {
    const message = `the stack uses components in more than ${MOST_MODULES.toLocaleString("en-US")} places`;
    fail(call.context, "limit-exceeded", call.context.scope.declarations.byAddress.get(call.address)?.header, message);
    return undefined;
  }
  if (id === undefined) {
    const { directory, declarations, variants } = component;
    id = variants.size === 0 ? directory : `${directory}#${variants.size + 1}`;
    variants.set(pattern, id);
    const scope = newScope(session, directory, declarations, call);
    for (const binding of bindings) scope.inputs.set(binding.input.name, binding);
    const { providers, ...checked } = checkScope(scope);
    modules.set(id, { id, directory, ...checked, ...(providers.length > 0 && { providers }) });
    moduleScopes.set(id, scope);
  }
  return modules.get(id);
}

function lowerLocal(
  block: ComponentBlock,
  component: LocalComponent,
  own: Own,
  facts: BlockFacts,
  context: CheckContext,
): Lowered | undefined {
  const given = byInput(argumentsOf(own, context), component);
  const inputs = inputsOf(component, context.scope);
  const { incomplete, brokenNames } = component.declarations;
  const misspelt = new Set<string | undefined>();
  for (const [name, attribute] of given) {
    if (inputs.has(name) || incomplete || brokenNames.has(name)) continue;
    const details = didYouMean(name, inputs.keys(), attribute.name.span);
    misspelt.add(details.fix?.text);
    const help =
      name === "env"
        ? "input.env is already visible inside"
        : inputs.size > 0
          ? `its inputs are ${[...inputs.keys()].join(", ")}`
          : undefined;
    fail(context, "unknown-input", attribute.name.span, `${titleOf(block)} has no input "${name}"`, {
      help,
      ...details,
    });
  }
  for (const [name, { input, broken, block: declaration, variable }] of own.incomplete ? [] : inputs) {
    if (input.default !== undefined || broken || given.has(name) || misspelt.has(name) || name === "env") continue;
    const related = [{ span: declaration.header, message: "the input is declared here, with no default" }];
    context.report(missingAttribute(variable?.name ?? name, titleOf(block), block.header, { related }));
  }

  const bound = new Map([...inputs].map(([name, input]) => [name, bindArgument(input, given.get(name), context)]));
  const module =
    mayEnter(block, component, context) &&
    moduleFor(
      component,
      [...bound.values()].map(({ binding }) => binding),
      { ...facts, context, inputs, given },
    );
  if (!module) return undefined;
  const outputs = module.outputs.map((output): [string, Type] => {
    const secret: Type[] = output.sensitive ? [{ kind: "pending", of: STRING, secret: true, origin: output.name }] : [];
    return [output.name, computedFrom(outputType(output), [output.value.type, ...secret])];
  });
  const props = [...new Set([...given.keys(), ...bound.keys()])].flatMap((name) => bound.get(name)?.prop ?? []);
  return {
    props,
    module: module.id,
    callee: context.scope.session.moduleScopes.get(module.id),
    shape: incomplete ? { kind: "opaque", props: [] } : { kind: "component", outputs: new Map(outputs) },
  };
}

export function lowerComponent(
  block: ComponentBlock,
  own: Own,
  facts: BlockFacts,
  context: CheckContext,
): Lowered | undefined {
  const component = context.scope.session.components.load(block, context.scope.directory);
  if (component?.kind === "local") return lowerLocal(block, component, own, facts, context);

  const given = [...argumentsOf(own, context)].filter(([name]) => name !== "class");
  const props = given.map(([key, { value }]) => ({ key, value: checkValue(value, context) }));
  const secrets = typesOf(props.map(({ value }) => value)).filter(findSecret);
  return component && { props, npm: component.npm, shape: { kind: "opaque", props: secrets } };
}
