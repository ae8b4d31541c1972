// ubx has one import block for each unit, beside that unit. Ids for what is inside a component are handed down to it.
import path from "node:path";
import type { NestedBlock } from "@ubx/parser";
import { Draft } from "../editing/draft.ts";
import { quote } from "../editing/quote.ts";
import type { ConvertRun } from "../rewriting/context.ts";
import { ubxAddress } from "../rewriting/expressions.ts";
import type { PathPart } from "../terraform/addresses.ts";
import type { Declared, Module } from "../terraform/configuration.ts";
import { parseHcl } from "../terraform/reading.ts";
import { attributeOf } from "../terraform/syntax.ts";

const INPUT = "import_ids";

/** By block, then by instance key if it is looped; a component's holds the same for what is inside. A leaf is an expression. */
type Ids = Map<string, Ids | string>;

function formatIds(ids: Ids | string): string {
  if (typeof ids === "string") return ids;
  return `{\n${[...ids].map(([key, inner]) => `${quote(key)} = ${formatIds(inner)}\n`).join("")}}`;
}

export function importBlock(address: string, id: string, session: ConvertRun): string {
  const [, type = "", name = ""] = ubxAddress(address, { session }).split(".");
  return `import ${quote(type)} ${quote(name)} {\nid = ${id}\n}`;
}

export class Imports {
  readonly #session: ConvertRun;
  readonly #ids: Ids = new Map();
  /** The blocks of each module that some id is for, or passes through. */
  readonly #reached = new Map<Module, Set<string>>();

  constructor(session: ConvertRun) {
    this.#session = session;
  }

  /** How an instance of the block says its key, if it is looped. */
  loopKey(module: Module, address: string, { body }: NestedBlock): string | undefined {
    if (attributeOf(body, "for_each")) return "each.key";
    return attributeOf(body, "count") && !this.#session.switched.get(module)?.has(address) ? "count.index" : undefined;
  }

  /** The blocks that an address leads through, if they are all there and its keys are of the kind that they have. */
  resolve(
    target: readonly PathPart[],
  ): (Declared & { readonly module: Module; readonly part: PathPart })[] | undefined {
    let module: Module | undefined = this.#session.configuration.root;
    const found = [];
    for (const part of target) {
      const declared: Declared | undefined = module?.declared.get(part.block);
      if (!module || !declared) return undefined;
      const { body } = declared.block;
      // As in Terraform, a block that gains or loses its count keeps its first instance.
      const key = attributeOf(body, "count") ? (part.key ?? 0) : part.key === 0 ? undefined : part.key;
      const kind = attributeOf(body, "count") ? "number" : attributeOf(body, "for_each") ? "string" : "undefined";
      const looped = this.loopKey(module, part.block, declared.block) !== undefined;
      if (typeof key !== kind || (!looped && key)) return undefined;
      found.push({ ...declared, module, part: { block: part.block, key: looped ? key : undefined } });
      module = module.calls.get(part.block);
    }
    return found;
  }

  /** Of two ids for one instance, the later counts. It says whether the configuration has such an instance. */
  add(target: readonly PathPart[], id: string): boolean {
    const steps = this.resolve(target);
    if (!steps) return false;
    for (const { module, part } of steps)
      this.#reached.set(module, (this.#reached.get(module) ?? new Set()).add(part.block));
    const keys = steps.flatMap(({ part }) => (part.key === undefined ? [part.block] : [part.block, String(part.key)]));
    let ids = this.#ids;
    for (const key of keys.slice(0, -1)) {
      const inner = ids.get(key);
      const next: Ids = inner instanceof Map ? inner : new Map();
      ids.set(key, next);
      ids = next;
    }
    ids.set(keys.at(-1) ?? "", id);
    return true;
  }

  write(): void {
    for (const [module, addresses] of this.#reached) {
      const isRoot = module === this.#session.configuration.root;
      const blocks: string[] = [];
      const handedDown: Ids = new Map();
      for (const address of addresses) {
        const declared = module.declared.get(address);
        if (!declared) continue;
        const key = this.loopKey(module, address, declared.block);
        const known = isRoot ? this.#ids.get(address) : undefined;
        const read = `${isRoot ? "local" : "input"}.${INPUT}[${quote(address)}]${key ? `[${key}]` : ""}`;
        if (module.calls.has(address)) {
          if (known) handedDown.set(address, known);
          declared.draft.addLines(
            declared.block.body.span,
            "last",
            `\n${INPUT} = ${isRoot && !key ? read : `try(${read}, {})`}`,
          );
        } else {
          const id = !known
            ? `try(${read}, null)`
            : key
              ? `lookup(${formatIds(known)}, ${key}, null)`
              : formatIds(known);
          blocks.push(importBlock(address, id, this.#session));
        }
      }
      if (handedDown.size > 0) blocks.push(`local "${INPUT}" {\nvalue = ${formatIds(handedDown)}\n}`);
      if (!isRoot)
        blocks.unshift(
          `input "${INPUT}" {\ndescription = "The ids of existing objects to adopt, by their Terraform addresses"\ntype = any\ndefault = {}\n}`,
        );
      this.#fileOf(module).append(
        [
          `# These adopt what exists already. After the first apply they can go, and so can every ${INPUT}.`,
          ...blocks,
        ].join("\n\n"),
      );
    }
  }

  #fileOf(module: Module): Draft {
    const target = path.posix.join(module.target, "imports.iac");
    const existing = module.files.find(({ draft }) => draft.target === target)?.draft;
    const draft = existing ?? new Draft("", "", target);
    if (!existing) module.files.push({ draft, body: parseHcl(target, "").body });
    return draft;
  }
}
