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

const ARITHMETIC = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => left / right],
  ["%", (left, right) => left % right],
]);

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);

/** Such as `128 * 1024`. Terraform keeps more digits than a double has, so only whole numbers are sure to agree. */
function wholeResult(operands: readonly unknown[], operators: readonly string[]): unknown {
  const result = operands.reduce((left, right, at) => {
    const isExact = isWhole(left) && isWhole(right) && (operators[at - 1] !== "/" || left % right === 0);
    return isExact ? ARITHMETIC.get(operators[at - 1] ?? "")?.(left, right) : undefined;
  });
  return isWhole(result) ? result + 0 : undefined;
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
    case "OperatorExpr": {
      const operands = node.operands.map((operand) => valueOf(operand, refuse));
      return wholeResult(operands, node.operators) ?? refuse(node);
    }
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

export function readAssignments(file: string): Assignment[] {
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
      message: "a .tfvars file can be converted only if its values are written out, or are arithmetic on whole numbers",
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

const stemOf = (name: string): string => name.replace(/\.tfvars(\.json)?$/, "");
const isAutomatic = (name: string): boolean => stemOf(name) === "terraform" || stemOf(name).endsWith(".auto");

/** The files that Terraform reads by itself, the winning one last. */
export function automaticFiles(root: string): string[] {
  const own = variableFilesIn(root);
  return [
    ...own.filter((name) => stemOf(name) === "terraform"),
    ...own.filter((name) => stemOf(name).endsWith(".auto")),
  ].map((name) => path.join(root, name));
}

/** A folder with `.tf` files is another configuration, and its values are not this one's. */
function foldersOfValues(directory: string): string[] {
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules")
    .map(({ name }) => path.join(directory, name))
    .filter((folder) => !readdirSync(folder).some((name) => name.endsWith(".tf")))
    .sort();
}

function filesBelow(directory: string): string[] {
  return foldersOfValues(directory).flatMap((folder) => [
    ...variableFilesIn(folder).map((name) => path.join(folder, name)),
    ...filesBelow(folder),
  ]);
}

export interface VariableFiles {
  /** The assignments for each file of inputs, by its path, with the winning ones last. */
  readonly variables: ReadonlyMap<string, readonly Assignment[]>;
  /** One for each file that is left out. */
  readonly notes: readonly Note[];
}

/**
 * What Terraform reads by itself goes to `inputs.yaml`. A file that needs `-var-file` is taken for the environment that
 * it is named after, and only where that leaves no doubt: `eu/prod.tfvars` and `us/prod.tfvars` are never merged.
 */
export function readVariableFiles(root: string): VariableFiles {
  const own = variableFilesIn(root);
  const automatic = automaticFiles(root);
  const variables = new Map<string, readonly Assignment[]>();
  if (automatic.length > 0) variables.set("inputs.yaml", automatic.flatMap(readAssignments));

  const chosen = [
    ...own.filter((name) => !isAutomatic(name)).map((name) => path.join(root, name)),
    ...filesBelow(root),
  ];
  const environmentOf = (file: string): string | undefined => {
    const parts = path.relative(root, file).split(path.sep);
    const name = isAutomatic(path.basename(file)) ? parts[0] : stemOf(path.basename(file));
    return parts.length > 2 ? undefined : name?.replace(/[^\w-]/g, "-");
  };
  const notes = chosen.flatMap((file): Note[] => {
    const environment = environmentOf(file);
    const rival = chosen.some(
      (other) => environmentOf(other) === environment && path.dirname(other) !== path.dirname(file),
    );
    if (environment === undefined || rival)
      return [
        {
          file,
          message:
            "its path does not say which one environment it is for, so it is not converted: write its values into envs/NAME/inputs.yaml",
        },
      ];
    const target = `envs/${environment}/inputs.yaml`;
    variables.set(target, [...(variables.get(target) ?? []), ...readAssignments(file)]);
    return [];
  });
  return { variables, notes };
}
