import { readFileSync, writeFileSync } from "node:fs";

const TAB = 9;
const NEWLINE = 10;

/** A file of sorted lines, each an ASCII key, a tab and JSON. It is read when first needed, and searched as bytes. */
export class Table<Row> {
  readonly #file: string;
  #bytes: Buffer | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  get(key: string): Row | undefined {
    const bytes = this.#read();
    let [low, high] = [0, bytes.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const start = middle === 0 ? 0 : bytes.lastIndexOf(NEWLINE, middle - 1) + 1;
      const tab = bytes.indexOf(TAB, start);
      const end = bytes.indexOf(NEWLINE, tab);
      if (tab < 0 || end < 0) throw new Error(`${this.#file} is cut short`);
      const found = bytes.toString("latin1", start, tab);
      if (found === key) return JSON.parse(bytes.toString("utf8", tab + 1, end));
      if (found < key) low = end + 1;
      else high = start;
    }
    return undefined;
  }

  keys(): string[] {
    const text = this.#read().toString("latin1");
    return text.match(/^[^\t\n]+/gm) ?? [];
  }

  #read(): Buffer {
    return (this.#bytes ??= readFileSync(this.#file));
  }
}

export function writeTable<Row>(file: string, rows: ReadonlyMap<string, Row>): void {
  const lines = [...rows.keys()].sort().map((key) => `${key}\t${JSON.stringify(rows.get(key))}\n`);
  writeFileSync(file, lines.join(""));
}
