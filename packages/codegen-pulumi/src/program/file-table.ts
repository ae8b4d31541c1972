// What the file functions gave at compile time, as the tables of lib/files.ts.
import type { ExprOf, FileResult, Value } from "@ubx/ir";
import { valueSyntax } from "../expressions/literals.ts";
import { camelCase, Names } from "../typescript/names.ts";
import { constant, type Statement } from "../typescript/statements.ts";
import { identifier, member, object, string, type Syntax } from "../typescript/syntax.ts";

type Request = Pick<ExprOf<"file">, "function" | "directory">;

const TABLES: Readonly<Record<FileResult["function"], readonly [name: string, type: string]>> = {
  file: ["contents", "string"],
  fileexists: ["exists", "boolean"],
  fileset: ["matches", "Record<string, string[]>"],
  filebase64: ["base64", "string"],
  filesha256: ["sha256", "string"],
  filebase64sha256: ["base64sha256", "string"],
  filemd5: ["md5", "string"],
  filesha1: ["sha1", "string"],
  filesha512: ["sha512", "string"],
  filebase64sha512: ["base64sha512", "string"],
  fileasset: ["assets", "string"],
  filearchive: ["archives", "string"],
  abspath: ["absolutePaths", "string"],
  pathexpand: ["expandedPaths", "string"],
  localpath: ["paths", "string"],
};

/** The program runs in `.ubx/`. What is no local file, or was written as an absolute path, stays as it is. */
export function pathFromProgram({ result, arguments: [written = ""] }: FileResult): string {
  if (typeof result !== "string") return written;
  return /^([A-Za-z]:)?[\\/]/.test(result) ? result : result === "." ? ".." : `../${result}`;
}

export class FileTables {
  readonly declarations: Statement[] = [];
  readonly #names = Names.ofFile();
  readonly #declared = new Map<string, string>();
  readonly #results = new Map<string, Map<string, FileResult>>();
  readonly #namespace: () => string;

  constructor(results: readonly FileResult[], namespace: () => string) {
    this.#namespace = namespace;
    for (const result of results) {
      const table = this.#results.get(tableKey(result)) ?? new Map<string, FileResult>();
      this.#results.set(tableKey(result), table.set(JSON.stringify(result.arguments), result));
    }
  }

  find(request: Request, args: readonly (string | undefined)[]): FileResult | undefined {
    return this.#results.get(tableKey(request))?.get(JSON.stringify(args));
  }

  /** The results of one function in one directory, by its first argument and then by its second. */
  table(request: Request): Syntax {
    let name = this.#declared.get(tableKey(request));
    if (name === undefined) {
      const [wish, type] = TABLES[request.function];
      name = this.#names.allocate(request.directory === "." ? wish : camelCase(request.directory, wish));
      this.#declared.set(tableKey(request), name);
      const results = [...(this.#results.get(tableKey(request))?.values() ?? [])];
      this.declarations.push(
        constant(name, tableSyntax(results), { type: `Record<string, ${type}>`, isExported: true }),
      );
    }
    return member(identifier(this.#namespace()), name);
  }
}

function tableKey(request: Request): string {
  return `${request.function} ${request.directory}`;
}

function tableSyntax(results: readonly FileResult[]): Syntax {
  const rows = new Map<string, Syntax | [string, Value][]>();
  for (const found of results) {
    const [path = "", pattern] = found.arguments;
    const earlier = rows.get(path);
    const isPath = ["fileasset", "filearchive", "localpath"].includes(found.function);
    if (pattern !== undefined) rows.set(path, [...(Array.isArray(earlier) ? earlier : []), [pattern, found.result]]);
    else rows.set(path, isPath ? string(pathFromProgram(found)) : valueSyntax(found.result));
  }
  return object(
    [...rows].map(([path, row]) => [path, Array.isArray(row) ? valueSyntax(Object.fromEntries(row)) : row]),
    true,
  );
}
