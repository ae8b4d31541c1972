// A block's instances, with the condition and the loop around them.
import { awaited, type Expr, type Resource } from "@ubx/ir";
import { walk } from "../expressions/analysis.ts";
import { certain, type Code, typed } from "../expressions/code.ts";
import { type EmitContext, knowing } from "../expressions/context.ts";
import { emit } from "../expressions/emit.ts";
import { emitTest } from "../expressions/operations.ts";
import { camelCase } from "../typescript/names.ts";
import { block, constant, type Statement, statement, terminated, together } from "../typescript/statements.ts";
import { call, type Doc, element, identifier, keyword, printFlat, type Syntax, ternary } from "../typescript/syntax.ts";
import { isSequence, typeText } from "../typescript/types.ts";

export interface Made {
  /** The code that makes one instance. */
  one(context: EmitContext): Syntax;
  /** The expressions in that code. */
  readonly reads: readonly Expr[];
  /** The TypeScript type of an instance. */
  readonly type: string;
}

function emitLoop(
  made: Made,
  { kind, value }: NonNullable<Resource["for_clause"]>,
  name: string | undefined,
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
    const instance = made.one({ ...outer, names, loop: { key, value: item } });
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
  walk(made.reads, (expr) => (usesValue ||= expr.kind === "loop_value"));
  const key = variable("key", "exact");
  const item = isSequence(value.type) ? key : variable("value", "any");
  const pattern = usesValue && item !== key ? [key.doc, ", ", item.doc] : key.doc;
  const head = ["for (const [", pattern, "] of ", call(file.use("eachEntries"), collection).doc, ")"];
  return block(head, body(key, item, keep(key)));
}

/** `name` is absent when nothing refers to the block. */
export function emitInstances(
  { when, for_clause: loop }: Pick<Resource, "when" | "for_clause">,
  made: Made,
  name: string | undefined,
  outer: EmitContext,
): Statement {
  const test = when ? emitTest(when, outer) : undefined;
  const context = knowing(outer, test?.facts?.ifTrue);
  const guarded = (doc: Doc): Statement => statement(test ? block(["if (", test.doc, ")"], doc) : doc);
  if (!loop) {
    const instance = made.one(context);
    if (name === undefined) return guarded(terminated(instance));
    return constant(name, test ? ternary(test, instance, keyword("undefined")) : instance);
  }

  const making = guarded(emitLoop(made, loop, name, context));
  if (name === undefined) return making;
  const { type } = made;
  // A plain object would take the key `__proto__` for its prototype.
  const map = outer.file.mentionsProto ? "Object.create(null)" : "{}";
  const empty =
    loop.kind === "count"
      ? constant(name, identifier("[]"), { type: `${type}[]` })
      : constant(name, identifier(map), { type: `Record<string, ${type}>` });
  return together([empty, making]);
}
