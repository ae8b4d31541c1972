import path from "node:path";
import { compile, CompileCache, type Compilation, type CompileOptions, type FileHome } from "@ubx/compiler";
import type { Diagnostic, Span } from "@ubx/diagnostics";
import type { EngineCheck } from "@ubx/ir";
import type { Layout } from "./layout.ts";
import { sketch, type Basis } from "./sketch.ts";
import type { Texts } from "./texts.ts";

interface Analysis extends Basis {
  readonly reads: ReadonlySet<string>;
  /** Those of `reads` that were edited since. */
  readonly edited: Set<string>;
}

/** As the spans of a stack's compile name a file. */
const nameIn = ({ directory }: FileHome, file: string): string =>
  path.relative(directory, file).replaceAll(path.sep, "/");

/** One compile for each stack and environment, kept until a file that it read changes. */
export class Analyses {
  readonly #texts: Texts;
  readonly #layout: Layout;
  readonly #options: Pick<CompileOptions, "variables" | "modules">;
  readonly #engineChecks: ReadonlyMap<string, EngineCheck> | undefined;
  readonly #cache = new CompileCache();
  readonly #known = new Map<string, Analysis>();

  constructor(
    texts: Texts,
    layout: Layout,
    options: Pick<CompileOptions, "variables" | "modules">,
    engineChecks?: ReadonlyMap<string, EngineCheck>,
  ) {
    this.#engineChecks = engineChecks;
    this.#texts = texts;
    this.#layout = layout;
    this.#options = options;
  }

  edited(file: string): void {
    for (const { reads, edited } of this.#known.values()) if (reads.has(file)) edited.add(file);
  }

  forget(): void {
    this.#known.clear();
  }

  optionsFor(home: FileHome): CompileOptions {
    const { directory, environment } = home;
    // A directory may be the source of several stacks, and then one has to be named.
    const stack = this.#layout.workspaceOf(directory)?.stacks.find((member) => member.directory === directory)?.label;
    const { fileSystem } = this.#texts;
    const fixed = { offline: true, allowEmpty: true, cache: this.#cache, ...this.#options };
    return { directory, environment, stack, fileSystem, ...fixed };
  }

  of(home: FileHome): Compilation {
    const known = this.#known.get(keyFor(home));
    if (known?.edited.size === 0) return known.compilation;
    const reads = new Set<string>();
    const base = this.#texts.fileSystem;
    const read = (file: string): Uint8Array => base.read((reads.add(file), file));
    const compiled = compile({ ...this.optionsFor(home), fileSystem: { ...base, read } });
    const diagnostics = compiled.diagnosticsToDeploy(this.#engineChecks?.get(compiled.settings.engine));
    const compilation = { ...compiled, diagnostics };
    this.#known.set(keyFor(home), { compilation, parsed: new Map(this.#cache.parsed), reads, edited: new Set() });
    return compilation;
  }

  /** Quicker diagnostics than `of` has, where a stack is large and one file was edited. Nothing is kept. */
  sketchOf(home: FileHome): readonly Diagnostic[] | undefined {
    const known = this.#known.get(keyFor(home));
    const [file, ...others] = known?.edited ?? [];
    if (!known || file === undefined || others.length > 0) return undefined;
    return sketch(known, nameIn(home, file), this.#texts.text(file), this.optionsFor(home));
  }

  /** For questions from inside one block. Edits within it change nothing that it can read, so they need no new compile. */
  around(home: FileHome, { file, start, end }: Span): Compilation {
    const known = this.#known.get(keyFor(home));
    if (known?.edited.size !== 1 || !known.edited.has(file)) return this.of(home);
    const before = known.compilation.source(nameIn(home, file))?.text;
    const now = this.#texts.text(file);
    const onlyInside = before?.startsWith(now.slice(0, start)) && before.endsWith(now.slice(end));
    return onlyInside ? known.compilation : this.of(home);
  }
}

export const keyFor = ({ directory, environment = "" }: FileHome): string => `${directory}\0${environment}`;
