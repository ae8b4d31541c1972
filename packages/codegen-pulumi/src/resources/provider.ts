import { findPending, type Program, type Provider } from "@ubx/ir";
import type { EmitContext } from "../expressions/context.ts";
import { camelCase } from "../typescript/names.ts";
import { constant, type Statement } from "../typescript/statements.ts";
import { declaration, object, string } from "../typescript/syntax.ts";
import { emitProps } from "./spelling.ts";

/**
 * When a resource changes provider, Pulumi before 3.151 replaces it, unless both providers' names start with "default".
 * Then it asks the provider whether the settings differ in a way that matters, as later versions always do.
 */
function providerName({ package: name, alias }: Provider): string {
  return ["default", name, ...(alias === undefined ? [] : [alias])].join("-");
}

/** Any block of the package counts, because a component's class does not know which one it will be handed. */
export function hasPendingSettings({ providers }: Program, packageName: string | undefined): boolean {
  return providers.some(
    ({ package: name, props }) => name === packageName && props.some(({ value }) => findPending(value.type)),
  );
}

/** A block that sets nothing and has no alias only pins a version, so it gives no code. */
export function emitProvider(provider: Provider, context: EmitContext): Statement | undefined {
  const { file, declared, names } = context;
  if (provider.props.length === 0 && provider.alias === undefined) return undefined;
  const schema = file.program.schema.types.find(({ kind, name }) => kind === "provider" && name === provider.package);
  const settings = schema ? emitProps(provider.props, file.objects(schema.inputs), context) : [];
  const name = names.allocate(camelCase(provider.package, provider.alias ?? "provider"));
  declared.others.set(provider.address, name);
  const callee = `new ${file.useSdk(provider.package)}.Provider`;
  return constant(name, declaration(callee, [string(providerName(provider)), object(settings, true)]));
}
