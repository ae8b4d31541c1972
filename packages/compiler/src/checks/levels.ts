import { catalogue, diagnostic, type Code, type Diagnostic, type Reporter, type Span } from "@ubx/diagnostics";
import type { Entry } from "../data/datum.ts";
import { suggestion } from "../data/fields.ts";

const LEVELS = ["error", "warning", "off"] as const;
type Level = (typeof LEVELS)[number];

/** What one `checks` setting says, by code, or by the name `cloud`. */
export type Levels = ReadonlyMap<string, Level>;

export const isCode = (name: string): name is Code => Object.hasOwn(catalogue, name);

export const canBeLowered = (code: Code): boolean =>
  catalogue[code].severity === "warning" || catalogue[code].lowerable === true;

export const helpWithCode = (name: string): string =>
  suggestion(name, [...Object.keys(catalogue), "cloud"]) ?? "`ubx explain` lists the codes";

interface Written {
  readonly name: string;
  readonly level: string | undefined;
  readonly span?: Span;
}

function readAll(settings: readonly Written[], owner: string, report: Reporter): Levels {
  const levels = new Map<string, Level>();
  for (const { name, level: written, span } of settings) {
    const refuse = (problem: string, help?: string): void =>
      report(diagnostic("invalid-config", span, `in ${owner}, ${problem}`, { help }));
    const level = LEVELS.find((known) => known === written);
    if (name !== "cloud" && !isCode(name)) refuse(`there is no code ${JSON.stringify(name)}`, helpWithCode(name));
    else if (!level) refuse(`"${name}" must be set to error, warning or off`);
    else if (isCode(name) && level !== "error" && !canBeLowered(name))
      refuse(`"${name}" cannot be lowered, because a program with that mistake cannot be compiled`);
    else levels.set(name, level);
  }
  return levels;
}

/** Reads `checks` of a `ubx.yaml` or a workspace. */
export function readLevels(entries: readonly Entry[], report: Reporter): Levels {
  const settings = entries.map(({ key, keySpan, value }) => ({
    name: key,
    level: value.kind === "scalar" ? value.text : undefined,
    span: keySpan,
  }));
  return readAll(settings, '"checks"', report);
}

/** Reads `UBX_CHECKS`, such as `cloud=off,unknown-attribute=error`. */
export function parseLevels(text: string | undefined, report: Reporter): Levels {
  const pairs = (text ?? "").split(",").filter((pair) => pair.trim() !== "");
  const settings = pairs
    .map((pair) => pair.split(/=(.*)/s).map((word) => word.trim()))
    .map(([name = "", level]) => ({ name, level }));
  return readAll(settings, "UBX_CHECKS", report);
}

/** A later layer wins over an earlier one. Within a layer, a code's own setting wins over `cloud`. */
export function levelOf(code: Code, layers: readonly Levels[]): Level | undefined {
  const levels = layers.map((layer) => layer.get(code) ?? (catalogue[code].cloud ? layer.get("cloud") : undefined));
  return levels.findLast((level) => level !== undefined);
}

/** For what a pack's policy finds: any layer can raise it, and none can lower it. */
const raisedLevel = (code: Code, layers: readonly Levels[]): Level | undefined =>
  layers.some((layer) => layer.get(code) === "error") ? "error" : undefined;

/** The diagnostics at the severities that the settings ask for. A level in `checks` wins over `strict`. */
export function withLevels(
  diagnostics: readonly Diagnostic[],
  layers: readonly Levels[],
  strict: boolean,
): Diagnostic[] {
  return diagnostics.flatMap((found) => {
    const asked = found.pack ? raisedLevel(found.code, layers) : levelOf(found.code, layers);
    // To pass one component's output to another's narrower input is no misspelling, which is what that setting is for.
    const isExempt = asked === "error" && found.data?.kind === "wider-value";
    if (found.data?.kind === "decided-at-plan") return asked === "off" ? [] : found;
    const level =
      (isExempt ? undefined : asked) ?? (strict && !catalogue[found.code].advisory ? "error" : found.severity);
    return level === "off" ? [] : level === found.severity ? found : { ...found, severity: level };
  });
}
