// Statements and declarations, as ts-morph structures.
import { builders } from "prettier/doc";
import { type StatementStructures, StructureKind, VariableDeclarationKind, type WriterFunction } from "ts-morph";
import { commentText } from "./quote.ts";
import { type Doc, print, type Syntax, typeDoc, WIDTH } from "./syntax.ts";

const { hardline, indent } = builders;

/** Gives the name that stands for an expression or a type in a structure, until `sourceFile` lays it out. */
export type Slot = (doc: Doc, origin?: Origin) => string;

/** A block of the source. */
export interface Origin {
  /** The id of the component's module that declares it. The stack's own blocks have none. */
  readonly module: string | undefined;
  /** Within that scope: `unit.aws_s3_bucket.logs`, `local.name`, `output.url`. */
  readonly address: string;
}

export type Structure = StatementStructures | WriterFunction | string;

export interface Statement {
  readonly structures: (slot: Slot) => Structure[];
  /** Its text, used to measure whether it fits on one line. If this is absent, it takes several lines. */
  readonly extent?: Doc;
}

interface ConstantOptions {
  readonly type?: string;
  readonly isExported?: boolean;
  readonly description?: string;
}

export function docsOf(description = ""): string[] {
  return description.trim() === "" ? [] : [commentText(description)];
}

export function constant(name: string, value: Syntax, options: ConstantOptions = {}): Statement {
  const { isExported = false, description } = options;
  const type = options.type === undefined ? undefined : typeDoc(options.type);
  const docs = docsOf(description);
  const head = [isExported ? "export const " : "const ", name, type ? [": ", type] : ""];
  return {
    structures: (slot) => [
      {
        kind: StructureKind.VariableStatement,
        declarationKind: VariableDeclarationKind.Const,
        isExported,
        docs,
        declarations: [{ name, type: type && slot(type), initializer: slot(value.doc) }],
      },
    ],
    extent: docs.length > 0 ? undefined : [head, " = ", value.doc, ";"],
  };
}

/** For what ts-morph has no structure for: calls, assignments, `if` and `for`. */
export function statement(doc: Doc): Statement {
  return { structures: (slot) => [slot(doc)], extent: doc };
}

export function terminated(value: Syntax): Doc {
  return [value.leadingBrace ? ["(", value.doc, ")"] : value.doc, ";"];
}

export function block(head: Doc, body: Doc): Doc {
  return [head, " {", indent([hardline, body]), hardline, "}"];
}

/** The same statement, whose lines can be traced back to the source. */
export function from(origin: Origin, made: Statement): Statement {
  return { ...made, structures: (slot) => made.structures((doc) => slot(doc, origin)) };
}

export function together(statements: readonly Statement[]): Statement {
  return { structures: (slot) => statements.flatMap(({ structures }) => structures(slot)) };
}

/** Statements with an empty line between groups, and around each one that takes several lines. */
export function paragraphs(groups: readonly (readonly Statement[])[], depth = 0): Statement {
  const emptyLine: Statement = { structures: () => [(writer) => writer.blankLineIfLastNot()] };
  const result: Statement[] = [];
  for (const statements of groups) {
    let apart = true;
    for (const next of statements) {
      const tall = next.extent === undefined || print(next.extent, WIDTH - 4 * depth).includes("\n");
      if (result.length > 0 && (apart || tall)) result.push(emptyLine);
      result.push(next);
      apart = tall;
    }
  }
  return together(result);
}
