import { limits, missingAttribute } from "@ubx/diagnostics";
import { findPending, findSecret, mayBeNull, type Expr, type Module, type Prop, type Type } from "@ubx/ir";
import type { Attribute, Body, ComponentBlock } from "@ubx/parser";
import { findAttribute, reportSetTwice } from "../blocks/fields.ts";
import { declareInput, referenceType, type DeclaredInput } from "../blocks/input.ts";
import { outputType } from "../blocks/output.ts";
import { contextOf, didYouMean, fail, INVALID, type CheckContext, type InputBinding, type Scope } from "../context.ts";
import { constant, orElse, typesOf } from "../expressions/build.ts";
import { convertTo } from "../expressions/expect.ts";
import { checkValue, written } from "../expressions/expression.ts";
import { sensitive } from "../functions/secrecy.ts";
import { checkScope } from "../scope/check-scope.ts";
import { titleOf } from "../scope/declarations.ts";
import { computedFrom, mapInner, nonNull, nullable, STRING } from "../types/basic.ts";
import { convertedType } from "../types/fit.ts";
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

function scopeFor(
  { directory, declarations }: LocalComponent,
  caller: Scope,
  inputs = new Map<string, InputBinding>(),
): Scope {
  return {
    session: caller.session,
    directory,
    declarations,
    caller,
    inputs,
    locals: new Map(),
    blocks: new Map(),
    stacks: new Map(),
  };
}

function inputsOf(component: LocalComponent, caller: Scope): ReadonlyMap<string, DeclaredInput> {
  const blocks = [...component.declarations.byAddress.values()].filter((block) => block.kind === "InputBlock");
  return (component.inputs ??= new Map(
    blocks.map((block) => [block.name.value, declareInput(block, contextOf(scopeFor(component, caller)))]),
  ));
}

/** An argument's type as the module sees it. It keeps nothing of the caller, so that callers can share a module. */
function fromInside(type: Type, origin: string): Type {
  if (type.kind === "pending") return { ...type, of: nullable(type.of), origin };
  return findPending(type) ? mapInner(type, (inner) => fromInside(inner, origin)) : type;
}

interface Bound {
  readonly binding: InputBinding;
  readonly prop: Prop | undefined;
}

function bindArgument({ input, block }: DeclaredInput, attribute: Attribute | undefined, context: CheckContext): Bound {
  const { name } = input;
  const declared = convertedType(input.type);
  const fallback = input.default == null ? undefined : constant(input.default, declared);
  let value: Expr | undefined = name === "env" ? { kind: "environment", type: STRING } : undefined;
  let type = declared;
  if (attribute) {
    const converted = convertTo(
      checkValue(attribute.value, context),
      input.type,
      `input "${name}"`,
      attribute.value.span,
      context,
    );
    value = converted.expr;
    if (findPending(converted.type))
      type = nullable(nonNull(fromInside(converted.type, `input.${name}`)), mayBeNull(declared));
    // The module fills in a default for null, but it cannot see whether a Pending value will be one.
    if (fallback && value.type.kind === "pending" && mayBeNull(value.type))
      value = orElse(value, fallback, nonNull(value.type));
  }
  if (input.sensitive) {
    const plain =
      value && fallback && mayBeNull(value.type) ? orElse(value, fallback, nonNull(value.type)) : (value ?? fallback);
    value =
      plain && plain !== INVALID && !(plain.type.kind === "pending" && plain.type.secret) ? sensitive(plain) : plain;
    type = referenceType(input, type);
  }
  if (value && attribute) written(value, attribute.value, context);
  return {
    binding: { input: { ...input, type }, type, span: block.header, argument: value },
    prop: value && { key: name, value },
  };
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

/** A component is checked once for each pattern of Pending and secret arguments. */
function moduleFor(component: LocalComponent, bindings: readonly InputBinding[], caller: Scope): Module | undefined {
  const { modules, moduleScopes } = caller.session;
  const pattern = JSON.stringify(bindings.map(({ type }) => (findPending(type) ? type : 0)));
  let id = component.variants.get(pattern);
  if (id === undefined) {
    id = component.variants.size === 0 ? component.directory : `${component.directory}#${component.variants.size + 1}`;
    component.variants.set(pattern, id);
    const scope = scopeFor(component, caller, new Map(bindings.map((binding) => [binding.input.name, binding])));
    const { providers: _, ...checked } = checkScope(scope);
    modules.set(id, { id, directory: component.directory, ...checked });
    moduleScopes.set(id, scope);
  }
  return modules.get(id);
}

function lowerLocal(
  block: ComponentBlock,
  component: LocalComponent,
  own: Own,
  context: CheckContext,
): Lowered | undefined {
  const given = argumentsOf(own, context);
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
  for (const [name, { input, broken, block: declaration }] of own.incomplete ? [] : inputs) {
    if (input.default !== undefined || broken || given.has(name) || misspelt.has(name) || name === "env") continue;
    const related = [{ span: declaration.header, message: "the input is declared here, with no default" }];
    context.report(missingAttribute(name, titleOf(block), block.header, { related }));
  }

  const bound = new Map([...inputs].map(([name, input]) => [name, bindArgument(input, given.get(name), context)]));
  const module =
    mayEnter(block, component, context) &&
    moduleFor(
      component,
      [...bound.values()].map(({ binding }) => binding),
      context.scope,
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
    shape: incomplete ? { kind: "opaque", props: [] } : { kind: "component", outputs: new Map(outputs) },
  };
}

export function lowerComponent(block: ComponentBlock, own: Own, context: CheckContext): Lowered | undefined {
  const component = context.scope.session.components.load(block, context.scope.directory);
  if (component?.kind === "local") return lowerLocal(block, component, own, context);

  const given = [...argumentsOf(own, context)].filter(([name]) => name !== "class");
  const props = given.map(([key, { value }]) => ({ key, value: checkValue(value, context) }));
  const secrets = typesOf(props.map(({ value }) => value)).filter(findSecret);
  return component && { props, npm: component.npm, shape: { kind: "opaque", props: secrets } };
}
