// Where components feed each other, their parts are put in order one by one: inputs, locals, blocks and outputs.
import {
  entriesRead,
  expressionsByEntry,
  expressionsOfHead,
  expressionsOfOptions,
  nodesOf,
  providersNamed,
} from "./entries.ts";
import type { Expr, Input, Module, Program, Resource, Scope } from "./model.ts";

/** The stack, or one component block with all its instances. */
export interface Site {
  readonly scope: Scope | Program;
  /** `component.net.component.nat.`, and empty for the stack. */
  readonly prefix: string;
  readonly caller?: { readonly site: Site; readonly block: Resource };
}

export interface Part {
  readonly site: Site;
  /** One of the scope's `order`, `input.NAME`, `output.NAME`, `early.NAME`, or `ALL`. */
  readonly entry: string;
  /** By their full names, which are the site's prefix and the entry. */
  readonly needs: readonly string[];
}

/** It stands for every resource of a site, which is what `depends_on` waits for. */
const ALL = "*";

/** The inputs that must have arrived before this one can be validated. */
function validatedWith({ name, validations }: Input, expressions: ReadonlyMap<string, readonly Expr[]>): Set<string> {
  const read = entriesRead(validations.flatMap(({ condition, message }) => [condition, message])).add(`input.${name}`);
  for (const entry of read) for (const other of entriesRead(expressions.get(entry) ?? [])) read.add(other);
  return read;
}

class PartFinder {
  readonly parts = new Map<string, Part>();
  readonly #modules: ReadonlyMap<string, Module>;
  readonly #called = new Map<Site, ReadonlyMap<string, Module | undefined>>();

  constructor(program: Program) {
    this.#modules = new Map(program.modules.map((module) => [module.id, module]));
    this.#visit({ scope: program, prefix: "" });
  }

  #needsOf(exprs: readonly Expr[], site: Site): string[] {
    const needs = [...entriesRead(exprs)];
    for (const expr of nodesOf(exprs)) {
      if (expr.kind !== "read" || expr.instance.type.kind !== "instance") continue;
      const { block } = expr.instance.type;
      const outputs = this.#called.get(site)?.get(block)?.outputs;
      const names = expr.attribute === undefined ? outputs?.map(({ name }) => name) : outputs && [expr.attribute];
      for (const name of names ?? []) needs.push(`${block}.${expr.early ? "early" : "output"}.${name}`);
    }
    return needs.map((entry) => site.prefix + entry);
  }

  #waitedFor(addresses: readonly string[], site: Site): string[] {
    return addresses.map((block) => site.prefix + (this.#called.get(site)?.get(block) ? `${block}.${ALL}` : block));
  }

  #visit(site: Site): void {
    const { scope, prefix, caller } = site;
    const called = new Map(scope.resources.map(({ address, module = "" }) => [address, this.#modules.get(module)]));
    this.#called.set(site, called);
    const add = (entry: string, exprs: readonly Expr[], more: readonly string[] = []): void => {
      const owner = caller ? [caller.site.prefix + caller.block.address] : [];
      this.parts.set(prefix + entry, { site, entry, needs: [...owner, ...this.#needsOf(exprs, site), ...more] });
    };

    const expressions = expressionsByEntry(scope);
    for (const input of scope.inputs) {
      const needed = validatedWith(input, expressions);
      const given = caller?.block.props.filter(({ key }) => needed.has(`input.${key}`)).map(({ value }) => value) ?? [];
      add(`input.${input.name}`, [], caller && this.#needsOf(given, caller.site));
    }
    const blocks = new Map(scope.resources.map((block) => [block.address, block]));
    for (const entry of scope.order) {
      const [block, module, exprs] = [blocks.get(entry), called.get(entry), expressions.get(entry)];
      const named = block && [
        ...this.#waitedFor(block.depends_on, site),
        ...providersNamed(block).map((one) => prefix + one),
      ];
      if (block && module) {
        add(entry, [...expressionsOfHead(block), ...expressionsOfOptions(block)], named);
        this.#visit({ scope: module, prefix: `${prefix}${entry}.`, caller: { site, block } });
      } else if (exprs) add(entry, exprs, named);
    }
    for (const { name, when, value, depends_on: named } of scope.outputs)
      add(`output.${name}`, when ? [when, value] : [value], this.#waitedFor(named, site));
    for (const { key, value } of "stack_name" in scope ? [] : (scope.early_outputs ?? [])) add(`early.${key}`, [value]);
    add(ALL, [], this.#waitedFor([...blocks.keys()], site));
  }
}

/** Every part of a program, by its full name. */
export const partsOf = (program: Program): ReadonlyMap<string, Part> => new PartFinder(program).parts;

/** Each part after those that it needs, and the first cycle that stands in the way of that. */
export function orderParts(program: Program): { readonly order: readonly Part[]; readonly cycle?: readonly Part[] } {
  const parts = partsOf(program);
  const order = new Set<Part>();
  // The walk keeps its own stack, because a chain of references may be far longer than the call stack is deep.
  const stack: { readonly part: Part; next: number }[] = [];
  const entered = new Set<Part>();
  let cycle: Part[] | undefined;
  const enter = (part: Part | undefined): void => {
    if (!part || order.has(part)) return;
    if (entered.size < entered.add(part).size) stack.push({ part, next: 0 });
    else cycle ??= stack.slice(stack.findIndex((visit) => visit.part === part)).map((visit) => visit.part);
  };
  for (const start of parts.values()) {
    enter(start);
    for (let visit; (visit = stack.at(-1));) {
      const need = visit.part.needs[visit.next++];
      if (need !== undefined) enter(parts.get(need));
      else if (stack.pop()) order.add(visit.part);
    }
  }
  return { order: [...order], cycle: cycle?.filter(({ entry }) => entry !== ALL) };
}
