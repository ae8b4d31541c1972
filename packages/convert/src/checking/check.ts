// `ubx validate` on Terraform's own files: the configuration is converted in memory, and what is found is told of the original.
import { existsSync } from "node:fs";
import path from "node:path";
import type { CompileOptions } from "@ubx/compiler";
import { diagnostic, mistakeKey, type Diagnostic } from "@ubx/diagnostics";
import { syncedFolder } from "@ubx/schema";
import type { CheckOptions, TerraformCheck } from "../api.ts";
import { draftStack } from "../draft-stack.ts";
import { inputName } from "../rewriting/context.ts";
import { sourcedIn } from "../rewriting/sources.ts";
import { inPlace } from "../surroundings.ts";
import { loadConfiguration, topLevel, type Configuration, type Module } from "../terraform/configuration.ts";
import { Refusal } from "../terraform/reading.ts";
import { labelOf } from "../terraform/syntax.ts";
import { openingOf, unifiedValue } from "../typing/open-collections.ts";
import { automaticFiles, readAssignments, type Assignment } from "../values/variable-files.ts";
import { Originals } from "./originals.ts";
import { doubtedProviders, verdictOn } from "./verdicts.ts";
import { inTerraformsWords } from "./words.ts";

const isVariableFile = (file: string): boolean => /\.tfvars(\.json)?$/.test(file);

/** Each value is a file of its own, so that what is said of it can be traced to its line. */
function valueFiles(assignments: readonly Assignment[], root: Module): Map<string, Assignment & { text: string }> {
  return new Map(
    assignments.flatMap((assignment, index) => {
      const { name, value } = assignment;
      // Terraform only warns of a value for no variable, since one file often serves several configurations.
      const variable = root.declared.get(`var.${name}`)?.block.body;
      const text = JSON.stringify({ [inputName(root, name)]: unifiedValue(value, openingOf(variable)) });
      return variable ? [[`.ubx/values/${index}.json`, { ...assignment, text }]] : [];
    }),
  );
}

function inputVariables(
  variables: NonNullable<CompileOptions["variables"]>,
  root: Module,
): CompileOptions["variables"] {
  const given = Object.entries(variables).filter(([name]) => name.startsWith("TF_VAR_"));
  const inputs = given.map(([name, text]) => [`UBX_INPUT_${inputName(root, name.slice("TF_VAR_".length))}`, text]);
  return { ...Object.fromEntries(inputs), UBX_CHECKS: variables.UBX_CHECKS };
}

function missingModules({ modules }: Configuration): string[] {
  const calls = modules.flatMap((module) =>
    topLevel(module, "module").filter(({ block }) => !module.calls.has(`module.${labelOf(block)}`)),
  );
  return [...new Set(calls.map(({ block }) => labelOf(block)))];
}

function check(options: CheckOptions, originals: Originals): Pick<TerraformCheck, "diagnostics" | "unchecked"> {
  const { variables = {}, inputs = [], inputFiles = [], environment, strict } = options;
  const configuration = loadConfiguration(options.directory);
  const { root } = configuration;
  const synced = sourcedIn(configuration).filter(
    ({ name, source, locked }) =>
      locked && existsSync(syncedFolder({ name, source, version: locked.version }, variables)),
  );
  const assignments = [...automaticFiles(root.directory), ...inputFiles.filter(isVariableFile)].flatMap(
    readAssignments,
  );
  const values = valueFiles(assignments, root);
  const stack = draftStack(configuration, {
    out: root.directory,
    opentofu: { synced, variables },
    assignments,
    others: new Map([...values].map(([file, { text }]) => [file, text])),
    surroundings: () => inPlace(configuration),
  });
  const { schemas } = stack.session;
  const doubted = doubtedProviders(configuration, synced, schemas);
  const compilation = stack.compile({
    environment: environment ?? (stack.session.readsWorkspace ? variables.TF_WORKSPACE : undefined),
    strict,
    inputs: inputs.map(({ name, text }) => ({ name: inputName(root, name), text })),
    inputFiles: [
      ...[...values.keys()].map((file) => path.join(root.directory, file)),
      ...inputFiles.filter((file) => !isVariableFile(file)),
    ],
    variables: inputVariables(variables, root),
    otherVersions: doubted.flatMap((name) => schemas.package(name)?.name ?? []),
  });
  originals.learn(configuration, compilation, values);

  const found = new Map<string, Diagnostic>();
  const passedOver = new Set<string>();
  for (const given of compilation.diagnostics) {
    const verdict = verdictOn(given, { originals, doubted });
    const placed = originals.place(given);
    if (verdict === "wrong") found.set(mistakeKey(placed), inTerraformsWords(placed, schemas));
    else if (verdict === "doubtful") passedOver.add(originals.lineOf(placed.span));
  }
  return {
    diagnostics: [...found.values()],
    unchecked: { providers: doubted, modules: missingModules(configuration), places: [...passedOver] },
  };
}

/** Checks a Terraform configuration where it lies. It writes nothing. */
export function checkTerraform(options: CheckOptions): TerraformCheck {
  const originals = new Originals(options.directory);
  const findings = { directory: options.directory, source: originals.source, mayQuote: originals.mayQuote };
  try {
    return { ...findings, ...check(options, originals) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const diagnostics = error.problems.map((note) =>
      diagnostic(note.position ? "syntax" : "unreadable-file", originals.spanOf(note), note.message),
    );
    return { ...findings, diagnostics, unchecked: { providers: [], modules: [], places: [] } };
  }
}
