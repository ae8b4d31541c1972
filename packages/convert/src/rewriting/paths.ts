// Terraform reads a relative path from the root module's directory, and ubx from that of the file that holds it.
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { isFunction } from "@ubx/ir";
import type { Expression, FunctionCall, Interpolation, Node, ResolvedRef, TemplatePart } from "@ubx/parser";
import type { Range } from "../editing/edits.ts";
import { quote } from "../editing/quote.ts";
import { wayBetween, wayDown, type Module, type Place } from "../terraform/configuration.ts";
import { fieldName, isCallOf, visitAll } from "../terraform/syntax.ts";
import { isRoot, type RewriteContext } from "./context.ts";

/** Whether a function's first argument is the path of something that it reads. Two of them only compute a path. */
export const readsPath = (name: string): boolean =>
  (isFunction("file", name) && name !== "abspath" && name !== "pathexpand") || name === "templatefile";

/** Such a path names the same file from every directory. */
function isAbsoluteCall(node: Expression): boolean {
  if (node.kind !== "FunctionCall") return false;
  const [written] = node.arguments;
  const first = written?.kind === "Interpolation" ? written.parts[0] : written;
  const text = first?.kind === "StringLiteral" || first?.kind === "TemplateText" ? first.value : "";
  return node.name.name === "abspath" || (node.name.name === "pathexpand" && /^[~/]/.test(text));
}

/** Terraform's own files are never copied along with a directory: state and variables hold secrets. */
const TERRAFORM_FILE = /^\.terraform|^\.git$|^\.ubx$|\.(tf|tofu|tfvars|tfstate|tfplan)(\.|$)/;

/** The module whose directory `path.module`, `path.root` or `path.cwd` is. */
function anchorOf(node: Node | undefined, { module, session }: RewriteContext): Module | undefined {
  const value = node?.kind === "TemplateValue" ? node.value : node;
  if (value?.kind !== "ResolvedRef" || value.root.name !== "path") return undefined;
  return fieldName(value.steps[0]) === "module" ? module : session.configuration.root;
}

const isCwd = (node: Node | undefined): boolean =>
  node?.kind === "ResolvedRef" && node.root.name === "path" && fieldName(node.steps[0]) === "cwd";

/** The expression for `path.module`, `path.root` or `path.cwd` as a value. */
export function pathValue(node: ResolvedRef, context: RewriteContext): string {
  if (!isCwd(node)) return quote(anchorOf(node, context)?.target ?? ".");
  const { out, configuration } = context.session;
  if (out !== configuration.root.directory)
    context.draft.note(node.span, "path.cwd is now the stack's directory, and so has another value");
  return 'abspath(".")';
}

/** `basename(path.cwd)` often names resources, so it keeps its value although the stack lies elsewhere. It says whether this is such a call. */
export function keepDirectoryName(node: FunctionCall, context: RewriteContext): boolean {
  const [given] = isCallOf(node, "basename") ? node.arguments : [];
  const owner = anchorOf(isCallOf(given, "abspath") ? given.arguments[0] : isCwd(given) ? given : undefined, context);
  if (!owner) return false;
  const { draft, session } = context;
  draft.replace(node.span, quote(path.basename(owner.directory)));
  if (owner === session.configuration.root)
    draft.note(node.span, `${draft.slice(node.span)} is written out, so that it keeps its value in another directory`);
  return true;
}

/** A path that is written at `span`, and starts from the directory of `owner`. */
interface Reading {
  readonly owner: Module;
  readonly span: Range;
  readonly context: RewriteContext;
}

function copy(file: string, reading: Reading, accepts: (name: string) => boolean = () => true): void {
  const { owner, span, context } = reading;
  const { configuration, copies, out } = context.session;
  const status = statSync(file, { throwIfNoEntry: false });
  if (!status) return;
  const way = path.relative(owner.directory, file).replaceAll(path.sep, "/");
  const target = path.posix.join(owner.target, way);
  const leadsThere = (place: Place): boolean => {
    const inside = wayDown(place.directory, file);
    return inside !== undefined && path.posix.join(place.target, inside) === target;
  };
  if (![...configuration.modules, ...configuration.packages].some(leadsThere)) {
    if (path.resolve(out, target) !== file)
      context.draft.note(
        span,
        `${way} lies outside the configuration and is not copied: put it there, or change the path`,
      );
    return;
  }
  if (status.isFile()) copies.set(target, file);
  for (const entry of status.isDirectory() ? readdirSync(file, { withFileTypes: true }) : []) {
    const wanted =
      entry.isDirectory() ||
      (accepts(entry.name) && !statSync(path.join(file, entry.name), { throwIfNoEntry: false })?.isDirectory());
    if (wanted && !TERRAFORM_FILE.test(entry.name)) copy(path.join(file, entry.name), reading, accepts);
  }
}

/** Where a missing file is an error, the compiler lists it. */
function noteComputedPath({ owner, span, context: { draft, session, tolerant } }: Reading): void {
  if (tolerant && path.resolve(session.out, owner.target) !== owner.directory)
    draft.note(
      span,
      "this path is computed, so its files are not copied, and without them the result changes: copy them",
    );
}

/** Copies what a path may name. Where its middle is computed, that is all below its directory that ends as it does. */
function copyMatches(parts: readonly TemplatePart[], reading: Reading): void {
  const { owner } = reading;
  const [head = "", tail = ""] = [parts[0], parts.at(-1)].map((part) =>
    part?.kind === "TemplateText" ? part.value : "",
  );
  if (parts.every(({ kind }) => kind === "TemplateText")) return copy(path.join(owner.directory, head), reading);
  const directory = head.slice(0, head.lastIndexOf("/") + 1);
  const ending = tail.slice(tail.lastIndexOf("/") + 1);
  if (directory.length > 1 || ending !== "")
    copy(path.join(owner.directory, directory), reading, (name) => name.endsWith(ending));
  else noteComputedPath(reading);
}

/** A module's whole directory is too much to copy, so a pattern narrows it by its plain start and end. */
function copyGlob(pattern: Expression | undefined, reading: Reading): void {
  const glob = pattern?.kind === "StringLiteral" ? pattern.value : "*";
  const [directory = "", ending = ""] = [/^[^*?[{]*\//, /[^*?\]}/]*$/].map((plain) => plain.exec(glob)?.[0]);
  copy(path.join(reading.owner.directory, directory), reading, (name) => name.endsWith(ending));
}

/** For `"${path.module}/..."` outside a file function. It keeps Terraform's value, and what it names comes along. */
export function copyNamedFiles({ parts: [first, ...rest], span }: Interpolation, context: RewriteContext): void {
  const anchor = anchorOf(first, context);
  if (anchor) copyMatches(rest, { owner: anchor, span, context });
}

/** For a command line. Each word of its text that names a file, from the root's directory or this module's, brings that file along. */
export function copyMentionedFiles(node: Node, context: RewriteContext): void {
  visitAll(node, (text) => {
    if (text.kind !== "StringLiteral" && text.kind !== "TemplateText") return;
    for (const word of text.value.match(/[\p{L}\d_./@+-]{1,255}/gu) ?? []) {
      // The text after `${path.module}` starts with a slash.
      for (const owner of new Set([
        context.session.configuration.root,
        ...(word.startsWith("/") ? [context.module] : []),
      ])) {
        const file = path.join(owner.directory, word);
        if (existsSync(file) && statSync(file).isFile() && !word.split("/").some((name) => TERRAFORM_FILE.test(name)))
          copy(file, { owner, span: text.span, context });
      }
    }
  });
}

/** Whether a path is written out, at least in part, so that `rewriteFilePath` can tell what it names. */
export const isWrittenPath = (node: Expression, context: RewriteContext): boolean =>
  node.kind === "StringLiteral" || node.kind === "Interpolation" || anchorOf(node, context) !== undefined;

/** What to write around a computed path. In a module it must start from the stack's directory, as `abspath` does. */
export function aroundComputedPath(node: Expression, context: RewriteContext): [before: string, after: string] {
  noteComputedPath({ owner: context.session.configuration.root, span: node.span, context });
  return isRoot(context) || isAbsoluteCall(node) ? ["", ""] : ["abspath(", ")"];
}

/** Rewrites the path of a file that is read, so that it names the same file. `rewrite` takes the expressions in it, and `pattern` is that of `fileset`. */
export function rewriteFilePath(
  node: Expression,
  context: RewriteContext,
  rewrite: (node: Node, context: RewriteContext) => void,
  pattern?: Expression,
): void {
  const { draft, module, session } = context;
  const wayTo = (other: Module): string => wayBetween(module, other, session.out);
  const parts: readonly TemplatePart[] =
    node.kind === "Interpolation"
      ? node.parts
      : node.kind === "StringLiteral"
        ? [{ ...node, kind: "TemplateText" }]
        : [];
  const [first, second] = parts;
  const anchor = anchorOf(first ?? node, context);
  const owner = anchor ?? session.configuration.root;
  const reading = { owner, span: node.span, context };
  const prefix = wayTo(owner) && quote(`${wayTo(owner)}/`).slice(1, -1);

  if (anchor && !second) {
    draft.replace(node.span, quote(wayTo(anchor) || "."));
    copyGlob(pattern, reading);
  } else if (anchor && first && draft.text[first.span.end] === "/") {
    draft.replace({ start: first.span.start, end: first.span.end + 1 }, prefix);
    copyMatches(parts.slice(1), reading);
    for (const part of parts.slice(1)) rewrite(part, context);
  } else if (first?.kind === "TemplateText") {
    if (first.value.startsWith("~"))
      draft.note(node.span, "ubx does not read ~ as the home directory: give the path as an input");
    else if (!path.isAbsolute(first.value)) {
      draft.wrap({ ...node.span, start: node.span.start + 1 }, prefix);
      copyMatches(parts, reading);
    }
    for (const part of parts) rewrite(part, context);
  } else {
    draft.wrap(node.span, ...aroundComputedPath(node, context));
    rewrite(node, context);
  }
}
