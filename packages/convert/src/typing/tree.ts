// The converted text as one tree: what stands around each node, and what each name refers to.
import {
  childNodes,
  type Block,
  type Expression,
  type Node,
  type PendingRef,
  type ResolvedRef,
  type Step,
} from "@ubx/parser";
import { isDynamic, iteratorOf } from "../rewriting/bodies.ts";
import type { Module } from "../terraform/configuration.ts";
import { attributeOf, fieldName } from "../terraform/syntax.ts";
import { calledBy, type ConvertedModule } from "./stack.ts";
import type { ConvertedTemplate } from "./template-drafts.ts";

export type Reference = ResolvedRef | PendingRef;

export const isReference = (node: Node | undefined): node is Reference =>
  node?.kind === "ResolvedRef" || node?.kind === "PendingRef";

/** The key or the index that a step reads, if it is written out. */
export function keyOfStep(step: Step): string | undefined {
  const index = step.kind === "IndexStep" ? step.index : undefined;
  return index?.kind === "StringLiteral" || index?.kind === "NumberLiteral" ? String(index.value) : fieldName(step);
}

/** What a reference starts with. `consumed` counts the steps that are part of the name. */
export type Binding = { readonly consumed: number } & (
  | { readonly kind: "block"; readonly block: Block }
  | { readonly kind: "key" | "element"; readonly collection: Expression }
  /** A variable of a template, which is an attribute of each of these objects. */
  | { readonly kind: "variable"; readonly objects: readonly Expression[] }
  /** A dynamic block's iterator, without `.key` or `.value`. */
  | { readonly kind: "iterator" }
);

const KEYWORDS: Partial<Record<Block["kind"], string>> = {
  LocalBlock: "local",
  InputBlock: "input",
  ComponentBlock: "component",
  OutputBlock: "output",
};

function turnOf(collection: Expression | undefined, field: string | undefined): Binding | undefined {
  if (!collection) return undefined;
  if (field !== "key" && field !== "value") return { kind: "iterator", consumed: 0 };
  return { kind: field === "key" ? "key" : "element", collection, consumed: 1 };
}

export class StackTree {
  readonly #modules: ReadonlyMap<Module, ConvertedModule>;
  readonly #parents = new Map<Node, Node>();
  readonly #homes = new Map<Node, ConvertedModule>();
  readonly #named = new Map<ConvertedModule, Map<string, Block>>();
  readonly #variables = new Map<Node, readonly Expression[]>();
  readonly #references: Reference[] = [];
  #uses: Map<Node, Reference[]> | undefined;

  constructor(modules: ReadonlyMap<Module, ConvertedModule>, templates: readonly ConvertedTemplate[]) {
    this.#modules = modules;
    for (const { block, variables } of templates) {
      this.#variables.set(block, variables);
      this.#add(block);
    }
    for (const module of modules.values()) {
      const named = new Map<string, Block>();
      this.#named.set(module, named);
      for (const { block } of module.blocks) {
        this.#homes.set(block, module);
        const keyword = KEYWORDS[block.kind];
        if (keyword && "name" in block) named.set(`${keyword}.${block.name.value}`, block);
        this.#add(block);
      }
    }
  }

  #add(node: Node): void {
    if (isReference(node)) this.#references.push(node);
    for (const child of childNodes(node)) {
      this.#parents.set(child, node);
      this.#add(child);
    }
  }

  parentOf(node: Node): Node | undefined {
    return this.#parents.get(node);
  }

  /** Each node around this one, from the inside out, with its child that leads there. */
  *around(node: Node): Generator<[parent: Node, child: Node]> {
    for (let child = node, parent = this.parentOf(node); parent; child = parent, parent = this.parentOf(parent))
      yield [parent, child];
  }

  homeOf(node: Node): ConvertedModule | undefined {
    const parent = this.parentOf(node);
    return parent ? this.homeOf(parent) : this.#homes.get(node);
  }

  /** An input or an output of the module that a block calls, by an address such as `input.name`. */
  inside(call: Block, address: string): Block | undefined {
    const home = this.homeOf(call);
    const called = home && calledBy(call, home.module);
    const module = called && this.#modules.get(called);
    return module && this.#named.get(module)?.get(address);
  }

  bindingOf(reference: Reference): Binding | undefined {
    const { name } = reference.root;
    const field = fieldName(reference.steps[0]);
    let inContent = false;
    for (const [parent, child] of this.around(reference)) {
      if ((parent.kind === "ForExpr" || parent.kind === "TemplateFor") && child !== parent.collection) {
        const kind = name === parent.valueVariable.name ? "element" : name === parent.keyVariable?.name && "key";
        if (kind) return { kind, collection: parent.collection, consumed: 0 };
      } else if (parent.kind === "NestedBlock") {
        if (inContent && isDynamic(parent) && iteratorOf(parent) === name)
          return turnOf(attributeOf(parent.body, "for_each")?.value, field);
        inContent = parent.name.name === "content";
      } else if (name === "each" && "header" in parent)
        return turnOf(attributeOf(parent.body, "for_each")?.value, field);
      const objects = this.#variables.get(parent);
      if (objects) return { kind: "variable", objects, consumed: 0 };
    }
    const home = this.homeOf(reference);
    const block = home && this.#named.get(home)?.get(`${name}.${field}`);
    return block && { kind: "block", block, consumed: 1 };
  }

  /** The references to a block, or to the keys and elements of the collection of a loop. */
  usesOf(source: Node): readonly Reference[] {
    if (!this.#uses) {
      this.#uses = new Map();
      for (const reference of this.#references) {
        const binding = this.bindingOf(reference);
        if (!binding || binding.kind === "iterator" || binding.kind === "variable") continue;
        const used = binding.kind === "block" ? binding.block : binding.collection;
        if (!this.#uses.get(used)?.push(reference)) this.#uses.set(used, [reference]);
      }
    }
    return this.#uses.get(source) ?? [];
  }
}
