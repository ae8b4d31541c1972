import path from "node:path";
import {
  compile,
  CompileCache,
  NEW_STACK_SETTINGS,
  withTexts,
  type Compilation,
  type CompileOptions,
  type FileSystem,
} from "@ubx/compiler";
import type { SchemaSource } from "@ubx/ir";
import { ubxHome } from "@ubx/ir/home";
import { openRegistry, syncedFolder } from "@ubx/schema";
import { adopt } from "./adoption/adopt.ts";
import type { ConvertOptions, Note } from "./api.ts";
import type { Draft } from "./editing/draft.ts";
import { freeName } from "./editing/quote.ts";
import { inputName, type ConvertRun } from "./rewriting/context.ts";
import { rewriteModule } from "./rewriting/rewrite-module.ts";
import { lockText, writeSources } from "./rewriting/sources.ts";
import type { Configuration } from "./terraform/configuration.ts";
import { ProviderFlow } from "./terraform/provider-flow.ts";
import { fitStack } from "./typing/fit-stack.ts";
import type { Assignment } from "./values/variable-files.ts";

const WORKSPACES =
  "# Terraform's workspaces are environments here: --env takes the place of `terraform workspace select`.\ndefault_env: default\n";

interface DraftOptions extends Pick<ConvertOptions, "out" | "state" | "opentofu"> {
  /** The values that the root's variables are given. */
  readonly assignments: readonly Assignment[];
  /** More files of the stack, by their paths under `out`. */
  readonly others: ReadonlyMap<string, string>;
  /** Whether a template that needs conversions gets a new file. If not, it is written into its call. */
  readonly addsTemplates?: boolean;
  /** What lies in and around `out`. `copies` are as in `Conversion`. */
  surroundings(copies: ReadonlyMap<string, string>): FileSystem;
}

export interface DraftedStack {
  readonly session: ConvertRun;
  readonly drafts: readonly Draft[];
  /** Those that stand in no draft. */
  readonly notes: readonly Note[];
  /** Of the drafts as they read now, without the cloud's rules. */
  readonly compilation: Compilation;
  filesWith(textOf: (draft: Draft) => string): Map<string, string>;
  compile(options: Partial<CompileOptions>): Compilation;
}

function schemasFor({ synced, variables }: NonNullable<ConvertOptions["opentofu"]>): SchemaSource {
  const providers = synced.flatMap(({ name, source, locked }) =>
    locked ? { name, source, version: locked.version } : [],
  );
  return openRegistry({ providers: providers.map((one) => ({ ...one, folder: syncedFolder(one, variables) })) });
}

/** Makes the edits that need no types. `state` is as in `ConvertOptions`. */
export function rewriteAll(
  configuration: Configuration,
  settings: Pick<ConvertRun, "out" | "schemas" | "engine" | "keepsCounts">,
  state?: string,
): Pick<DraftedStack, "session" | "drafts" | "notes"> {
  const { modules } = configuration;
  const session: ConvertRun = {
    ...settings,
    configuration,
    providers: new ProviderFlow(configuration),
    needsOpenTofu: false,
    copies: new Map(),
    switched: new Map(),
    readsWorkspace: false,
  };
  for (const module of modules) rewriteModule(module, session);
  const notes = adopt(session, state);
  const drafts = modules.flatMap(({ files }) => files.map(({ draft }) => draft));
  for (const draft of drafts) draft.commit();
  return { session, drafts, notes };
}

/** Turns the configuration's drafts into a stack, in memory. */
export function draftStack(configuration: Configuration, options: DraftOptions): DraftedStack {
  const { root } = configuration;
  const { out, opentofu, assignments, state } = options;
  const schemas = opentofu ? schemasFor(opentofu) : openRegistry();
  const engine = opentofu ? "opentofu" : "pulumi";
  const { session, drafts, notes } = rewriteAll(configuration, { out, schemas, engine, keepsCounts: false }, state);
  writeSources(root, opentofu?.synced ?? []);

  const settings = [opentofu ? "engine: opentofu\n" : "", NEW_STACK_SETTINGS, session.readsWorkspace ? WORKSPACES : ""];
  const others = new Map([["ubx.yaml", settings.join("")], ...options.others]);
  const lock = lockText(opentofu?.synced ?? []);
  if (lock !== undefined) others.set("ubx.lock", lock);
  const filesWith = (textOf: (draft: Draft) => string): Map<string, string> =>
    new Map([...drafts.map((draft) => [draft.target, textOf(draft)] as const), ...others]);

  const [surroundings, cache] = [options.surroundings(session.copies), new CompileCache()];
  function compileStack(
    { variables, ...more }: Partial<CompileOptions>,
    templates: ReadonlyMap<string, string> = new Map(),
  ): Compilation {
    const texts = [...filesWith(({ text }) => text), ...templates].map(
      ([file, text]) => [path.join(out, file), text] as const,
    );
    return compile({
      ...more,
      directory: out,
      fileSystem: withTexts(surroundings, new Map(texts)),
      cache,
      offline: true,
      variables: { ...variables, UBX_HOME: opentofu && ubxHome(opentofu.variables) },
    });
  }
  // The original keeps its name and its text, since Terraform or another call may still read it.
  function keepTemplate(file: string, text: string): string | undefined {
    if (file.startsWith("../")) return undefined;
    const extension = path.posix.extname(file);
    const isTaken = (name: string): boolean =>
      others.has(name) ? others.get(name) !== text : surroundings.status(path.join(out, name)) !== undefined;
    const stem = `${file.slice(0, file.length - extension.length)}.converted`;
    const kept = freeName(stem, (name) => isTaken(name + extension)) + extension;
    others.set(kept, text);
    return kept;
  }
  const compilation = fitStack({
    configuration,
    schemas: session.schemas,
    compile: (templates) => compileStack({ variables: { UBX_CHECKS: "cloud=off" } }, templates),
    keepTemplate: options.addsTemplates ? keepTemplate : undefined,
    given: (input) => assignments.flatMap(({ name, value }) => (inputName(root, name) === input ? [value] : [])),
  });
  return { session, drafts, notes, compilation, filesWith, compile: compileStack };
}
