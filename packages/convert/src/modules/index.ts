// A Terraform module that a stack uses as it is. It is converted in memory, for whatever arguments it may be given.
import type { ConvertedFile, ModuleConversion, ModuleRequest, ModuleVariables } from "@ubx/compiler";
import { rewriteAll } from "../draft-stack.ts";
import type { Draft } from "../editing/draft.ts";
import { inputName } from "../rewriting/context.ts";
import { topLevel, type Module } from "../terraform/configuration.ts";
import { Refusal } from "../terraform/reading.ts";
import { providersUsed } from "../terraform/requirements.ts";
import { flagOf, labelOf } from "../terraform/syntax.ts";
import { fitStack } from "../typing/fit-stack.ts";
import { loadModules } from "./load-modules.ts";
import { noteLineEnds, noteProviders, notesOf, sourceLines, unreadable } from "./notes.ts";
import { SavedFiles } from "./saved-files.ts";
import { stretchesOf } from "./stretches.ts";

function variablesOf(module: Module): ModuleVariables {
  return Object.fromEntries(
    topLevel(module, "variable").map(({ block }) => [
      inputName(module, labelOf(block)),
      { name: labelOf(block), keepsNull: flagOf(block.body, "nullable") !== false },
    ]),
  );
}

function convert(request: ModuleRequest, saved: SavedFiles): ModuleConversion {
  const { stack, schemas, engine } = request;
  const { configuration, entry } = loadModules(request, saved);
  const modules = configuration.modules.filter((module) => module !== configuration.root);
  const variables = variablesOf(entry);
  const sources = modules.flatMap(sourceLines);
  const used = providersUsed(configuration).map(({ name }) => name);
  for (const module of modules) {
    noteProviders(module, used, request);
    noteLineEnds(module, saved);
  }
  const { drafts } = rewriteAll(configuration, { out: stack, schemas, engine, keepsCounts: true });
  const texts = (): Map<string, string> => new Map(drafts.map(({ target, text }) => [target, text]));
  const { checked } = fitStack({
    configuration,
    schemas,
    compile: (templates) => request.check(new Map([...texts(), ...templates]), variables),
    given: () => [],
  });
  const fileOf = (draft: Draft): ConvertedFile => {
    const { path, text: original } = saved.originalOf(draft);
    return { path, original, text: draft.text, stretches: stretchesOf(draft, original) };
  };
  return {
    directories: modules.map(({ target, files }) => ({
      directory: target,
      files: files.map(({ draft }) => fileOf(draft)),
    })),
    variables,
    notes: drafts.flatMap((draft) => notesOf(draft, sources, checked.diagnostics, saved.originalOf(draft))),
  };
}

/** This is `convert` of the compiler's `ModuleSupport`. */
export function convertModule(request: ModuleRequest): ModuleConversion {
  const saved = new SavedFiles(request);
  try {
    return convert(request, saved);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const notes = error.problems.map((problem) => unreadable(problem, saved.source(problem.file)));
    return { directories: [], variables: {}, notes };
  }
}
