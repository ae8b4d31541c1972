// Writes a `.tf.json` file in Terraform's own syntax, so that the rest of the converter knows only one.
import { limits } from "@ubx/diagnostics";
import { parseTemplate } from "@ubx/parser";
import { quote, quoteKey } from "../editing/quote.ts";
import { Refusal } from "./reading.ts";

const LABELS = new Map(
  Object.entries({ resource: 2, data: 2, ephemeral: 2, variable: 1, output: 1, module: 1, provider: 1, check: 1 }),
);

/** JSON cannot tell a block from an object. ubx takes either for a provider's own blocks, so only the language's are listed. */
const META_BLOCKS = new Map(Object.entries({ lifecycle: 0, timeouts: 0, connection: 0, provisioner: 1, dynamic: 1 }));
const NESTED = new Map([
  ["terraform", new Map(Object.entries({ required_providers: 0, cloud: 0, backend: 1, provider_meta: 1 }))],
  ["variable", new Map([["validation", 0]])],
  ["output", new Map([["precondition", 0]])],
  ["lifecycle", new Map(Object.entries({ precondition: 0, postcondition: 0 }))],
  ["dynamic", new Map([["content", 0]])],
  ...["resource", "data", "content"].map((keyword) => [keyword, META_BLOCKS] as const),
]);

/** In these, a string holds an expression without `${}`. */
const BARE = new Set([
  "variable.type",
  "dynamic.iterator",
  "lifecycle.ignore_changes",
  "module.providers",
  "moved.from",
  "moved.to",
  "import.to",
  "removed.from",
  ...["resource", "data", "import"].map((keyword) => `${keyword}.provider`),
  ...["resource", "data", "module", "output"].map((keyword) => `${keyword}.depends_on`),
]);
const LITERAL = new Set(["variable.default", "variable.description", "output.description"]);

const entriesOf = (value: unknown): [string, unknown][] =>
  Object.entries(typeof value === "object" && value !== null ? value : {});

/** Text is escaped, and what stands inside `${}` and `%{}` is code already. */
function template(text: string): string {
  const { expression } = parseTemplate(text);
  if (expression.kind !== "Interpolation") return quote(expression.kind === "StringLiteral" ? expression.value : text);
  const parts = expression.parts.map((part) =>
    part.kind === "TemplateText" ? quote(part.value).slice(1, -1) : text.slice(part.span.start, part.span.end),
  );
  return `"${parts.join("")}"`;
}

function expression(value: unknown, string: (text: string) => string): string {
  if (typeof value === "string") return string(value);
  if (Array.isArray(value)) return `[${value.map((item) => expression(item, string)).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const entries = entriesOf(value).map(
    ([key, item]) => `${key.includes("${") ? string(key) : quoteKey(key)} = ${expression(item, string)}\n`,
  );
  return entries.length > 0 ? `{\n${entries.join("")}}` : "{}";
}

function blocks(keyword: string, header: string, labels: number, value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => blocks(keyword, header, labels, item));
  if (labels > 0)
    return entriesOf(value).flatMap(([label, inner]) =>
      blocks(keyword, `${header} ${quote(label)}`, labels - 1, inner),
    );
  const lines = entriesOf(value).flatMap(([name, item]) => {
    if (name === "//")
      return String(item)
        .split(/\r?\n|\r/)
        .map((line) => `# ${line}`);
    const nested = NESTED.get(keyword)?.get(name);
    if (nested !== undefined) return blocks(name, name, nested, item);
    const place = `${keyword}.${name}`;
    return `${name} = ${expression(item, BARE.has(place) ? String : LITERAL.has(place) ? quote : template)}`;
  });
  return [`${header} {\n${lines.join("\n")}\n}`];
}

const nestsDeeper = (value: unknown, levels: number): boolean =>
  levels < 0 || entriesOf(value).some(([, inner]) => nestsDeeper(inner, levels - 1));

export function jsonToHcl(json: unknown, file: string): string {
  if (nestsDeeper(json, limits.nesting))
    throw new Refusal({ file, message: `the file is nested more than ${limits.nesting} levels deep` });
  const all = [json]
    .flat()
    .flatMap(entriesOf)
    .filter(([keyword]) => keyword !== "//");
  return `${all.flatMap(([keyword, value]) => blocks(keyword, keyword, LABELS.get(keyword) ?? 0, value)).join("\n\n")}\n`;
}
