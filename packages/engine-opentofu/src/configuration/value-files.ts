// A release's `value_yaml_files`. They are merged with its `values` here, so that the provider gets one document.
import { readFileSync } from "node:fs";
import path from "node:path";
import { isList, isMap, Unknown, type Attributes, type PartialValue, type Value } from "@ubx/plugin-sdk";
import { mergedValues } from "../expressions/parts.ts";
import { servedMerging } from "../expressions/served.ts";
import { call, eachElement, object, quote } from "../expressions/syntax.ts";
import { ANY, asValue } from "../expressions/term.ts";
import type { Translator } from "../expressions/translator.ts";
import { documentsIn } from "../kubernetes/yaml.ts";
import { Refusal } from "../refusal.ts";
import type { Source } from "./resources.ts";

const refusal = (message: string): Refusal => new Refusal(message, { attribute: "value_yaml_files" });

function valuesIn(file: string, stackDir: string): Value {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path.resolve(stackDir, file)));
    const documents = documentsIn(text, file).flatMap(({ value }) => (value === null ? [] : [value as Value]));
    if (documents.length < 2 && documents.every(isMap)) return documents[0] ?? {};
  } catch (error) {
    const isDecoding = error instanceof TypeError;
    throw refusal(isDecoding ? `${file} is not in UTF-8` : error instanceof Error ? error.message : String(error));
  }
  throw refusal(`${file} must hold one map of values`);
}

/** The path of each asset is known at compile time. So all that hold values are written out, and OpenTofu looks its choice up. */
function chosenFiles(files: PartialValue, { program, stackDir }: Source, translator: Translator): string {
  const assets = program.files.flatMap(({ function: name, result }) =>
    name === "fileasset" && typeof result === "string" && /\.(ya?ml|json)$/.test(result) ? [result] : [],
  );
  const table = [...new Set(assets)].flatMap((file): [string, string][] => {
    try {
      return [[file, translator.term(valuesIn(file, stackDir)).code]];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  const list = call("flatten", `[for list in [${translator.term(files).code}] : list if list != null]`);
  return eachElement(list, (asset) => `${object(table)}[${asset}[${quote("asset")}]]`);
}

export function withValueFiles(props: Attributes, source: Source, translator: Translator): Attributes {
  const { value_yaml_files: files = null, ...others } = props;
  const values = props.values ?? {};
  if (files === null) return { ...others, values };
  const merged = (earlier: string, later: PartialValue): PartialValue =>
    asValue({ code: servedMerging(earlier, translator.term(later).code, translator), type: ANY });
  if (!isList(files) || files.some((file) => file instanceof Unknown))
    return { ...others, values: merged(chosenFiles(files, source, translator), orEmpty(values, translator)) };
  const documents = files.map((file) => {
    if (!isMap(file) || typeof file.asset !== "string")
      throw refusal("value_yaml_files takes fileasset(), not an archive");
    return valuesIn(file.asset, source.stackDir);
  });
  const later = (earlier: PartialValue, unknown: Unknown): PartialValue =>
    merged(translator.term([earlier]).code, unknown);
  return { ...others, values: mergedValues([...documents, orEmpty(values, translator)], later) };
}

/** Values that turn out to be null as a whole are not set. */
const orEmpty = (values: PartialValue, translator: Translator): PartialValue =>
  values instanceof Unknown ? asValue({ code: call("merge", "{}", translator.term(values).code), type: ANY }) : values;
