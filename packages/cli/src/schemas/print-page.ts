import type { Output } from "../context.ts";
import { printable } from "../terminal/printable.ts";
import { KEYWORDS } from "./type-list.ts";
import type { PageField, TypePage } from "./type-page.ts";

const MOST_SUGGESTIONS = 6;

function wrapped(text: string, indent: string, { columns }: Output): string[] {
  const width = Math.max(40, Math.min(columns, 120) - indent.length);
  const lines = printable(text).match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
  return lines.map((line) => indent + line);
}

function notes(field: PageField, isOutput: boolean, { paint }: Output): string[] {
  const quoted = (values: readonly string[]): string =>
    printable(values.map((value) => JSON.stringify(value)).join(", "));
  return [
    field.required && !isOutput && paint("yellow", "required"),
    field.on_change === "replace" && paint("yellow", "forces replacement"),
    field.secret && paint("magenta", "secret"),
    field.deprecated && paint("red", "deprecated"),
    field.terraform !== null && field.terraform !== field.name && `Terraform: ${field.terraform}`,
    field.values && `one of ${quoted(field.values)}`,
    field.suggestions && !isOutput && `such as ${quoted(field.suggestions.slice(0, MOST_SUGGESTIONS))}`,
    field.same_as !== undefined && `with the fields of ${field.same_as}`,
  ].filter((note) => typeof note === "string");
}

/** A sentence cuts a long list short, and here all of it is wanted. */
function limitsOf({ limits = [], allowed_values: values = [] }: PageField): string[] {
  const sentences = limits.map((limit) => `${limit}.`);
  const isWhole = values.every((value) => limits.join().includes(JSON.stringify(value)));
  return isWhole ? sentences : [...sentences, `All values: ${values.join(", ")}`];
}

function fieldLines(fields: readonly PageField[], indent: string, isOutput: boolean, out: Output): string[] {
  const width = Math.max(...fields.map(({ name }) => name.length));
  const ordered = isOutput ? fields : fields.toSorted((a, b) => Number(b.required) - Number(a.required));
  return ordered.flatMap((field) => [
    `${indent}${out.paint("bold", field.name.padEnd(width))}  ${[out.paint("cyan", field.type), ...notes(field, isOutput, out)].join(", ")}`,
    ...limitsOf(field).flatMap((limit) => wrapped(limit, `${indent}    `, out)),
    ...wrapped(field.description ?? "", `${indent}    `, out).map((line) => out.paint("dim", line)),
    ...fieldLines(field.fields ?? [], `${indent}  `, isOutput, out),
  ]);
}

/** Whether an output holds no more than the attribute of its name. */
function repeats(output: PageField, attributes: readonly PageField[]): boolean {
  const attribute = attributes.find(({ name }) => name === output.name);
  if (!attribute) return false;
  const { fields } = attribute;
  return !fields || (output.fields ?? []).every((inner) => repeats(inner, fields));
}

function undecided(fields: readonly PageField[], prefix = ""): string[] {
  return fields.flatMap(({ name, on_change, fields: inner = [] }) => {
    const isWhole = inner.length > 0 && inner.every((field) => field.on_change === "unknown");
    return on_change === "unknown" || isWhole ? prefix + name : undecided(inner, `${prefix}${name}.`);
  });
}

export function printPage(page: TypePage, out: Output): void {
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ["", out.paint("bold", title), ...lines] : [];
  const repeated = page.outputs.filter((output) => repeats(output, page.attributes));
  const computed = page.outputs.filter((output) => !repeated.includes(output));
  const lines = [
    out.paint("bold", `${KEYWORDS[page.kind]} "${page.name}"`) +
      (page.deprecated ? `, ${out.paint("red", "deprecated")}` : ""),
    ...(page.terraform ? [`  Terraform: ${page.terraform}`] : []),
    ...(page.token ? [`  Pulumi:    ${printable(page.token)}${page.sdk ? ` in ${page.sdk}` : ", built in"}`] : []),
    ...(page.url ? [`  Docs:      ${printable(page.url)}`] : []),
    ...(page.description ? ["", ...wrapped(page.description, "  ", out)] : []),
    ...section(page.kind === "provider" ? "Settings" : "Attributes", fieldLines(page.attributes, "  ", false, out)),
    ...section(
      "Not known whether a change forces replacement",
      wrapped(undecided(page.attributes).join(", "), "  ", out),
    ),
    ...(page.kind === "provider"
      ? []
      : [
          ...section("Outputs", fieldLines(computed, "  ", true, out)),
          ...section(
            "Attributes that are outputs too",
            wrapped(repeated.map(({ name }) => name).join(", "), "  ", out),
          ),
        ]),
  ];
  out.line(lines.join("\n"));
}
