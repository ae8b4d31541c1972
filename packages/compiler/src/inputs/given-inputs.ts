import type { GivenInput } from "@ubx/checker";
import type { CompileOptions } from "../api.ts";
import { readEntries, readOptionalEntries } from "../data/data-file.ts";
import type { Entry } from "../data/datum.ts";
import type { Stack } from "../project/open-stack.ts";
import type { Reader } from "../reading/reader.ts";
import { readText } from "./read-text.ts";
import { readTyped } from "./read-typed.ts";

const VARIABLE_PREFIX = "UBX_INPUT_";

export function inputsOf(entries: readonly Entry[], origin: string, shared = false): GivenInput[] {
  return entries.map(({ key, keySpan, value }) => ({
    name: key,
    origin,
    span: keySpan,
    shared,
    read: (type) => readTyped(value, type),
  }));
}

function textInput(name: string, text: string, origin: string, shared: boolean): GivenInput {
  return { name, origin, shared, read: (type) => readText(text, type) };
}

/** The values that the command line gives, the one that counts first. */
export function commandLineInputs(reader: Reader, options: CompileOptions, shared: boolean): GivenInput[] {
  const { inputs = [], inputFiles = [] } = options;
  return [
    ...inputs.toReversed().map(({ name, text }) => textInput(name, text, "--input", shared)),
    ...inputFiles.toReversed().flatMap((absolute) => {
      const file = reader.relative(absolute);
      reader.keepPrivate(file);
      return inputsOf(readEntries(reader, file), "--input-file", shared);
    }),
  ];
}

/** The values that are there for every command, the one that counts first. */
export function standingInputs(
  { reader, settings, member }: Stack,
  options: CompileOptions,
  shared: boolean,
): GivenInput[] {
  const variables = Object.entries(options.variables ?? {}).flatMap(([variable, text]) =>
    variable.startsWith(VARIABLE_PREFIX) && text !== undefined
      ? [textInput(variable.slice(VARIABLE_PREFIX.length), text, variable, true)]
      : [],
  );
  const given = (options.inputFiles ?? []).map((file) => reader.relative(file));
  const files = [`envs/${settings.environment}/inputs.yaml`, "inputs.yaml"].flatMap((file) => {
    reader.keepPrivate(file);
    return inputsOf(readOptionalEntries(reader, file, given), file, shared);
  });
  return [...variables, ...inputsOf(member?.inputs ?? [], "the workspace's inputs", shared), ...files];
}
