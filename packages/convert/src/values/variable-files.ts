import { readdirSync } from "node:fs";
import path from "node:path";
import { SourceFile } from "@ubx/diagnostics";
import type { Expression } from "@ubx/parser";
import type { Note } from "../api.ts";
import { isDirectory, parseHcl, readJson, readText, Refusal } from "../terraform/reading.ts";
import { keyOf } from "../terraform/syntax.ts";

/** One line of a `.tfvars` file. */
export interface Assignment {
  readonly name: string;
  readonly value: unknown;
  readonly place: Omit<Note, "message">;
  /** The comments above it, beside it and inside it, without their marks. */
  readonly comments: readonly string[];
}

function valueOf(node: Expression, refuse: (node: Expression) => never): unknown {
  switch (node.kind) {
    case "StringLiteral":
    case "NumberLiteral":
    case "BoolLiteral":
      return node.value;
    case "NullLiteral":
      return null;
    case "ParenExpr":
      return valueOf(node.inner, refuse);
    case "UnaryExpr":
      return node.operator === "-" && node.operand.kind === "NumberLiteral" ? 0 - node.operand.value : refuse(node);
    case "ListExpr":
      return node.items.map((item) => valueOf(item, refuse));
    case "ObjectExpr":
      return Object.fromEntries(
        node.entries.map((entry) => [keyOf(entry) ?? refuse(node), valueOf(entry.value, refuse)]),
      );
    default:
      return refuse(node);
  }
}

function readAssignments(file: string): Assignment[] {
  if (file.endsWith(".json"))
    return Object.entries(readJson(file) ?? {}).map(([name, value]) => ({
      name,
      value,
      place: { file },
      comments: [],
    }));
  const source = new SourceFile(file, readText(file));
  const { body, comments } = parseHcl(file, source.text);
  const refuse = ({ span }: Pick<Expression, "span">): never => {
    throw new Refusal({
      file,
      position: source.position(span.start),
      message: "a .tfvars file can be converted only if its values are written out",
    });
  };
  const waiting = [...comments];
  return body.items.map((item) => {
    const { line } = source.position(item.span.end);
    const later = waiting.findIndex(({ span }) => source.position(span.start).line > line);
    return {
      name: item.name.name,
      value: item.kind === "Attribute" ? valueOf(item.value, refuse) : refuse(item),
      place: { file, position: source.position(item.span.start) },
      comments: waiting
        .splice(0, later < 0 ? waiting.length : later)
        .flatMap(({ text }) => text.replace(/^(#|\/\/|\/\*)|\*\/$/g, "").split("\n")),
    };
  });
}

const variableFilesIn = (directory: string): string[] =>
  readdirSync(directory)
    .filter((name) => /^[^.].*\.tfvars(\.json)?$/.test(name) && !isDirectory(path.join(directory, name)))
    .sort();

/**
 * The assignments for each file of inputs, by its path, with the winning ones last. What Terraform reads by itself
 * goes to `inputs.yaml`. A file that needs `-var-file` is taken for the environment that it is named after.
 */
export function readVariableFiles(root: string): Map<string, Assignment[]> {
  const byTarget = new Map<string, Assignment[]>();
  const add = (environment: string | undefined, file: string): void => {
    const target =
      environment === undefined ? "inputs.yaml" : `envs/${environment.replace(/[^\w-]/g, "-")}/inputs.yaml`;
    byTarget.set(target, [...(byTarget.get(target) ?? []), ...readAssignments(file)]);
  };
  const stemOf = (name: string): string => name.replace(/\.tfvars(\.json)?$/, "");
  const isAutomatic = (name: string): boolean => stemOf(name) === "terraform" || stemOf(name).endsWith(".auto");

  const own = variableFilesIn(root);
  for (const name of own.filter((other) => stemOf(other) === "terraform")) add(undefined, path.join(root, name));
  for (const name of own.filter((other) => stemOf(other) !== "terraform"))
    add(isAutomatic(name) ? undefined : stemOf(name), path.join(root, name));
  for (const entry of readdirSync(root, { withFileTypes: true })) {
    const directory = path.join(root, entry.name);
    if (
      !entry.isDirectory() ||
      entry.name.startsWith(".") ||
      readdirSync(directory).some((name) => name.endsWith(".tf"))
    )
      continue;
    for (const name of variableFilesIn(directory))
      add(isAutomatic(name) ? entry.name : stemOf(name), path.join(directory, name));
  }
  return byTarget;
}
