import { asString } from "../arguments.ts";
import { badValue, EvaluationError } from "../errors.ts";
import { checkElements } from "../limits.ts";

/** RFC 4180, with a header line that names the columns. Blank lines are skipped. */
export function csvdecode(value: unknown): Record<string, string>[] {
  const csv = asString(value, "csvdecode: the argument").replace(/^\ufeff|\r(?=\n|$)/g, "");
  const [header, ...rows] = readRows(csv);
  if (!header) throw new EvaluationError("csvdecode: the header line is missing");
  const names = new Set<string>();
  for (const name of header) {
    if (names.has(name)) throw badValue("csvdecode: two columns have the same name", name);
    names.add(name);
  }
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column] ?? ""])));
}

function readRows(csv: string): string[][] {
  const rows: string[][] = [];
  let elements = 0;
  for (let at = 0; at < csv.length; at++) {
    if (csv[at] === "\n") continue;
    const row: string[] = [];
    for (; ; at++) {
      const quoted = csv[at] === '"';
      const end = quoted ? endOfQuoted(csv, at) : endOfBare(csv, at);
      row.push(quoted ? csv.slice(at + 1, end - 1).replaceAll('""', '"') : csv.slice(at, end));
      checkElements(++elements, "csvdecode: the result");
      at = end;
      if (csv[at] !== ",") break;
    }
    if (at < csv.length && csv[at] !== "\n") throw malformed("a quote stands in the middle of a field", csv, at);
    if (row.length !== (rows[0] ?? row).length) throw malformed("a line has not as many fields as the header", csv, at);
    elements++;
    rows.push(row);
  }
  return rows;
}

function endOfBare(csv: string, start: number): number {
  let at = start;
  while (at < csv.length && !',\n"'.includes(csv.charAt(at))) at++;
  return at;
}

function endOfQuoted(csv: string, start: number): number {
  for (let at = csv.indexOf('"', start + 1); at >= 0; at = csv.indexOf('"', at + 2)) {
    if (csv[at + 1] !== '"') return at + 1;
  }
  throw malformed("a quote is never closed", csv, start);
}

function malformed(problem: string, csv: string, offset: number): EvaluationError {
  const line = csv.slice(0, offset).split("\n").length;
  return new EvaluationError(`csvdecode: ${problem}`, `csvdecode: ${problem}, on line ${line}`);
}
