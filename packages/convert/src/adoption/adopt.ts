import type { Note } from "../api.ts";
import { quote } from "../editing/quote.ts";
import { binding, type RewriteContext, type ConvertRun } from "../rewriting/context.ts";
import { rewriteExpression, ubxAddress } from "../rewriting/expressions.ts";
import { formatPath, readLiteralPath, readPath, type PathPart } from "../terraform/addresses.ts";
import { topLevel, type Declared, type Module } from "../terraform/configuration.ts";
import { attributeOf } from "../terraform/syntax.ts";
import { importBlock, Imports } from "./imports.ts";
import { readState } from "./state.ts";

/** Converts one of Terraform's import blocks. It gives the address of the unit if the block stays where it is. */
function rewriteImport({ draft, block }: Declared, imports: Imports, context: RewriteContext): string | undefined {
  const { module, session } = context;
  const [to, id, forEach] = ["to", "id", "for_each"].map((name) => attributeOf(block.body, name));
  const [part, deeper] = readPath(to?.value) ?? [];
  const target = part && module.declared.get(part.block);
  const literal = readLiteralPath(to?.value);
  const giveUp = (): undefined =>
    void draft.setAside(
      block.span,
      "this import is not converted, so the object would be made anew: write an import block beside its unit, or convert with --state",
    );
  if (!to || !id || !part || !target || module !== session.configuration.root) return giveUp();
  const key = imports.loopKey(module, part.block, target.block);

  if (forEach) {
    const rivals = topLevel(module, "import").filter(
      (other) => readPath(attributeOf(other.block.body, "to")?.value)?.[0]?.block === part.block,
    );
    if (deeper || !part.key || !key || rivals.length > 1) return giveUp();
    const inner = binding(context, { "each.key": "key", "each.value": "value" });
    const [collection, instance, value] = [forEach.value, part.key, id.value].map((node) => {
      rewriteExpression(node, node === forEach.value ? context : inner);
      return draft.take(node.span);
    });
    const ids = `{ for key, value in ${collection} : ${instance} => ${value} }`;
    draft.replace(block.span, importBlock(part.block, `lookup(${ids}, ${key}, null)`, session));
    return part.block;
  }

  if (!literal || !imports.resolve(literal)) return giveUp();
  rewriteExpression(id.value, context);
  if (deeper || key) {
    imports.add(literal, draft.take(id.value.span));
    draft.replace(block.span, `# The import of ${formatPath(literal)} is in imports.iac.`);
    return undefined;
  }
  const [, type = "", name = ""] = ubxAddress(part.block, context).split(".");
  draft.replace(block.name.span, `import ${quote(type)} ${quote(name)}`);
  for (const item of block.body.items) if (item !== id) draft.removeStatement(item.span);
  return part.block;
}

/** Where `moved` blocks that Terraform has not applied yet would take an address. */
function afterMoves(given: readonly PathPart[], module: Module): readonly PathPart[] {
  let path = given;
  const waiting = new Set(
    topLevel(module, "moved").map(({ block }) =>
      ["from", "to"].map((end) => readLiteralPath(attributeOf(block.body, end)?.value) ?? []),
    ),
  );
  for (let moved = true; moved;) {
    moved = false;
    for (const move of waiting) {
      const [from = [], to = []] = move;
      const last = to.at(-1);
      const whole = from.at(-1)?.key === undefined && last?.key === undefined;
      const matches = from.every(
        ({ block, key }, index) =>
          path[index]?.block === block && (path[index].key === key || (whole && index === from.length - 1)),
      );
      if (!last || from.length === 0 || !matches) continue;
      path = [
        ...to.slice(0, -1),
        whole ? { ...last, key: path[from.length - 1]?.key } : last,
        ...path.slice(from.length),
      ];
      moved = waiting.delete(move);
    }
  }
  const [first, ...rest] = path;
  const called = first && module.calls.get(first.block);
  return first && called && rest.length > 0 ? [first, ...afterMoves(rest, called)] : path;
}

/** Writes the import blocks, from the configuration's own and from a state file. It gives the notes that have no block to stand at. */
export function adopt(session: ConvertRun, state: string | undefined): Note[] {
  const { root, modules } = session.configuration;
  const imports = new Imports(session);
  const written = new Set(
    modules.flatMap((module) =>
      topLevel(module, "import").map((found) =>
        rewriteImport(found, imports, { session, module, draft: found.draft, bound: new Map() }),
      ),
    ),
  );

  const notes: Note[] = [];
  for (const entry of state === undefined ? [] : readState(state)) {
    const path = afterMoves(entry.path, root);
    const address = formatPath(entry.path);
    const declared = imports.resolve(path)?.at(-1);
    const note = (message: string): void =>
      declared ? declared.draft.note(declared.block.span, message) : void notes.push({ file: state ?? "", message });
    if (!declared) note(`${address} is in the state but not in the converted configuration, so it is not adopted`);
    else if (entry.kind === "unimportable") note(entry.why);
    else if (written.has(path[0]?.block)) {
      if (path[0]?.key !== undefined)
        note(`${address} is in the state, but this block has an import of its own: see that it covers this instance`);
    } else {
      imports.add(path, quote(entry.id));
      if (entry.tainted)
        note(`${address} is tainted, and is adopted as it is: replace it with \`ubx apply --replace\``);
    }
  }
  imports.write();
  return notes;
}
