import { SourceFile } from "@ubx/diagnostics";
import type { Note } from "../api.ts";
import { applyEdits, contains, offsetAfter, offsetBefore, ordered, type Edit, type Range } from "./edits.ts";

export interface Mark {
  /** In the present text. */
  readonly offset: number;
  readonly note: Note;
  /** The first word of the statement, if that is set aside. */
  readonly omitted?: string;
}

/**
 * One file on its way from Terraform to ubx. It changes by edits, so all that no edit touches survives: comments, order
 * and layout. Ranges refer to `text`, which stays as it is until `commit`.
 */
export class Draft {
  /** As it was read, under its absolute path. */
  readonly original: SourceFile;
  /** Its path under the output directory. */
  readonly target: string;
  text: string;
  marks: readonly Mark[] = [];
  #edits: Edit[] = [];
  readonly #history: (readonly Edit[])[] = [];

  constructor(file: string, text: string, target: string) {
    this.original = new SourceFile(file, text);
    this.target = target;
    this.text = text;
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  replace({ start, end }: Range, text: string): void {
    this.#edits.push({ start, end, text, role: "replace", around: { start, end } });
  }

  wrap(around: Range, before: string, after = ""): void {
    const { start, end } = around;
    if (before) this.#edits.push({ start, end: start, text: before, role: "open", around });
    if (after) this.#edits.push({ start: end, end, text: after, role: "close", around });
  }

  /** Keeps `inner`, and puts other text in the place of what `outer` has around it. */
  unwrap(outer: Range, inner: Range, before = "", after = ""): void {
    if (outer.start < inner.start) this.replace({ start: outer.start, end: inner.start }, before);
    else this.wrap(outer, before);
    if (inner.end < outer.end) this.replace({ start: inner.end, end: outer.end }, after);
    else this.wrap(outer, "", after);
  }

  append(text: string): void {
    this.wrap({ start: 0, end: this.text.length }, "", `\n\n${text}\n`);
  }

  /** Adds lines at the start or the end of a body, whose range includes its braces. */
  addLines(body: Range, where: "first" | "last", lines: string): void {
    const inside = { start: body.start + 1, end: body.end - 1 };
    const text = this.slice(inside);
    const opening = /^[^\S\n]*(?:(?:#|\/\/).*)?\n/.exec(text)?.[0];
    if (opening === undefined)
      this.wrap(inside, where === "first" ? `\n${lines}\n` : "\n", where === "last" ? `\n${lines}\n` : "\n");
    else if (where === "first") this.wrap({ ...inside, start: inside.start + opening.length }, `${lines}\n`);
    else this.wrap(inside, "", `${lines}\n`);
  }

  /** Removes a statement, and its lines if it has them to itself. */
  removeStatement(range: Range): void {
    const { before, after } = this.#margins(range);
    const alone = before.trim() === "" && after.trim() === "";
    const end = Math.min(range.end + after.length + 1, this.text.length);
    this.replace(alone ? { start: range.start - before.length, end } : range, "");
  }

  /** Keeps a statement that ubx has no place for as a comment, and says why. */
  setAside(range: Range, why: string): void {
    const { before, after } = this.#margins(range);
    const indent = before.length - before.trimStart().length;
    const lines = this.slice(range)
      .split("\n")
      .map((line) => `# ${line.slice(Math.min(indent, line.length - line.trimStart().length))}`.trimEnd());
    if (before.trim()) this.wrap(range, "\n");
    this.replace(range, lines.join("\n") + (after.trim() ? "\n" : ""));
    this.note(range, why, /^\w*/.exec(this.slice(range))?.[0]);
  }

  /** The text of a range with the edits made inside it so far, which are then forgotten: for text that moves. */
  take(range: Range): string {
    const inside = this.#edits.filter(({ around }) => contains(range, around));
    if (inside.length > 0) this.#edits = this.#edits.filter(({ around }) => !contains(range, around));
    return applyEdits(this.text, range, ordered(inside));
  }

  /** It is listed in the report, and becomes a comment above the statement at that place. */
  note({ start }: Pick<Range, "start">, message: string, omitted?: string): void {
    const position = this.original.position(this.origin(start));
    const known = this.marks.some(({ note }) => note.message === message && note.position?.line === position.line);
    const note = { file: this.original.path, position, message };
    if (!known) this.marks = [...this.marks, { offset: start, note, omitted }];
  }

  /** The edits of each commit, in order. */
  get history(): readonly (readonly Edit[])[] {
    return this.#history;
  }

  /** Where an offset of the present text lay in the original. */
  origin(offset: number): number {
    return this.#history.reduceRight(offsetBefore, offset);
  }

  /** Gives what `origin` would be if the present text were the original. Unlike `origin`, it tells apart places in text that has moved. */
  checkpoint(): (offset: number) => number {
    const { length } = this.#history;
    return (offset) => this.#history.slice(length).reduceRight(offsetBefore, offset);
  }

  /** Applies the edits, and says whether there were any. */
  commit(): boolean {
    const edits = ordered(this.#edits);
    this.#edits = [];
    if (edits.length === 0) return false;
    this.text = applyEdits(this.text, { start: 0, end: this.text.length }, edits);
    this.marks = this.marks.map((mark) => ({ ...mark, offset: offsetAfter(mark.offset, edits) }));
    this.#history.push(edits);
    return true;
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  /** What shares the range's first and last line with it. */
  #margins({ start, end }: Range): { before: string; after: string } {
    const lineEnd = this.text.indexOf("\n", end);
    return {
      before: this.text.slice(this.lineStart(start), start),
      after: this.text.slice(end, lineEnd < 0 ? undefined : lineEnd),
    };
  }
}
