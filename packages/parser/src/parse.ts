import type { Diagnostic } from "@ubx/diagnostics";
import type { LexOptions } from "@ubx/lexer";
import type { Block, Body, Comment, File } from "./ast/blocks.ts";
import type { Expression } from "./ast/expressions.ts";
import { readTopLevel } from "./reading/bodies.ts";
import { readExpression } from "./reading/expressions.ts";
import { Reader } from "./reading/reader.ts";
import { classifyBlock, refuseAttribute } from "./reading/top-level.ts";

export interface ParsedFile {
  readonly file: File;
  readonly diagnostics: readonly Diagnostic[];
}

export interface ParsedExpression {
  readonly expression: Expression;
  readonly diagnostics: readonly Diagnostic[];
}

export interface ParsedBody {
  readonly body: Body;
  readonly comments: readonly Comment[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface TemplateOptions {
  /** The file that spans name. */
  readonly path?: string;
  /** Added to every span, for text that was cut out of a larger file. */
  readonly offset?: number;
}

export interface ExpressionOptions extends TemplateOptions {
  /** Whether `'...'` is a string, as in a policy's condition. */
  readonly singleQuotes?: boolean;
}

/** Parses an `.iac` file. A mistake is a diagnostic, and the tree holds all that could be read around it. */
export function parse(text: string, path = ""): ParsedFile {
  const reader = new Reader(text, { path });
  const { span, items, incomplete } = readTopLevel(reader);
  const blocks: Block[] = [];
  let strayAttributes = false;
  items.forEach((item, index) => {
    if (item.kind === "NestedBlock") return void blocks.push(classifyBlock(reader, item));
    // Several in a row are one mistake, such as a block that was closed too early.
    const isFirst = items[index - 1]?.kind !== "Attribute";
    if (isFirst && item.value.kind !== "InvalidExpr") refuseAttribute(reader, item);
    strayAttributes = true;
  });
  const file: File = {
    kind: "File",
    span,
    blocks,
    comments: reader.comments(),
    incomplete: incomplete || strayAttributes,
  };
  return { file, diagnostics: reader.diagnostics() };
}

/** Parses attributes and blocks with no rules for keywords, as in Terraform's `.tf` and `.tfvars` files. */
export function parseBody(text: string, path = ""): ParsedBody {
  const reader = new Reader(text, { path, dialect: "hcl" });
  return { body: readTopLevel(reader), comments: reader.comments(), diagnostics: reader.diagnostics() };
}

/** Parses text that is one expression. Line ends may stand anywhere in it. */
export function parseExpression(text: string, options: ExpressionOptions = {}): ParsedExpression {
  return parseValue(text, options);
}

/** Parses text that reads like the content of a heredoc, such as a template file. */
export function parseTemplate(text: string, options: TemplateOptions = {}): ParsedExpression {
  return parseValue(text, { ...options, dialect: "template" });
}

function parseValue(text: string, options: LexOptions): ParsedExpression {
  const reader = new Reader(text, options);
  return { expression: readExpression(reader, 0, reader.tokens.kinds.length), diagnostics: reader.diagnostics() };
}
