// OpenTofu runs in `.ubx/opentofu/ENV`, and the paths here start from the stack's directory. They get the way back on
// their way into a provider, and lose it on their way out. A relative path keeps a moved checkout from changing a plan.
import { existsSync } from "node:fs";
import path from "node:path";
import {
  isList,
  Unknown,
  type Attributes,
  type PartialValue,
  type SchemaField,
  type SchemaSlice,
} from "@ubx/plugin-sdk";
import { bind, call, quote, unlessNull } from "../expressions/syntax.ts";
import { asValue, STRING } from "../expressions/term.ts";
import type { Translator } from "../expressions/translator.ts";

export const TO_STACK = "../../../";

/** By kind and Terraform's type. */
const PATHS: ReadonlyMap<string, readonly string[]> = new Map([
  ...["resource", "lookup"].flatMap((kind): [string, string[]][] => [
    [`${kind} archive_file`, ["output_path", "source_dir", "source_file"]],
    [`${kind} local_file`, ["filename", "source"]],
    [`${kind} local_sensitive_file`, ["filename", "source"]],
  ]),
  ["lookup external", ["working_dir"]],
  ["lookup local_command", ["working_directory"]],
  ["resource aws_lambda_function", ["filename"]],
  ["resource aws_lambda_layer_version", ["filename"]],
]);

export const isPath = (field: SchemaField): boolean => "isPath" in field;

export function withPaths(slice: SchemaSlice): SchemaSlice {
  const objects = { ...slice.objects };
  for (const type of slice.types) {
    const names = PATHS.get(`${type.kind} ${type.terraform}`) ?? [];
    for (const key of names.length > 0 ? [type.inputs, type.outputs] : []) {
      const { fields = [] } = objects[key] ?? {};
      objects[key] = {
        fields: fields.map((field) => (names.includes(field.name) ? { ...field, isPath: true } : field)),
      };
    }
  }
  return { ...slice, objects };
}

const ABSOLUTE = /^(\/|[A-Za-z]:|$)/;

const matches = (pattern: RegExp, code: string): string =>
  call("can", call("regex", quote(pattern.source.replaceAll("\\/", "/")), code));

function changed(
  value: PartialValue,
  translator: Translator,
  known: (text: string) => string,
  pending: (code: string) => string,
): PartialValue {
  if (!(value instanceof Unknown)) return typeof value === "string" ? known(value) : value;
  return asValue({ code: unlessNull(translator.term(value).code, pending), type: value.type });
}

const prefixed = (code: string): string => call("join", '""', `[${quote(TO_STACK)}, ${code}]`);

export const pathForProvider = (text: string): string => (ABSOLUTE.test(text) ? text : TO_STACK + text);

export const intoProvider = (value: PartialValue, translator: Translator): PartialValue =>
  changed(value, translator, pathForProvider, (code) => `(${matches(ABSOLUTE, code)} ? ${code} : ${prefixed(code)})`);

export const outOfProvider = (code: string): string =>
  unlessNull(code, (text) => call("trimprefix", text, quote(TO_STACK)));

/** For a path that the provider expands a `~` in. */
export function fromStack(file: string): string {
  return path.isAbsolute(file) || file.startsWith("~") ? file : path.posix.join(TO_STACK, file);
}

const RELATIVE_PROGRAM = /^[^/].*\//;

/** The provider looks for the program from its own directory, and then runs it from another, so the path must be absolute. */
function programCode(code: string): string {
  return bind(code, (name) => `(${matches(RELATIVE_PROGRAM, name)} ? ${call("abspath", prefixed(name))} : ${name})`);
}

function located(program: PartialValue, translator: Translator): PartialValue {
  if (program === null || (typeof program === "string" && !RELATIVE_PROGRAM.test(program))) return program;
  return asValue({ code: programCode(translator.term(program).code), type: STRING });
}

function withLocatedProgram(words: PartialValue, translator: Translator): PartialValue {
  if (isList(words)) return words.map((word, at) => (at === 0 ? located(word, translator) : word));
  if (!(words instanceof Unknown)) return words;
  const code = `[for at, word in ${translator.term(words).code} : at == 0 ? ${programCode("word")} : word]`;
  return asValue({ code, type: words.type });
}

/** The arguments that are a path only at times, and the directories that are the stack's unless they are set. */
export function withImpliedPaths(
  terraformType: string,
  props: Attributes,
  stackDir: string,
  translator: Translator,
): Attributes {
  const { program = null, command = null, chart } = props;
  switch (terraformType) {
    case "external":
      return { ...props, working_dir: props.working_dir ?? ".", program: withLocatedProgram(program, translator) };
    case "local_command":
      return { ...props, working_directory: props.working_directory ?? ".", command: located(command, translator) };
    case "helm_release": {
      const isLocal =
        typeof chart === "string" && props.repository == null && existsSync(path.resolve(stackDir, chart));
      return isLocal ? { ...props, chart: fromStack(chart) } : props;
    }
    default:
      return props;
  }
}
