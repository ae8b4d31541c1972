// A call whose path is computed cannot be pointed at a converted template. The files that it is seen to render are tried, and listed.
import path from "node:path";
import { expressionsOfScope, nodesOf } from "@ubx/ir/internal";
import { parseTemplate, type Expression, type FunctionCall } from "@ubx/parser";
import { Draft } from "../editing/draft.ts";
import type { Module } from "../terraform/configuration.ts";
import { isCallOf, visitAll } from "../terraform/syntax.ts";
import { noteDoubts } from "./doubts.ts";
import { fitExpression } from "./expressions.ts";
import type { Round } from "./site.ts";
import type { ConvertedModule } from "./stack.ts";
import type { ConvertedTemplate } from "./template-drafts.ts";
import { StackTree } from "./tree.ts";
import { unifyValues } from "./unification.ts";

/** The paths that the evaluation has computed for a module's templates. */
function renderedPaths({ target }: Module, { checked: { program } }: Round): Set<string> {
  const scopes = target === "." ? [program] : program.modules.filter(({ directory }) => directory === target);
  const nodes = [...nodesOf(scopes.flatMap(expressionsOfScope))];
  const templates = nodes.flatMap((expr) =>
    expr.kind === "render" && !expr.inline && expr.path.kind !== "literal" ? expr.templates : [],
  );
  return new Set(templates.map((template) => template.path));
}

function mayName(argument: Expression | undefined, name: string): boolean {
  const parts = argument?.kind === "Interpolation" ? argument.parts : [];
  const [head = "", tail = ""] = [parts[0], parts.at(-1)].map((part) =>
    part?.kind === "TemplateText" ? part.value : "",
  );
  return name.startsWith(head) && name.endsWith(tail);
}

function mayDiffer({ draft, block }: ConvertedTemplate, round: Round): boolean {
  fitExpression(block, "text", { round, draft, demands: new Map(), caught: false });
  noteDoubts(block, { draft, round });
  unifyValues(block, { draft, round });
  return draft.commit() || draft.marks.length > 0;
}

export function noteComputedTemplates(modules: ReadonlyMap<Module, ConvertedModule>, round: Round): void {
  const templates = [...modules.values()].flatMap(({ module, blocks }) => {
    const computed: { caller: Draft; call: FunctionCall }[] = [];
    for (const { draft: caller, block } of blocks)
      visitAll(block, (call) => {
        if (isCallOf(call, "templatefile") && call.arguments[0]?.kind !== "StringLiteral")
          computed.push({ caller, call });
      });
    return [...(computed.length > 0 ? renderedPaths(module, round) : [])].flatMap((name) => {
      const file = path.posix.join(module.target, name);
      const text = round.source(file)?.text;
      if (text === undefined) return [];
      const calls = computed.filter(({ call }) => mayName(call.arguments[0], name));
      const variables = calls.flatMap(({ call }) => call.arguments.slice(1, 2));
      const block = parseTemplate(text, { path: file }).expression;
      return { name, calls, variables, block, draft: new Draft(file, text, file) };
    });
  });
  if (templates.length === 0) return;
  const trial: Round = { ...round, tree: new StackTree(modules, templates), isFirst: () => true };
  for (const { name, calls } of templates.filter((template) => mayDiffer(template, trial)))
    for (const { caller, call } of calls)
      caller.note(
        call.span,
        `${name} may rely on Terraform's conversions, and a template whose path is computed gets none: write the path out and convert again, or add tostring, tonumber and the like to the template`,
      );
}
