// Finds and compiles what each stack was at a revision.
import { catalogue, type Code, type Diagnostic } from "@ubx/diagnostics";
import type { CompileOptions, StackSettings, Workspace } from "../api.ts";
import { compileWith, stackGraph, type FullCompilation } from "../compile.ts";
import { listEnvironments } from "../project/list-environments.ts";
import { sourceFilesIn } from "../project/source-files.ts";
import { Reader } from "../reading/reader.ts";
import type { StackGraph } from "../workspace/stack-graph.ts";
import { findWorkspace } from "../workspace/compile-workspace.ts";

/** In spite of these, the program says what would be deployed. An input may have been given for the later version alone. */
const HARMLESS: readonly Code[] = ["unknown-input", "unknown-policy-name", "policy-violation", "interface-unmet"];

/** A version that is already merged need not pass today's checks. It only has to be whole. */
export function isFatal({ severity, code }: Diagnostic): boolean {
  const entry = catalogue[code];
  return severity === "error" && entry.severity === "error" && !entry.lowerable && !HARMLESS.includes(code);
}

export const hasSource = (options: CompileOptions): boolean => sourceFilesIn(new Reader(options), ".").length > 0;

export class EarlierStacks {
  readonly #options: CompileOptions;
  readonly #graph: StackGraph;
  readonly #workspaces = new Map<string, Workspace | undefined>();

  /** `options` read from the revision. */
  constructor(options: CompileOptions) {
    this.#options = options;
    this.#graph = stackGraph(options);
  }

  workspaceIn(directory: string): Workspace | undefined {
    if (!this.#workspaces.has(directory))
      this.#workspaces.set(directory, findWorkspace({ ...this.#options, directory }, { upward: false }).workspace);
    return this.#workspaces.get(directory);
  }

  /** It gives nothing if the stack had no such environment. */
  compile(place: Pick<CompileOptions, "directory" | "stack" | "environment">): FullCompilation | undefined {
    const options = { ...this.#options, stack: undefined, ...place, requireInputs: false, sharesCommandLine: true };
    const compiled = compileWith(options, this.#graph);
    const { environment = compiled.settings.environment } = place;
    return !compiled.diagnostics.some(isFatal) || listEnvironments(options).includes(environment)
      ? compiled
      : undefined;
  }

  /** State is kept by label, so in a workspace a stack is the same if its label is, wherever its directory was. */
  of({ directory, root, project, environment }: StackSettings): FullCompilation | undefined {
    const members = this.workspaceIn(root)?.stacks ?? [];
    const member = members.find(({ label }) => label === project);
    if (member) return this.compile({ directory: member.directory, stack: member.label, environment });
    const isNew = members.some((other) => other.directory === directory) || !hasSource({ ...this.#options, directory });
    return isNew ? undefined : this.compile({ directory, environment });
  }
}
