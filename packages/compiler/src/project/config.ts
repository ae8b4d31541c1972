import { diagnostic, type Span } from "@ubx/diagnostics";
import * as z from "zod/mini";
import { readLevels, type Levels } from "../checks/levels.ts";
import { readOptionalEntries } from "../data/data-file.ts";
import type { Datum, Entry } from "../data/datum.ts";
import { suggestion } from "../data/fields.ts";
import type { Reader } from "../reading/reader.ts";
import { validEnvironments, type DeclaredEnvironment } from "./declared-environments.ts";
import { BACKEND, BACKEND_RULE, NAME, NAME_RULE, SECRETS_PROVIDER, SECRETS_PROVIDER_RULE } from "./names.ts";

/** Safer than the defaults, which cannot change. `ubx init` and `ubx convert` write them into a new `ubx.yaml`. */
export const NEW_STACK_SETTINGS = `refresh: true
checks:
  unknown-attribute: error
`;

function configDefinition() {
  const matching = (pattern: RegExp, rule: string) => z.string(rule).check(z.regex(pattern, rule));
  const name = matching(NAME, NAME_RULE);
  const flag = matching(/^(true|false)$/i, "must be true or false");
  return z.partial(
    z.strictObject({
      project: name,
      backend: matching(BACKEND, BACKEND_RULE),
      default_env: name,
      default_tags: z.record(z.string(), z.nullable(z.string("must be text")), "must map names to text"),
      checks: z.record(z.string(), z.unknown(), "must map codes to error, warning or off"),
      engine: name,
      environments: z.unknown(),
      organization: name,
      policies: z.array(matching(/\S/, "must list folders or git:: sources"), "must be a list"),
      refresh: flag,
      secrets_provider: matching(SECRETS_PROVIDER, SECRETS_PROVIDER_RULE),
      strict: flag,
    }),
  );
}

export type ConfigKey = keyof ReturnType<typeof configDefinition>["shape"];

export interface Setting {
  readonly value: string;
  readonly span: Span;
}

/** What one `ubx.yaml` validly sets. */
export interface Config {
  readonly settings: ReadonlyMap<string, Setting>;
  /** In these and in `checks`, a later one wins. */
  readonly tags: readonly Entry[];
  readonly checks: readonly Levels[];
  readonly policies: readonly Setting[];
  readonly environments: readonly DeclaredEnvironment[];
}

export function setting(config: Config, key: ConfigKey): Setting | undefined {
  return config.settings.get(key);
}

/** Scalars stay as they were typed, so `project: 007` keeps its zeros. */
function plain(datum: Datum): unknown {
  if (datum.kind === "map") return Object.fromEntries(datum.entries.map(({ key, value }) => [key, plain(value)]));
  if (datum.kind === "list") return datum.items.map(plain);
  return datum.kind === "scalar" ? datum.text : null;
}

const asSetting = (datum: Datum): Setting[] =>
  datum.kind === "scalar" ? [{ value: datum.text, span: datum.span }] : [];

function bySnakeCase(reader: Reader, entries: readonly Entry[]): Map<string, Entry> {
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    const key = entry.key.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const twin = byKey.get(key);
    if (twin)
      reader.report(diagnostic("invalid-config", entry.keySpan, `"${entry.key}" is already set as "${twin.key}"`));
    else byKey.set(key, entry);
  }
  return byKey;
}

/** Reports what is wrong with one entry, and says whether nothing is. */
function checkEntry(
  reader: Reader,
  definition: ReturnType<typeof configDefinition>,
  key: string,
  entry: Entry,
  only?: { readonly owner: string; readonly keys: readonly ConfigKey[] },
): boolean {
  const known: readonly string[] = only?.keys ?? Object.keys(definition.shape);
  if (!known.includes(key)) {
    const help = suggestion(entry.key, known) ?? `its keys are ${known.join(", ")}`;
    reader.report(
      diagnostic("invalid-config", entry.keySpan, `${only?.owner ?? "ubx.yaml"} has no key "${entry.key}"`, { help }),
    );
    return false;
  }
  if (entry.value.kind === "null") return false;
  const issues = definition.safeParse({ [key]: plain(entry.value) }).error?.issues ?? [];
  for (const { path, message } of issues) {
    const culprit = (entry.value.kind === "map" && entry.value.entries.find((tag) => tag.key === path[1])) || entry;
    reader.report(diagnostic("invalid-config", culprit.value.span, `"${culprit.key}" ${message}`));
  }
  return issues.length === 0;
}

function readEnvironment(reader: Reader, { key: name, keySpan: span, value }: Entry): DeclaredEnvironment {
  if (value.kind === "scalar" || value.kind === "list")
    reader.report(diagnostic("invalid-config", value.span, `"${name}" must be empty, or map settings to their values`));
  const only = { owner: "an environment", keys: ["backend", "secrets_provider"] } as const;
  const settings = new Map(
    [...bySnakeCase(reader, value.kind === "map" ? value.entries : [])]
      .filter(([key, entry]) => checkEntry(reader, configDefinition(), key, entry, only))
      .map(([key, entry]) => [key, asSetting(entry.value)[0]]),
  );
  return { name, span, backend: settings.get("backend"), secretsProvider: settings.get("secrets_provider") };
}

/** A list of names, or a map from each name to its settings. An item of the list may be such a map too. */
function readEnvironments(reader: Reader, datum: Datum, isItem = false): DeclaredEnvironment[] {
  if (datum.kind === "map") return datum.entries.map((entry) => readEnvironment(reader, entry));
  if (datum.kind === "list" && !isItem) return datum.items.flatMap((item) => readEnvironments(reader, item, true));
  if (datum.kind === "scalar" && isItem) return [{ name: datum.text, span: datum.span }];
  const message = '"environments" must list names, or map each name to its settings';
  reader.report(diagnostic("invalid-config", datum.span, message, { help: "write environments: [dev, prod]" }));
  return [];
}

/** Reads a `ubx.yaml`, which need not exist. A key may be in snake_case or in camelCase. */
export function readConfig(reader: Reader, file: string): Config {
  const settings = new Map<string, Setting>();
  let tags: readonly Entry[] = [];
  const checks: Levels[] = [];
  let policies: readonly Setting[] = [];
  let environments: readonly DeclaredEnvironment[] = [];
  let definition: ReturnType<typeof configDefinition> | undefined;
  for (const [key, entry] of bySnakeCase(reader, readOptionalEntries(reader, file))) {
    const { value } = entry;
    if (!checkEntry(reader, (definition ??= configDefinition()), key, entry)) continue;
    if (value.kind === "scalar") settings.set(key, { value: value.text, span: value.span });
    if (value.kind === "map" && key === "default_tags") tags = value.entries;
    if (value.kind === "map" && key === "checks") checks.push(readLevels(value.entries, reader.report));
    if (value.kind === "list" && key === "policies") policies = value.items.flatMap(asSetting);
    if (key === "environments") environments = validEnvironments(readEnvironments(reader, value), reader.report);
  }
  return { settings, tags, checks, policies, environments };
}

/** An environment's settings replace the stack's, its tags and checks are laid over them, and its policies are added. */
export function overridden(base: Config, override: Config): Config {
  return {
    settings: new Map([...base.settings, ...override.settings]),
    tags: [...base.tags, ...override.tags],
    checks: [...base.checks, ...override.checks],
    policies: [...base.policies, ...override.policies],
    environments: base.environments,
  };
}
