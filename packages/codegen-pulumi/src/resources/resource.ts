// Units, lookups and uses of components.
import type { Resource } from "@ubx/ir";
import { expressionsOfBody } from "@ubx/ir/internal";
import { writtenProperty } from "../expressions/access.ts";
import { awaiting, awaitingAnswer } from "../expressions/awaiting.ts";
import type { EmitContext } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import type { Statement } from "../typescript/statements.ts";
import {
  array,
  call,
  declaration,
  element,
  type Entry,
  identifier,
  member,
  object,
  printFlat,
  string,
  type Syntax,
  template,
} from "../typescript/syntax.ts";
import { emitAliases } from "./aliases.ts";
import { emitArguments } from "./arguments.ts";
import { withPostconditions } from "./conditions.ts";
import { emitInstances } from "./instances.ts";
import { emitOptions, type Owner } from "./options.ts";
import { hasPendingSettings } from "./provider.ts";
import { emitProps } from "./spelling.ts";

/** What makes an instance, and the TypeScript type of one. */
function maker(resource: Resource, { file }: EmitContext): { callee: string; type: string } {
  const classOf = (name: string) => ({ callee: `new ${name}`, type: name });
  if (resource.module !== undefined) {
    const { name, awaits } = file.components.of(resource.module);
    return awaits ? { callee: `${name}.create`, type: name } : classOf(name);
  }
  if (resource.npm) return classOf(printFlat(member(identifier(file.usePackage(resource.npm)), resource.npm.class)));
  const { path, member: way } = file.schemaType(resource);
  const namespace = [file.useSdk(path[0] ?? ""), ...way.slice(0, -1)].join(".");
  const last = way.at(-1) ?? "";
  if (resource.kind === "unit") return classOf(`${namespace}.${last}`);
  if (resource.known_at_plan)
    return { callee: `${namespace}.${last}`, type: `Awaited<ReturnType<typeof ${namespace}.${last}>>` };
  return { callee: `${namespace}.${last}Output`, type: `ReturnType<typeof ${namespace}.${last}Output>` };
}

function emitInstance(resource: Resource, owner: Owner | undefined, context: EmitContext): Syntax {
  const { file, loop } = context;
  const parts = [...(owner ? [identifier("name"), "-"] : []), resource.name, ...(loop ? ["-", loop.key] : [])];
  const name = parts.length === 1 ? string(resource.name) : template(parts);
  const schema = resource.kind === "component" ? undefined : file.objects(file.schemaType(resource).inputs);
  const props: Entry[] = schema ? emitProps(resource.props, schema, context) : emitArguments(resource, context);
  const options = emitOptions(resource, emitAliases(resource, name, owner?.directory, file), owner, context);
  const rest = [object(props, true), ...(options.length > 0 ? [object(options)] : [])];
  const { callee } = maker(resource, context);
  if (resource.kind !== "data") {
    const made = declaration(callee, [name, ...rest]);
    if (resource.module !== undefined && file.components.of(resource.module).awaits) return awaiting(made);
    const written = resource.early?.map(({ key, value }): Entry => [writtenProperty(key), emit(value, context)]);
    return written ? declaration(file.use("keepWritten"), [made, object(written)]) : made;
  }
  // A lookup that takes no arguments has no parameter for them.
  const lookup = declaration(callee, schema?.fields.length === 0 ? rest.slice(1) : rest);
  if (resource.known_at_plan) return awaitingAnswer(template([`${resource.type} `, ...parts]), lookup, file);
  const waits = hasPendingSettings(file.program, file.schemaType(resource).path[0]);
  return waits ? call(file.use("onceConfigured"), lookup) : lookup;
}

/** `name` is absent when nothing refers to the block. */
export function emitResource(
  resource: Resource,
  name: string | undefined,
  owner: Owner | undefined,
  outer: EmitContext,
): Statement {
  const one = (context: EmitContext): Syntax =>
    withPostconditions(emitInstance(resource, owner, context), resource, context);
  return emitInstances(
    resource,
    { one, reads: expressionsOfBody(resource), type: maker(resource, outer).type },
    name,
    outer,
  );
}

/** Stand-ins for the instances of a component that is read ahead of its turn. */
export function emitStandIns(resource: Resource, name: string, outer: EmitContext): Statement {
  const { file } = outer;
  const { name: type, outputs } = file.components.of(resource.module ?? "");
  const one = (): Syntax => call(`${file.use("ahead")}<${type}>`, array([...outputs.values()].map(string)));
  return emitInstances(resource, { one, reads: [], type }, name, outer);
}

/** The instances themselves, for the stand-ins in `name`. */
export function emitFulfilment(
  resource: Resource,
  name: string,
  owner: Owner | undefined,
  outer: EmitContext,
): Statement {
  const one = (context: EmitContext): Syntax => {
    const standIn = context.loop ? element(identifier(name), context.loop.key) : identifier(name);
    return declaration(context.file.use("fulfil"), [standIn, emitInstance(resource, owner, context)]);
  };
  return emitInstances(resource, { one, reads: expressionsOfBody(resource), type: "void" }, undefined, outer);
}
