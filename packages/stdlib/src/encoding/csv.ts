import { CsvError, parse } from "csv-parse/sync";
import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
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
  // Fields and rows are counted first, because the library would build a row of any length.
  let elements = 0;
  for (const [mark] of csv.matchAll(/"[^"]*"|,|\n+/g)) {
    if (!mark.startsWith('"')) checkElements((elements += mark === "," ? 1 : 2), "csvdecode: the result");
  }
  try {
    return parse(csv, { record_delimiter: "\n", skip_empty_lines: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The library's own message quotes the text, which may be a secret.
    const message = `csvdecode: ${problems[error.code] ?? "a quote stands in the middle of a field"}`;
    throw new EvaluationError(message, `${message}, on line ${String(error.lines)}`);
  }
}

const problems: Readonly<Record<string, string>> = {
  CSV_QUOTE_NOT_CLOSED: "a quote is still open at the end of the text",
  CSV_RECORD_INCONSISTENT_FIELDS_LENGTH: "a line does not have as many fields as the header",
};

export const csvFunctions = {
  csvdecode: define(csvdecode, { text: "string" }, "list(map(string))", {
    summary: "A map for each row, with the first row as keys.",
  }),
};
