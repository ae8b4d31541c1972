import { diagnostic, hasErrors, SourceFile, type Span } from "@ubx/diagnostics";
import type { InputBlock } from "@ubx/parser";
import type { SettingsOptions } from "../api.ts";
import { asReadFailure } from "../reading/read-failure.ts";
import { decode, type Reader } from "../reading/reader.ts";
import { setting, type Config } from "./config.ts";
import { declaredHelp, exampleOf, isAllowed, isPattern, type DeclaredEnvironment } from "./declared-environments.ts";
import { NAME, NAME_RULE } from "./names.ts";
import { sourceFilesIn } from "./source-files.ts";

const FALLBACK = "dev";

export interface ChosenEnvironment {
  readonly name: string;
  /** A syntax error may hide the default of `input "env"`. */
  readonly inDoubt: boolean;
  /** `stand-in`: none is chosen and `dev` is not declared, so this is the first that is. It may be checked, and not deployed. */
  readonly standing: "chosen" | "stand-in" | "undeclared";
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

function fallback(declared: readonly DeclaredEnvironment[]): Omit<ChosenEnvironment, "inDoubt"> {
  const first = declared.find(({ name }) => !isPattern(name)) ?? declared[0];
  if (!first || isAllowed(FALLBACK, declared)) return { name: FALLBACK, standing: "chosen" };
  return { name: exampleOf(first.name), standing: "stand-in" };
}

/** The first of: the option, `UBX_ENV`, `defaultEnv`, the literal default of `input "env"`, and `dev`. */
export function chooseEnvironment(
  reader: Reader,
  options: SettingsOptions,
  config: Config,
  declared: readonly DeclaredEnvironment[],
  standIn?: SourceFile,
): ChosenEnvironment {
  const given = options.environment ?? (options.variables?.UBX_ENV || undefined);
  const sources = (): SourceFile[] =>
    standIn ? [standIn] : sourceFilesIn(reader, ".").map((file) => quietText(reader, file));
  const chosen: Candidate | "unreadable" | undefined =
    given === undefined ? (setting(config, "default_env") ?? declaredDefault(sources(), reader)) : { value: given };
  if (typeof chosen !== "object") return { ...fallback(declared), inDoubt: chosen === "unreadable" };
  const { value: name, span } = chosen;
  if (!NAME.test(name)) {
    reader.report(diagnostic("invalid-config", span, `the environment's name ${JSON.stringify(name)} ${NAME_RULE}`));
    return { name: fallback(declared).name, standing: "chosen", inDoubt: false };
  }
  if (isAllowed(name, declared)) return { name, standing: "chosen", inDoubt: false };
  const origin = options.environment === undefined && given !== undefined ? ", which UBX_ENV names," : "";
  const help = declaredHelp(name, declared);
  reader.report(diagnostic("invalid-config", span, `environment "${name}"${origin} is not declared`, { help }));
  return { name, standing: "undeclared", inDoubt: false };
}
