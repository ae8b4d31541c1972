// A conversion in memory leaves no comment for a person to read, so each note becomes a diagnostic.
import { satisfiesConstraint, type ModuleNote, type ModuleRequest } from "@ubx/compiler";
import type { Diagnostic, Position, SourceFile, Span } from "@ubx/diagnostics";
import type { Note } from "../api.ts";
import type { Draft } from "../editing/draft.ts";
import { topLevel, type Module } from "../terraform/configuration.ts";
import { requirementOf } from "../terraform/requirements.ts";
import { attributeOf, blocksOf, visitAll } from "../terraform/syntax.ts";
import type { SavedFiles } from "./saved-files.ts";

/** Without one of these statements, the same is deployed. Any other that is left out is an error. */
const DISPENSABLE = new Set("check precondition deprecated backend cloud connection read removed".split(" "));

const lineKey = ({ target }: Draft, { line }: Position): string => `${target}:${line}`;

/** The word at a position. */
function spanAt(source: SourceFile, { line, column }: Position): Span {
  const lines = source.text.split("\n", line - 1);
  const above = lines.reduce((length, text) => length + text.length + 1, 0) || Number(source.text.startsWith("\uFEFF"));
  const start = above + [...source.line(line)].slice(0, column - 1).join("").length;
  return {
    file: source.path,
    start,
    end: start + (/^[\w.-]+/.exec(source.text.slice(start, start + 200))?.[0].length ?? 1),
  };
}

export function unreadable({ position, message }: Note, source: SourceFile): ModuleNote {
  return {
    kind: "unreadable",
    span: position ? spanAt(source, position) : { file: source.path, start: 0, end: 0 },
    message,
  };
}

function providerProblem(localName: string, module: Module, request: ModuleRequest): string | undefined {
  const { name, source, version, isBeta } = requirementOf(localName, module);
  const info = request.schemas.package(name);
  const running = info?.terraform_providers?.find((one) => one.name === info.terraform);
  const lines = [`source = "${source}"`, ...(version === undefined ? [] : [`version = "${version}"`])];
  const choose = `write provider "${name}" { ${lines.join("; ")} } in the stack, and run \`ubx schema sync\``;
  const advice = request.engine === "pulumi" ? `to run that one, use the OpenTofu engine, ${choose}` : choose;
  if (!info) return `the stack lacks the provider ${source}: ${advice}`;
  const isSame = running?.source === source || (isBeta && request.engine === "pulumi");
  if (!running || (isSame && satisfiesConstraint(running.version, version ?? "*"))) return undefined;
  const asked = [source, version ?? []].flat().join(" ");
  return `the module asks for ${asked}, and the stack has ${running.source} ${running.version}: ${advice}`;
}

/** The stack chooses the providers, so what the module requires can only be compared with them. */
export function noteProviders(module: Module, used: readonly string[], request: ModuleRequest): void {
  for (const { draft, block } of topLevel(module, "terraform")) {
    for (const { name } of blocksOf(block.body, "required_providers").flatMap(({ body }) => body.items)) {
      const problem = providerProblem(name.name, module, request);
      if (problem !== undefined && used.includes(requirementOf(name.name, module).name)) draft.note(name.span, problem);
    }
  }
}

const PROSE = new Set(["description", "error_message"]);

/** Terraform keeps a CR in a heredoc. In ubx a file gives the same values however its lines end. */
export function noteLineEnds({ files }: Module, saved: SavedFiles): void {
  for (const { draft, body } of files) {
    if (!saved.originalOf(draft).text.includes("\r\n")) continue;
    for (const item of body.items)
      visitAll(item, (node, around) => {
        const isProse = around.some((outer) => outer.kind === "Attribute" && PROSE.has(outer.name.name));
        if ("style" in node && node.style === "heredoc" && !isProse)
          draft.note(node.span, "Terraform keeps the CRLF line ends of this heredoc, and ubx gives LF");
      });
  }
}

/** Where the sources of a module's calls stand. It must run before any edit is committed. */
export function sourceLines(module: Module): string[] {
  return topLevel(module, "module").flatMap(({ draft, block }) => {
    const start = attributeOf(block.body, "source")?.span.start;
    return start === undefined ? [] : lineKey(draft, draft.original.position(draft.origin(start)));
  });
}

/** The compiler has more to say of a call's source and of an unknown type than their notes, which are for `ubx convert`. */
export function notesOf(
  draft: Draft,
  sources: readonly string[],
  found: readonly Diagnostic[],
  saved: SourceFile,
): ModuleNote[] {
  const { original } = draft;
  const types = found.flatMap(({ code, span }) =>
    code === "unknown-type" && span?.file === draft.target
      ? lineKey(draft, original.position(draft.origin(span.start)))
      : [],
  );
  const told = new Set([...sources, ...types]);
  return draft.marks.flatMap(({ note: { position = { line: 1, column: 1 }, message }, omitted }): ModuleNote[] => {
    if (omitted === undefined && told.has(lineKey(draft, position))) return [];
    const kind = omitted === undefined || DISPENSABLE.has(omitted) ? "difference" : "unsupported";
    return [{ kind, span: spanAt(saved, position), message }];
  });
}
