import { describeType, type Member } from "@ubx/checker";
import { findPending, findSecret, type Type } from "@ubx/ir";
import { hasTrait, isIdentifier, keywordsWith } from "@ubx/lexer";
import { parseExpression, type Expression } from "@ubx/parser";
import { CompletionItemKind } from "vscode-languageserver";
import type { Cursor } from "../cursor/cursor.ts";
import { variablesOf } from "../cursor/frames.ts";
import { textIn, withoutSplats } from "../project/syntax.ts";
import { addressLength } from "../symbols/symbol.ts";
import { nextLabels } from "./headers.ts";
import type { Offer } from "./offer.ts";

function detailOf(type: Type): string {
  return describeType(type, 1) + (findSecret(type) ? ", secret" : findPending(type) ? ", Pending" : "");
}

const step = (label: string, more: Partial<Offer> = {}): Offer => ({
  label,
  kind: CompletionItemKind.Module,
  text: `${label}.`,
  leadsOn: true,
  ...more,
});

/** The first words of a reference. An address, as in `depends_on`, takes no `~`. */
export function rootOffers(cursor: Cursor, isAddress: boolean): Offer[] {
  const { tree, frame, word, view, loops, file } = cursor;
  const marks = /~?@?$/.exec(tree.text.slice(Math.max(0, word.start - 2), word.start))?.[0] ?? "";
  const hasMarks = marks !== "" && /[~@]/.test(tree.kind(frame.typed.at(-1)) ?? "");
  const sigil = isAddress || hasMarks ? "" : "~";
  const declares = (keyword: string): boolean => nextLabels(cursor, [keyword]).length > 0;
  const stacks = isAddress ? [] : [...new Set([...(view?.siblings ?? []), ...nextLabels(cursor, ["remote"])])];
  if (hasMarks && marks.endsWith("@"))
    return stacks.map((name) => step(name, { detail: "stack", sigilAt: marks === "@" ? word.start - 1 : undefined }));

  const pending = [
    ...keywordsWith("resource")
      .filter(declares)
      .map((root) => step(root, { text: `${sigil}${root}.`, rank: 1 })),
    ...stacks.map((name) =>
      step(`@${name}`, { text: `${sigil}@${name}.`, filterText: name, detail: "stack", rank: 1 }),
    ),
  ];
  if (isAddress) return frame.key === "provider" ? [step("provider")] : pending;
  if (hasMarks) return pending;
  const variables = loops.toReversed().flatMap((loop) => {
    const plain = (label: string): Offer => ({ label, kind: CompletionItemKind.Variable, detail: "loop variable" });
    return variablesOf(loop).map((name) => (loop.kind === "for" ? plain(name) : step(name)));
  });
  const roots = ["input", ...["local", ...(file.endsWith(".test.iac") ? ["output"] : [])].filter(declares)];
  return [...variables, ...roots.map((root) => step(root, { rank: 1 })), ...pending];
}

function memberOffers(members: readonly Member[]): Offer[] {
  return members.flatMap(({ name, type, field }) =>
    [...new Set([name, field?.terraform ?? name])].filter(isIdentifier).map((label) => {
      const rank = field?.deprecated ? 2 : name === "id" || name === "arn" ? 0 : 1;
      return { label, kind: CompletionItemKind.Field, detail: detailOf(type), rank, deprecated: field?.deprecated };
    }),
  );
}

/** The names that follow `input.`, `unit.TYPE.`, `each.` and the like. Nothing where the words are a value already. */
function nameOffers(cursor: Cursor, words: readonly string[], isAddress: boolean): Offer[] | undefined {
  const { view, loops } = cursor;
  const [root = ""] = words;
  const typed = (label: string): Offer => {
    const type = view?.typeOf(parseExpression(`${root}.${label}`).expression, loops);
    const block = view?.declarations.get(`${root}.${label}`);
    const documentation = block && textIn(block.body, "description");
    return { label, kind: CompletionItemKind.Variable, detail: type && detailOf(type), documentation };
  };
  const loop = loops.findLast((candidate) => variablesOf(candidate).includes(root));
  if (loop && (loop.kind === "for" || words.length > 1)) return undefined;
  if (loop) return (loop.kind === "count" ? ["index"] : ["key", "value"]).map(typed);
  if (root === "provider" && words.length === 2) {
    const aliases = [...(view?.declarations.values() ?? [])].flatMap((block) =>
      block.kind === "ProviderBlock" && block.name.value === words[1] ? (textIn(block.body, "alias") ?? []) : [],
    );
    return aliases.map((label) => ({ label, kind: CompletionItemKind.Reference }));
  }

  const length = addressLength(root);
  if (words.length >= length) return isAddress ? [] : undefined;
  const names = nextLabels(cursor, words);
  if (root === "input" || root === "local")
    return [...new Set(root === "input" ? [...names, "env"] : names)].map(typed);
  const isLast = words.length === length - 1;
  return names.map((label) => (isLast ? { label, kind: CompletionItemKind.Reference } : step(label)));
}

function outputOffers({ project, home, view, compilation }: Cursor, stack: string): Offer[] {
  const directory = project.stackDirectory(home, stack, view);
  if (directory === undefined) return [];
  const { checked } = project.analyses.of({ directory, environment: compilation.settings.environment });
  return (checked?.program.outputs ?? []).map(({ name, value, sensitive, description }) => ({
    label: name,
    kind: CompletionItemKind.Field,
    detail: `${describeType(value.type, 1)}, ${sensitive ? "secret" : "Pending"}`,
    documentation: description,
  }));
}

/** What may follow `target` and a dot. `start` is where it starts in the file. */
export function stepOffers(cursor: Cursor, target: Expression, start: number, isAddress: boolean): Offer[] {
  const { view, loops } = cursor;
  const members = (): Offer[] => (view ? memberOffers(view.membersOf(view.typeOf(withoutSplats(target), loops))) : []);
  if (target.kind !== "ResolvedRef" && target.kind !== "PendingRef") return members();

  const { root, steps, stack } = target;
  const words = [root.name, ...steps.map((one) => (one.kind === "FieldStep" ? one.name.name : ""))];
  const offers = stack
    ? steps.length === 0
      ? outputOffers(cursor, root.name)
      : members()
    : (nameOffers(cursor, words, isAddress) ?? members());
  const isVariable = loops.some((loop) => variablesOf(loop).includes(root.name));
  const needsSigil =
    target.kind === "ResolvedRef" && !isAddress && (stack || (hasTrait(root.name, "resource") && !isVariable));
  return needsSigil ? offers.map((offer) => ({ ...offer, sigilAt: start })) : offers;
}
