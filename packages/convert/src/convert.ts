import path from "node:path";
import { NEW_STACK_SETTINGS, type Compilation } from "@ubx/compiler";
import { hasErrors } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import { ubxHome } from "@ubx/ir/home";
import { openRegistry, syncedFolder } from "@ubx/schema";
import { adopt } from "./adoption/adopt.ts";
import type { Conversion, ConvertOptions, ConvertResult, Note, RequiredProvider } from "./api.ts";
import type { Draft } from "./editing/draft.ts";
import { finish } from "./editing/finish.ts";
import { inputName, type ConvertRun } from "./rewriting/context.ts";
import { rewriteModule } from "./rewriting/rewrite-module.ts";
import { lockText, needsSource, writeSources } from "./rewriting/sources.ts";
import { loadConfiguration, testFiles, type Configuration } from "./terraform/configuration.ts";
import { ProviderFlow } from "./terraform/provider-flow.ts";
import { Refusal } from "./terraform/reading.ts";
import { providersUsed } from "./terraform/requirements.ts";
import { fitStack } from "./typing/fit-stack.ts";
import { stackCompiler } from "./typing/stack.ts";
import { writeInputFile } from "./values/input-files.ts";
import { readVariableFiles } from "./values/variable-files.ts";

const WORKSPACES =
  "# Terraform's workspaces are environments here: --env takes the place of `terraform workspace select`.\ndefault_env: default\n";

const decidesInstances = (directory: string): string =>
  `this is known only during apply, but ${directory === "." ? "the stack" : directory} needs it before, as for a count: write the value out, or take it as an input`;

/** What the compiler still has to say becomes a note, unless its line has one. It gives those that lie in no draft. */
function noteDiagnostics({ diagnostics, source, directory }: Compilation, drafts: readonly Draft[]): Note[] {
  const byTarget = new Map(drafts.map((draft) => [draft.target, draft]));
  const explained = new Map(
    drafts.map((draft) => [draft, new Set(draft.marks.map(({ offset }) => draft.lineStart(offset)))]),
  );
  return diagnostics.flatMap(({ code, span, message: problem, help, related = [] }): Note[] => {
    const message = help === undefined ? problem : `${problem}: ${help}`;
    const draft = span && byTarget.get(span.file);
    // One lookup can hold up dozens of counts in a module, and is mended where it is read.
    const origin = code === "pending-not-allowed" ? related[0]?.span : undefined;
    const [home, cause] = [path.posix.dirname(span?.file ?? ""), origin && byTarget.get(origin.file)];
    if (origin && cause && path.posix.dirname(origin.file) !== home)
      return (cause.note(origin, decidesInstances(home)), []);
    if (code === "deprecated" || (span && draft && explained.get(draft)?.has(draft.lineStart(span.start)))) return [];
    if (span && draft?.original.path) return (draft.note(span, message), []);
    return [
      {
        file: path.join(directory, span?.file ?? ""),
        position: span && source(span.file)?.position(span.start),
        message,
      },
    ];
  });
}

const sourcedIn = (configuration: Configuration): RequiredProvider[] =>
  providersUsed(configuration).filter((provider) => needsSource(provider, openRegistry()));

function schemasFor({ synced, variables }: NonNullable<ConvertOptions["opentofu"]>): SchemaSource {
  const providers = synced.flatMap(({ name, source, locked }) =>
    locked ? { name, source, version: locked.version } : [],
  );
  return openRegistry({ providers: providers.map((one) => ({ ...one, folder: syncedFolder(one, variables) })) });
}

function convert({ directory, out, state, opentofu }: ConvertOptions): Conversion {
  const configuration = loadConfiguration(directory);
  const synced = opentofu?.synced ?? [];
  const unsynced = opentofu
    ? sourcedIn(configuration).filter(({ name }) => !synced.some((one) => one.name === name))
    : [];
  const { root, modules } = configuration;
  const { variables, notes: unread } = readVariableFiles(root.directory);
  const session: ConvertRun = {
    configuration,
    schemas: opentofu ? schemasFor(opentofu) : openRegistry(),
    engine: opentofu ? "opentofu" : "pulumi",
    providers: new ProviderFlow(configuration),
    needsOpenTofu: false,
    out,
    copies: new Map(),
    switched: new Map(),
    readsWorkspace: false,
  };
  for (const module of modules) rewriteModule(module, session);
  const unplaced = [...adopt(session, state), ...unread];
  for (const file of testFiles(root))
    unplaced.push({ file, message: "Terraform's tests are not converted: write them as test blocks in a *.test.iac" });
  const drafts = modules.flatMap(({ files }) => files.map(({ draft }) => draft));
  for (const draft of drafts) draft.commit();
  writeSources(root, synced);

  const settings = [opentofu ? "engine: opentofu\n" : "", NEW_STACK_SETTINGS, session.readsWorkspace ? WORKSPACES : ""];
  const others = new Map([["ubx.yaml", settings.join("")]]);
  const lock = lockText([...synced, ...unsynced]);
  if (lock !== undefined) others.set("ubx.lock", lock);
  for (const [target, assignments] of variables) {
    const { text, notes } = writeInputFile(assignments, root);
    others.set(target, text);
    unplaced.push(...notes);
  }
  const filesWith = (textOf: (draft: Draft) => string): Map<string, string> =>
    new Map([...drafts.map((draft) => [draft.target, textOf(draft)] as const), ...others]);
  const compileStack = stackCompiler(out, session.copies, opentofu && ubxHome(opentofu.variables));
  const compilation = fitStack({
    configuration,
    schemas: session.schemas,
    compile: () => compileStack(filesWith(({ text }) => text)),
    given: (input) =>
      [...variables.values()].flat().flatMap(({ name, value }) => (inputName(root, name) === input ? [value] : [])),
  });
  // A stack is not checked at all while the schema of a `source` is lacking, so those are written last.
  if (unsynced.length === 0) unplaced.push(...noteDiagnostics(compilation, drafts));
  writeSources(root, unsynced);

  const placed = drafts.flatMap(({ marks }) => marks.toSorted((a, b) => a.offset - b.offset).map(({ note }) => note));
  const files = filesWith(finish);
  const copies = new Map([...session.copies].filter(([file]) => !files.has(file)));
  const valid = unsynced.length === 0 && !hasErrors(compilation.diagnostics);
  return { files, copies, notes: [...placed, ...unplaced], valid, needsOpenTofu: session.needsOpenTofu && !opentofu };
}

/** The providers to sync before a configuration is converted for OpenTofu. There are none if it cannot be read. */
export function requiredProviders(directory: string): RequiredProvider[] {
  try {
    return sourcedIn(loadConfiguration(directory));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [];
  }
}

/** Converts a Terraform configuration, in memory: it reads the disk and writes nothing. */
export function convertTerraform(options: ConvertOptions): ConvertResult {
  try {
    return { kind: "converted", ...convert(options) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: "refused", problems: error.problems };
  }
}
