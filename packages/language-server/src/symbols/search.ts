import type { FileHome } from "@ubx/compiler";
import type { Span } from "@ubx/diagnostics";
import type { Project } from "../project/project.ts";
import { addressOf, type Named, type Occurrence } from "./symbol.ts";

/** A name in the text, and where it stands. In a string, the span may include the quotes. */
export interface Word {
  readonly name: string;
  readonly span: Span;
}

/** Collects the places in one file that hold one name. What other names mean is never worked out. */
export class Search {
  readonly project: Project;
  readonly home: FileHome;
  readonly text: string;
  readonly name: string;
  readonly found: Occurrence[] = [];

  constructor(project: Project, file: string, name: string) {
    this.project = project;
    this.home = project.layout.homeOf(file);
    this.text = project.texts.text(file);
    this.name = name;
  }

  add(word: Word | undefined, role: Occurrence["role"], meaning: () => Named | undefined): void {
    if (word?.name !== this.name) return;
    const symbol = meaning();
    const { file, start, end } = word.span;
    const inset = this.text.slice(start, end).indexOf(word.name);
    if (symbol && inset >= 0)
      this.found.push({ symbol, role, span: { file, start: start + inset, end: start + inset + word.name.length } });
  }

  /** The block with this keyword and these labels, in a directory that may not be known. */
  block(labels: readonly string[], directory: string | undefined): Named | undefined {
    if (directory === undefined) return undefined;
    return { kind: "block", directory, address: addressOf(labels, this.project.schemasOf(this.home)) };
  }

  own(labels: readonly string[]): Named | undefined {
    return this.block(labels, this.home.directory);
  }

  /** Where a way through components leads, from this file's own directory. */
  through(components: readonly string[]): string | undefined {
    let home: FileHome | undefined = this.home;
    for (const name of components) {
      const directory: string | undefined = home && this.project.componentDirectory(home, name);
      home = directory === undefined ? undefined : { directory };
    }
    return home?.directory;
  }

  stack(name: string): string | undefined {
    return this.project.stackDirectory(this.home, name);
  }

  /** What `@NAME` itself names: a `remote` block, or else a stack of the workspace. */
  stackSymbol(name: string): Named | undefined {
    if (this.project.viewOf(this.home)?.declarations.has(`remote.${name}`)) return this.own(["remote", name]);
    return this.block(["stack", name], this.project.layout.workspaceOf(this.home.directory)?.directory);
  }
}
