// A template needs the same conversions as any other expression. They depend on its variables, so each call gets a draft of its own.
import path from "node:path";
import { parseTemplate, type Expression, type FunctionCall, type Node } from "@ubx/parser";
import { Draft } from "../editing/draft.ts";
import { quote } from "../editing/quote.ts";
import { visitAll } from "../terraform/syntax.ts";
import type { Place } from "./site.ts";
import type { Placed } from "./stack.ts";
import { isTemplate, templateOf } from "./templates.ts";

/** A template as its draft reads now. */
export interface ConvertedTemplate {
  readonly draft: Draft;
  readonly block: Expression;
  /** The second argument of each call. There are several where a conversion has copied the call. */
  readonly variables: readonly Expression[];
}

/** Adds the converted text of a template file to the stack, in that file's directory, and gives its name. */
export type KeepTemplate = (file: string, text: string) => string | undefined;

interface Opened {
  readonly draft: Draft;
  /** Absent for the text of a `templatestring`. */
  readonly file: string | undefined;
  /** The first argument, as it was written. */
  readonly argument: string;
}

const CONVERTING = new Set<Node["kind"]>([
  "FunctionCall",
  "OperatorExpr",
  "UnaryExpr",
  "ConditionalExpr",
  "IndexStep",
  "ForExpr",
  "TemplateIf",
  "TemplateFor",
]);

function mayNeedConversion(text: string): boolean {
  const { expression, diagnostics } = parseTemplate(text);
  let found = false;
  visitAll(expression, ({ kind }) => void (found ||= CONVERTING.has(kind)));
  return found && diagnostics.length === 0;
}

function redirect({ name, arguments: [first] }: FunctionCall, draft: Draft, callee: string, argument: string): void {
  draft.replace(name.span, callee);
  if (first) draft.replace(first.span, argument);
}

export class TemplateDrafts {
  /** By the name of the file that the call reads while the stack is fitted. */
  readonly #opened = new Map<string, Opened>();

  get drafts(): Draft[] {
    return [...this.#opened.values()].map(({ draft }) => draft);
  }

  /** Points each call whose template is known at a draft. */
  open(block: Node, place: Place): void {
    visitAll(block, (node) => {
      if (!isTemplate(node) || !node.arguments[0]) return;
      const template = templateOf(node, place);
      if (!template || !mayNeedConversion(template.text)) return;
      const name = `ubx-template-draft-${this.#opened.size}`;
      const target = path.posix.join(path.posix.dirname(place.draft.target), name);
      const argument = place.draft.slice(node.arguments[0].span);
      this.#opened.set(name, { draft: new Draft(target, template.text, target), file: template.file, argument });
      redirect(node, place.draft, "templatefile", quote(name));
    });
  }

  read(blocks: readonly Placed[]): ConvertedTemplate[] {
    const calls = this.#callsIn(blocks);
    return this.drafts.map((draft) => ({
      draft,
      block: parseTemplate(draft.text, { path: draft.target }).expression,
      variables: calls.flatMap(({ node, opened }) => (opened.draft === draft ? node.arguments.slice(1, 2) : [])),
    }));
  }

  /** A call whose template has not changed is written as it was. Any other gets a new file, or else the text itself. */
  close(blocks: readonly Placed[], keep: KeepTemplate | undefined): void {
    for (const { node, caller, opened } of this.#callsIn(blocks)) {
      const { draft, file, argument } = opened;
      for (const { note } of draft.marks) {
        const where = file === undefined ? "the template" : path.posix.basename(file);
        caller.note(node.span, `in line ${note.position?.line} of ${where}, ${note.message}`);
      }
      if (draft.text === draft.original.text) {
        redirect(node, caller, file === undefined ? "templatestring" : "templatefile", argument);
        continue;
      }
      const kept = file === undefined ? undefined : keep?.(file, draft.text);
      if (kept === undefined) redirect(node, caller, "templatestring", quote(draft.text));
      else redirect(node, caller, "templatefile", quote(path.posix.relative(path.posix.dirname(caller.target), kept)));
    }
  }

  #callsIn(blocks: readonly Placed[]): { node: FunctionCall; caller: Draft; opened: Opened }[] {
    const calls: { node: FunctionCall; caller: Draft; opened: Opened }[] = [];
    for (const { draft: caller, block } of this.#opened.size > 0 ? blocks : [])
      visitAll(block, (node) => {
        if (!isTemplate(node)) return;
        const [first] = node.arguments;
        const opened = first?.kind === "StringLiteral" && this.#opened.get(first.value);
        if (opened) calls.push({ node, caller, opened });
      });
    return calls;
  }
}
