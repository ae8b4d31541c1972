import { findPending, type Program, type Provider, type Resource } from "@ubx/ir";
import type { EmitContext } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { isSmallProvider } from "../program/bindings.ts";
import { camelCase } from "../typescript/names.ts";
import type { Statement } from "../typescript/statements.ts";
import { call, declaration, identifier, object, string, type Syntax, template } from "../typescript/syntax.ts";
import { emitInstances } from "./instances.ts";
import { emitProps } from "./spelling.ts";

/**
 * When a resource changes provider, Pulumi before 3.151 replaces it, unless both providers' names start with "default".
 * Then it asks the provider whether the settings differ in a way that matters, as later versions always do.
 * No alias holds a dot or a bracket, so no two providers get one name.
 */
function providerName({ package: name, alias }: Provider, { declared, loop }: EmitContext): Syntax {
  const own = [name, ...(alias === undefined ? [] : [alias])].join("-");
  const parts = [
    ...(declared.inComponent ? ["default.", identifier("name"), `.${own}`] : [`default-${own}`]),
    ...(loop ? ["[", loop.key, "]"] : []),
  ];
  return parts.length === 1 ? string(`default-${own}`) : template(parts);
}

/** Any block of the package counts, because a component's class does not know which one it will be handed. */
export function hasPendingSettings(program: Program, packageName: string | undefined): boolean {
  return [program, ...program.modules].some(({ providers }) =>
    providers?.some(
      ({ package: name, props }) => name === packageName && props.some(({ value }) => findPending(value.type)),
    ),
  );
}

/** A block that sets nothing and has no alias only pins a version. It gives no code, unless a slot needs an object. */
export function emitProvider(provider: Provider, outer: EmitContext): Statement | undefined {
  const { file, declared, names } = outer;
  const { address, props, for_each: keys } = provider;
  const fillsSlot = (): boolean =>
    file.program.resources.some(({ picks }) => picks?.some((pick) => pick.provider === address));
  if (isSmallProvider(file.program.schema, provider.package)) return undefined;
  if (provider.slot || (props.length === 0 && provider.alias === undefined && !fillsSlot())) return undefined;
  const schema = file.program.schema.types.find(({ kind, name }) => kind === "provider" && name === provider.package);
  const type = `${file.useSdk(provider.package)}.Provider`;
  const one = (context: EmitContext): Syntax => {
    const settings = schema ? emitProps(props, file.objects(schema.inputs), context) : [];
    return declaration(`new ${type}`, [providerName(provider, context), object(settings, true)]);
  };
  const name = names.allocate(camelCase(provider.package, provider.alias ?? "provider"));
  const head = { when: null, for_clause: keys ? ({ kind: "for_each", value: keys } as const) : null };
  const made = emitInstances(head, { one, reads: props.map(({ value }) => value), type }, name, outer);
  declared.others.set(address, name);
  return made;
}

export function pickedProvider(
  { provider, key }: NonNullable<Resource["picks"]>[number],
  context: EmitContext,
): Syntax | undefined {
  const name = context.declared.others.get(provider);
  if (name === undefined) return undefined;
  return key ? call(context.file.use("get"), identifier(name), emit(key, context)) : identifier(name);
}
