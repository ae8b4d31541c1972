import path from "node:path";
import type { ScopeView } from "@ubx/checker";
import { loadSchemas, type CompileOptions, type FileHome } from "@ubx/compiler";
import type { EngineCheck, Module, SchemaSource } from "@ubx/ir";
import { Analyses } from "./analyses.ts";
import { Layout } from "./layout.ts";
import { textIn } from "./syntax.ts";
import { Texts } from "./texts.ts";

/** All that the server knows. */
export class Project {
  readonly texts: Texts = new Texts();
  readonly layout: Layout = new Layout(this.texts);
  readonly analyses: Analyses;

  constructor(options: Pick<CompileOptions, "variables" | "modules">, engineChecks?: ReadonlyMap<string, EngineCheck>) {
    this.analyses = new Analyses(this.texts, this.layout, options, engineChecks);
  }

  /** Anything on disk may have changed. */
  forget(): void {
    this.layout.forget();
    this.analyses.forget();
  }

  /** Absent while the stack's workspace is broken. */
  viewOf(home: FileHome): ScopeView | undefined {
    return this.analyses.of(home).checked?.view;
  }

  schemasOf(home: FileHome): SchemaSource {
    return this.viewOf(home)?.schemas ?? loadSchemas(this.analyses.optionsFor(home)).schemas;
  }

  /** Where the source of `component.NAME` lies, if it is at hand. */
  componentDirectory(home: FileHome, name: string): string | undefined {
    const { checked } = this.analyses.of(home);
    const block = checked?.view.declarations.get(`component.${name}`);
    const local = block && this.layout.localSource(home.directory, textIn(block.body, "source"));
    if (local !== undefined) return local;
    const fetched = this.moduleOf(home, name);
    return fetched && path.resolve(home.directory, fetched.directory);
  }

  /** What `component.NAME` was compiled to. */
  moduleOf(home: FileHome, name: string): Module | undefined {
    const program = this.analyses.of(home).checked?.program;
    const id = program?.resources.find(({ address }) => address === `component.${name}`)?.module;
    return program?.modules.find((module) => module.id === id);
  }

  /** Where the source of `@NAME` lies, if it is at hand. */
  stackDirectory(home: FileHome, name: string, view = this.viewOf(home)): string | undefined {
    const remote = view?.declarations.get(`remote.${name}`);
    if (!remote) return this.layout.workspaceOf(home.directory)?.stacks.find(({ label }) => label === name)?.directory;
    const source = textIn(remote.body, "source");
    return source === undefined ? undefined : this.texts.realDirectory(path.resolve(home.directory, source));
  }
}
