import { diagnostic, hasErrors, SourceFile, type Span } from "@ubx/diagnostics";
import type { InputBlock } from "@ubx/parser";
import type { SettingsOptions } from "../api.ts";
import { asReadFailure } from "../reading/read-failure.ts";
import { decode, type Reader } from "../reading/reader.ts";
import { setting, type Config } from "./config.ts";
import { NAME, NAME_RULE } from "./names.ts";
import { sourceFilesIn } from "./source-files.ts";

const FALLBACK = "dev";

export interface ChosenEnvironment {
  readonly name: string;
  /** A syntax error may hide the default of `input "env"`. */
  readonly inDoubt: boolean;
}

interface Candidate {
  readonly value: string;
  readonly span?: Span;
}

function literalDefault({ body }: InputBlock): Candidate | undefined {
  const item = body.items.find(({ name }) => name.name === "default");
  return item?.kind === "Attribute" && item.value.kind === "StringLiteral" ? item.value : undefined;
}

/** Why a file cannot be read is reported when the stack is compiled. */
function quietText(reader: Reader, file: string): SourceFile {
  try {
    return new SourceFile(file, decode(reader.bytes(file)));
  } catch (error) {
    asReadFailure(error);
    return new SourceFile(file, "");
  }
}

function declaredDefault(sources: readonly SourceFile[], reader: Reader): Candidate | "unreadable" | undefined {
  let unreadable = false;
  for (const source of sources) {
    if (!/\binput\s*"?env\b/.test(source.text)) continue;
    const { file, diagnostics } = reader.parse(source);
    const input = file.blocks.find((block) => block.kind === "InputBlock" && block.name.value === "env");
    const found = input?.kind === "InputBlock" ? literalDefault(input) : undefined;
    if (found) return found;
    unreadable ||= hasErrors(diagnostics);
  }
  return unreadable ? "unreadable" : undefined;
}

/** The first of: the option, `UBX_ENV`, `defaultEnv`, the literal default of `input "env"`, and `dev`. */
export function chooseEnvironment(
  reader: Reader,
  options: SettingsOptions,
  config: Config,
  standIn?: SourceFile,
): ChosenEnvironment {
  const given = options.environment ?? (options.variables?.UBX_ENV || undefined);
  const sources = (): SourceFile[] =>
    standIn ? [standIn] : sourceFilesIn(reader, ".").map((file) => quietText(reader, file));
  const chosen: Candidate | "unreadable" | undefined =
    given === undefined ? (setting(config, "default_env") ?? declaredDefault(sources(), reader)) : { value: given };
  if (typeof chosen !== "object") return { name: FALLBACK, inDoubt: chosen === "unreadable" };
  if (NAME.test(chosen.value)) return { name: chosen.value, inDoubt: false };
  const message = `the environment's name ${JSON.stringify(chosen.value)} ${NAME_RULE}`;
  reader.report(diagnostic("invalid-config", chosen.span, message));
  return { name: FALLBACK, inDoubt: false };
}
