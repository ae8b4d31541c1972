import path from "node:path";
import { checkTests, findWorkspace, type FileHome, type Findings } from "@ubx/compiler";
import { mistakeKey, type Code, type Diagnostic, type Span } from "@ubx/diagnostics";
import { DiagnosticSeverity, DiagnosticTag, type Location, type Diagnostic as Published } from "vscode-languageserver";
import { keyFor } from "../project/analyses.ts";
import type { Project } from "../project/project.ts";

/** These hold for a stack only. Where they are true of a component, the compile of its caller reports them. */
const NOT_FOR_COMPONENTS: readonly Code[] = ["ephemeral-output", "invalid-source"];

/** With absolute paths. */
export type Placed = Diagnostic & { readonly span: Span };

/** What has no place of its own is shown at the top of `file`. */
function placed({ directory, diagnostics }: Pick<Findings, "directory" | "diagnostics">, file: string): Placed[] {
  const absolute = (span: Span): Span => ({ ...span, file: path.resolve(directory, span.file) });
  return diagnostics.map((found) => ({
    ...found,
    span: found.span ? absolute(found.span) : { file, start: 0, end: 0 },
    related: found.related?.map((other) => ({ ...other, span: absolute(other.span) })),
    fix: found.fix && { ...found.fix, span: absolute(found.fix.span) },
  }));
}

/** The stacks that show whether a file is right: its own, those that use it, and for a workspace all its members. */
function stacksFor({ layout }: Project, file: string): readonly FileHome[] {
  const home = layout.homeOf(file);
  const workspace = layout.workspaceOf(home.directory);
  const members = workspace?.directory === home.directory ? workspace.stacks : [];
  return [home, ...layout.callersOf(home.directory), ...members.map(({ directory }) => ({ directory }))];
}

/** All that is wrong in the stacks of some files, by the file that holds each mistake. `shortcut` may spare a compile. */
export function diagnose(
  project: Project,
  files: readonly string[],
  shortcut?: (home: FileHome) => readonly Diagnostic[] | undefined,
): Map<string, Placed[]> {
  const { layout, analyses } = project;
  const all: Placed[] = [];
  const checked = new Set<string>();
  for (const file of files) {
    const options = analyses.optionsFor(layout.homeOf(file));
    if (file.endsWith(".test.iac")) all.push(...placed(checkTests({ ...options, only: file }), file));
    else all.push(...placed(findWorkspace(options, { upward: false }), file));
    for (const home of stacksFor(project, file)) {
      if (checked.size === checked.add(keyFor(home)).size) continue;
      const diagnostics = shortcut?.(home);
      const found = placed(diagnostics ? { directory: home.directory, diagnostics } : analyses.of(home), file);
      const isDoubtful = ({ code }: Diagnostic): boolean => NOT_FOR_COMPONENTS.includes(code);
      const isComponent = found.some(isDoubtful) && layout.callersOf(home.directory).length > 0;
      all.push(...(isComponent ? found.filter((one) => !isDoubtful(one)) : found));
    }
  }

  // Of two reports of one mistake the later is kept: a caller's says which instance it is about.
  const distinct = new Map(all.map((found) => [mistakeKey(found), found]));
  const byFile = new Map<string, Placed[]>();
  for (const found of distinct.values())
    if (!byFile.get(found.span.file)?.push(found)) byFile.set(found.span.file, [found]);
  return byFile;
}

export function published(
  { span, severity, code, message, help, related }: Placed,
  locate: (span: Span) => Location,
): Published {
  return {
    range: locate(span).range,
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source: "ubx",
    message: help === undefined ? message : `${message}\nhelp: ${help}`,
    tags: code === "deprecated" ? [DiagnosticTag.Deprecated] : undefined,
    relatedInformation: related?.map((other) => ({ location: locate(other.span), message: other.message })),
  };
}
