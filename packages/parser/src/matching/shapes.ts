import { makeRecipe, type Grammar, type Node, type Semantics } from "ohm-js";
import { recipe } from "../grammar.built.ts";

declare module "ohm-js" {
  function makeRecipe(recipe: unknown): Grammar;
}

/** The rules of the grammar that a match can start from. */
export type StartRule =
  | "statement"
  | "expression"
  | "link"
  | "item"
  | "argument"
  | "entry"
  | "subscript"
  | "listFor"
  | "objectFor"
  | "directive";

/** What a rule matched. `first` and `last` are places in the shape, so one tree serves every text of that shape. */
export interface Tree {
  readonly rule: string;
  readonly first: number;
  readonly last: number;
  readonly children: readonly Tree[];
}

export interface Mismatch {
  readonly rule?: undefined;
  /** The place in the shape at which no rule could go on. */
  readonly position: number;
  /** What could have stood there, in Ohm's words. */
  readonly expected: string;
}

/** Rules that say nothing of their own when they have one child. */
const transparent = new Set([
  "statement",
  "expression",
  "operation",
  "operand",
  "primary",
  "step",
  "item",
  "subscript",
  "directive",
]);

/** A process that lives long, such as a language server, starts afresh after this many shapes for one rule. */
const MAX_REMEMBERED = 5000;

const remembered = new Map<StartRule, Map<string, Tree | Mismatch>>();
let ohm: { readonly grammar: Grammar; readonly semantics: Semantics } | undefined;

/** Matches a sequence of token kinds. Programs repeat a few shapes many times, so Ohm sees each only once. */
export function matchShape(rule: StartRule, shape: string): Tree | Mismatch {
  let shapes = remembered.get(rule);
  if (!shapes || shapes.size > MAX_REMEMBERED) remembered.set(rule, (shapes = new Map()));
  let result = shapes.get(shape);
  if (!result) shapes.set(shape, (result = matchAfresh(rule, shape)));
  return result;
}

function matchAfresh(rule: StartRule, shape: string): Tree | Mismatch {
  const { grammar, semantics } = (ohm ??= load());
  const match = grammar.match(shape, rule);
  if (match.failed()) return { position: match.getRightmostFailurePosition(), expected: match.getExpectedText() };
  return semantics(match).trees()[0];
}

function load(): NonNullable<typeof ohm> {
  const grammar = makeRecipe(JSON.parse(recipe));
  // Ohm gives each part of a repeated sequence a list of its own, so the order of the text has to be restored.
  const treesOf = (nodes: Node[]): Tree[] =>
    nodes.flatMap((node): Tree[] => node.trees()).sort((a, b) => a.first - b.first);
  const semantics = grammar.createSemantics().addOperation<Tree[]>("trees", {
    _terminal: () => [],
    _iter: (...nodes) => treesOf(nodes),
    _nonterminal(...nodes) {
      const children = treesOf(nodes);
      if (children.length === 1 && transparent.has(this.ctorName)) return children;
      return [{ rule: this.ctorName, first: this.source.startIdx, last: this.source.endIdx - 1, children }];
    },
  });
  return { grammar, semantics };
}

/** A child that the grammar guarantees. */
export function child(tree: Tree, index: number): Tree {
  const found = tree.children.at(index);
  if (!found) throw new Error(`the rule ${tree.rule} has no child ${index}`);
  return found;
}
