import { type AttributePath, awaited, type Expr, findField, mayBeNull, type Resource, type Type } from "@ubx/ir";
import { isNullLiteral } from "../expressions/analysis.ts";
import { firm } from "../expressions/code.ts";
import { type Declared, type EmitContext, found } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { emitNot } from "../expressions/operations.ts";
import type { FileState } from "../program/file-state.ts";
import {
  array,
  binary,
  call,
  type Entry,
  identifier,
  keyword,
  Level,
  member,
  method,
  object,
  spread,
  string,
  type Syntax,
  ternary,
} from "../typescript/syntax.ts";
import { emitChecks } from "./conditions.ts";
import { pickedProvider } from "./provider.ts";

/** The class that a block stands in. */
export interface Owner {
  readonly directory: string;
  /** Some use of it has `depends_on`, which it hands on to all that it makes. */
  readonly waits: boolean;
}

/** A Resolved setting, for which null means not set. */
function setting(key: string, expr: Expr | undefined, context: EmitContext): Entry[] {
  if (!expr || isNullLiteral(expr)) return [];
  const code = firm(emit(expr, context), expr.type, false);
  const unset = mayBeNull(expr.type) && !code.undefinedOnly && code.nullish === undefined;
  return [[key, unset ? binary(Level.logical, code, [["??", keyword("undefined")]]) : code]];
}

function deleteBeforeReplace(expr: Expr | undefined, context: EmitContext): Entry[] {
  if (!expr || isNullLiteral(expr)) return [];
  if (expr.kind === "literal") return [["deleteBeforeReplace", keyword(expr.value ? "false" : "true")]];
  const inverse = emitNot(expr, context);
  if (!mayBeNull(expr.type)) return [["deleteBeforeReplace", inverse]];
  const isNull = binary(Level.equality, emit(expr, context), [["==", keyword("null")]]);
  return [["deleteBeforeReplace", ternary(isNull, keyword("undefined"), inverse)]];
}

/** In Pulumi's syntax and spelling: `rules[0].fromPort`, `tags["kubernetes.io/role"]`. */
function propertyPath(path: AttributePath, inputs: Type, file: FileState): string {
  let type: Type = inputs;
  let text = "";
  for (const step of path) {
    const options = type.kind === "union" ? type.options : [awaited(type)];
    const field = options
      .flatMap((option) =>
        option.kind === "named" && typeof step === "string" ? (findField(file.objects(option.name), step) ?? []) : [],
      )
      .at(0);
    const name = field?.pulumi ?? step;
    if (name === null) text += "[*]";
    else if (typeof name === "number") text += `[${name}]`;
    else text += /^[A-Za-z_]\w*$/.test(name) ? `.${name}` : `["${name.replaceAll('"', '\\"')}"]`;
    type = field?.type ??
      options.flatMap((option) => ("element" in option ? [option.element] : [])).at(0) ?? { kind: "any" };
  }
  return text.replace(/^\./, "") || "*";
}

function paths(key: string, list: readonly AttributePath[], resource: Resource, file: FileState): Entry[] {
  if (list.length === 0 || resource.kind !== "unit") return [];
  const inputs = { kind: "named", name: file.schemaType(resource).inputs } as const;
  return [[key, array(list.map((path) => string(propertyPath(path, inputs, file))))]];
}

/** An awaited lookup is done by the time that the next statement runs. */
const unfinished = (addresses: readonly string[], { blocks }: Declared): string[] =>
  addresses.filter((address) => !blocks.get(address)?.resource.known_at_plan);

export function blockReferences(addresses: readonly string[], { declared }: EmitContext): Syntax[] {
  return unfinished(addresses, declared).map((address) =>
    identifier(found(declared.blocks.get(address)?.name, address)),
  );
}

function dependsOn(resource: Resource, owner: Owner | undefined, context: EmitContext): Entry[] {
  if (resource.known_at_plan) return [];
  const addresses = unfinished(resource.depends_on, context.declared);
  const inherited = owner?.waits ? [member(identifier("opts"), "dependsOn", true)] : [];
  const checks = emitChecks(resource, "precondition", context);
  if (addresses.length + checks.length === 0) return inherited.map((syntax) => ["dependsOn", syntax]);
  const names = blockReferences(addresses, context);
  const blocks = addresses.map((address) => found(context.declared.blocks.get(address), address).resource);
  if (
    inherited.length + checks.length > 0 ||
    blocks.some(({ kind, when, for_clause: loop }) => kind === "data" || (when && !loop))
  ) {
    return [["dependsOn", call(context.file.use("dependencies"), ...inherited, ...names, ...checks)]];
  }
  const all = names.map((name, index) => {
    const loop = blocks[index]?.for_clause;
    return loop ? spread(loop.kind === "count" ? name : method(identifier("Object"), "values", name)) : name;
  });
  return [["dependsOn", array(all)]];
}

export function emitOptions(
  resource: Resource,
  aliases: Syntax | undefined,
  owner: Owner | undefined,
  context: EmitContext,
): Entry[] {
  const { file } = context;
  const { lifecycle, timeouts, kind } = resource;
  const entries: Entry[] = owner ? [["parent", identifier("this")]] : [];
  const providers = resource.providers.flatMap((provider) => {
    const pick = resource.picks?.find((one) => one.provider === provider && one.slot === undefined);
    return pickedProvider(pick ?? { provider }, context) ?? [];
  });
  if (providers[0]) entries.push(kind === "component" ? ["providers", array(providers)] : ["provider", providers[0]]);
  entries.push(...dependsOn(resource, owner, context));
  if (kind === "data") return entries;

  entries.push(...setting("protect", lifecycle.prevent_destroy, context));
  const limits = (["create", "update", "delete"] as const).flatMap((step) => setting(step, timeouts[step], context));
  const ofUnits: Entry[] = [
    ...setting("retainOnDelete", lifecycle.retain_on_delete, context),
    ...deleteBeforeReplace(lifecycle.create_before_destroy, context),
    ...(limits.length > 0 ? [["customTimeouts", object(limits)] as const] : []),
  ];
  if (kind === "unit") entries.push(...ofUnits);
  else if (ofUnits.length > 0)
    entries.push(["transformations", array([call(file.use("unitDefaults"), object(ofUnits))])]);
  entries.push(
    ...paths("ignoreChanges", lifecycle.ignore_changes, resource, file),
    ...paths("replaceOnChanges", lifecycle.replace_on_changes, resource, file),
    ...setting("import", resource.import_id, context),
  );
  return aliases ? [...entries, ["aliases", aliases]] : entries;
}
