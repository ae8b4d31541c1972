// Units, lookups and uses of components, with their loops and conditions.
import { awaited, type Resource } from "@ubx/ir";
import { walk } from "../expressions/analysis.ts";
import { certain, type Code, typed } from "../expressions/code.ts";
import { type EmitContext, knowing } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { emitTest } from "../expressions/operations.ts";
import { expressionsOfBody } from "../program/dependencies.ts";
import { camelCase } from "../typescript/names.ts";
import { block, constant, type Statement, statement, terminated, together } from "../typescript/statements.ts";
import {
  call,
  declaration,
  type Doc,
  element,
  type Entry,
  identifier,
  keyword,
  member,
  object,
  printFlat,
  string,
  type Syntax,
  template,
  ternary,
} from "../typescript/syntax.ts";
import { isSequence, typeText } from "../typescript/types.ts";
import { emitAliases } from "./aliases.ts";
import { emitArguments } from "./arguments.ts";
import { emitOptions, type Owner } from "./options.ts";
import { hasPendingSettings } from "./provider.ts";
import { emitProps } from "./spelling.ts";

/** What makes an instance, and the TypeScript type of one. */
function maker(resource: Resource, { file }: EmitContext): { callee: string; type: string } {
  const classOf = (name: string) => ({ callee: `new ${name}`, type: name });
  if (resource.module !== undefined) return classOf(file.components.of(resource.module).name);
  if (resource.npm) return classOf(printFlat(member(identifier(file.usePackage(resource.npm)), resource.npm.class)));
  const { path, member: way } = file.schemaType(resource);
  const namespace = [file.useSdk(path[0] ?? ""), ...way.slice(0, -1)].join(".");
  const last = way.at(-1) ?? "";
  if (resource.kind === "unit") return classOf(`${namespace}.${last}`);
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
  if (resource.kind !== "data") return declaration(callee, [name, ...rest]);
  // A lookup that takes no arguments has no parameter for them.
  const lookup = declaration(callee, schema?.fields.length === 0 ? rest.slice(1) : rest);
  const waits = hasPendingSettings(file.program, file.schemaType(resource).path[0]);
  return waits ? call(file.use("onceConfigured"), lookup) : lookup;
}

function emitLoop(
  resource: Resource,
  { kind, value }: NonNullable<Resource["for_clause"]>,
  name: string | undefined,
  owner: Owner | undefined,
  outer: EmitContext,
): Doc {
  const { file } = outer;
  const names = outer.names.inner();
  const collection = emit(value, outer);
  const variable = (wish: string, typing: Code["typing"]): Code => {
    const allocated = names.allocate(wish, camelCase("each", wish));
    return { ...typed(identifier(allocated), typing), wishes: [allocated] };
  };
  const body = (key: Code, item: Code, keep: (list: Syntax, instance: Syntax) => Doc): Doc => {
    const instance = emitInstance(resource, owner, { ...outer, names, loop: { key, value: item } });
    return name === undefined ? terminated(instance) : keep(identifier(name), instance);
  };

  if (kind === "count") {
    const index = { ...variable("index", "exact"), counter: true };
    // A limit in the loop's head is computed again at each turn.
    const at = printFlat(index);
    const head =
      value.kind === "literal" || collection.path !== undefined
        ? [`for (let ${at} = 0; ${at} < `, certain(collection, value.type, false).doc, `; ${at}++)`]
        : [`for (const ${at} of `, call(file.use("countIndexes"), collection).doc, ")"];
    return block(
      head,
      body(index, index, (list, instance) => [list.doc, ".push(", instance.doc, ");"]),
    );
  }
  const type = awaited(value.type);
  const elements =
    type.kind === "tuple" ? type.elements : type.kind === "list" || type.kind === "set" ? [type.element] : undefined;
  const keep = (key: Code) => (map: Syntax, instance: Syntax) => [element(map, key).doc, " = ", instance.doc, ";"];
  if (elements?.every((part) => typeText(part) === "string")) {
    const key = variable("key", "exact");
    return block(
      ["for (const ", key.doc, " of ", certain(collection, type, false).doc, ")"],
      body(key, key, keep(key)),
    );
  }
  let usesValue = false;
  walk(expressionsOfBody(resource), (expr) => (usesValue ||= expr.kind === "loop_value"));
  const key = variable("key", "exact");
  const item = isSequence(value.type) ? key : variable("value", "any");
  const pattern = usesValue && item !== key ? [key.doc, ", ", item.doc] : key.doc;
  const head = ["for (const [", pattern, "] of ", call(file.use("eachEntries"), collection).doc, ")"];
  return block(head, body(key, item, keep(key)));
}

/** `name` is absent when nothing refers to the block. */
export function emitResource(
  resource: Resource,
  name: string | undefined,
  owner: Owner | undefined,
  outer: EmitContext,
): Statement {
  const { when, for_clause: loop } = resource;
  const test = when ? emitTest(when, outer) : undefined;
  const context = knowing(outer, test?.facts?.ifTrue);
  const guarded = (doc: Doc): Statement => statement(test ? block(["if (", test.doc, ")"], doc) : doc);
  if (!loop) {
    const instance = emitInstance(resource, owner, context);
    if (name === undefined) return guarded(terminated(instance));
    return constant(name, test ? ternary(test, instance, keyword("undefined")) : instance);
  }

  const making = guarded(emitLoop(resource, loop, name, owner, context));
  if (name === undefined) return making;
  const { type } = maker(resource, outer);
  // A plain object would take the key `__proto__` for its prototype.
  const map = outer.file.mentionsProto ? "Object.create(null)" : "{}";
  const empty =
    loop.kind === "count"
      ? constant(name, identifier("[]"), { type: `${type}[]` })
      : constant(name, identifier(map), { type: `Record<string, ${type}>` });
  return together([empty, making]);
}
