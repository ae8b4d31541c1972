import { readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Body, NestedBlock } from "@ubx/parser";
import { Draft } from "../editing/draft.ts";
import { freeName } from "../editing/quote.ts";
import { addressOfBlock } from "./addresses.ts";
import { downloadedModules } from "./downloads.ts";
import { jsonToHcl } from "./json-syntax.ts";
import { applyOverrides, isOverride } from "./overrides.ts";
import { isDirectory, parseHcl, parseJson, readText, Refusal } from "./reading.ts";
import { blocksOf, labelOf, textOf } from "./syntax.ts";

export interface TerraformFile {
  readonly draft: Draft;
  /** Terraform's text, after overrides. Its spans hold until the draft's next commit. */
  readonly body: Body;
}

export interface Declared {
  readonly draft: Draft;
  readonly block: NestedBlock;
}

/** A directory of the source, and where what is in it goes. */
export interface Place {
  /** Absolute. */
  readonly directory: string;
  /** Its directory under the output, with `/`. The root's is `.`. */
  readonly target: string;
}

export interface Module extends Place {
  readonly files: TerraformFile[];
  /** Resources, data sources, module calls and variables, by `addressOfBlock`. */
  readonly declared: ReadonlyMap<string, Declared>;
  /** What each `module.NAME` calls, where its source is at hand. */
  readonly calls: Map<string, Module>;
}

export interface Configuration {
  readonly root: Module;
  /** The root first. */
  readonly modules: readonly Module[];
  /** The downloaded packages. Each keeps its layout. */
  readonly packages: readonly Place[];
}

export const isLocalSource = (source: string): boolean => /^\.\.?(\/|$)/.test(source);

export function topLevel(module: Module, keyword: string): Declared[] {
  return module.files.flatMap(({ draft, body }) => blocksOf(body, keyword).map((block) => ({ draft, block })));
}

/** The way down from a directory to a file, with `/`, if the file lies in it. */
export function wayDown(directory: string, file: string): string | undefined {
  const way = path.relative(directory, file);
  return way.split(path.sep)[0] === ".." || path.isAbsolute(way) ? undefined : way.replaceAll(path.sep, "/") || ".";
}

/** The way from one place to another, once both are under `out`. It is empty from a place to itself. */
export function wayBetween(from: Place, to: Place, out: string): string {
  return path.relative(path.join(out, from.target), path.join(out, to.target)).replaceAll(path.sep, "/");
}

/** Where modules are read from. Paths are absolute. */
export interface ModuleFiles {
  /** The names of the files in a directory. */
  list(directory: string): readonly string[];
  /** As `readText`. */
  text(file: string): string;
}

const ON_DISK: ModuleFiles = {
  list: (directory) =>
    (isDirectory(directory) ? readdirSync(directory) : []).filter(
      (name) => /\.(tf|tofu)\b/.test(name) && !isDirectory(path.join(directory, name)),
    ),
  text: readText,
};

function terraformFilesIn(directory: string, from: ModuleFiles = ON_DISK): string[] {
  const names = from.list(directory);
  // OpenTofu reads `main.tofu` in place of `main.tf`.
  return names
    .filter((name) => /^[^.].*\.(tf|tofu)(\.json)?$/.test(name))
    .filter((name) => !/\.tf(\.json)?$/.test(name) || !names.includes(name.replace(/\.tf(?=(\.json)?$)/, ".tofu")))
    .sort();
}

/** The files that `terraform test` runs. */
export function testFiles({ directory }: Module): string[] {
  return [directory, path.join(directory, "tests")]
    .filter(isDirectory)
    .flatMap((folder) => readdirSync(folder).map((name) => path.join(folder, name)))
    .filter((file) => /\.(tf|tofu)test\.(hcl|json)$/.test(file))
    .sort();
}

/** `prepare` may edit the drafts, which are then read as if Terraform's text were so. */
export function readModule(
  directory: string,
  target: string,
  from: ModuleFiles = ON_DISK,
  prepare?: (files: TerraformFile[]) => void,
): Module {
  const taken = new Set<string>();
  const drafts = terraformFilesIn(directory, from).map((name) => {
    const file = path.join(directory, name);
    // `x.test.iac` would be a file of tests.
    const stem = freeName(name.replace(/\.(tf|tofu)(\.json)?$/, "").replace(/\.test$/, "_test"), (other) =>
      taken.has(other),
    );
    taken.add(stem);
    const text = name.endsWith(".json") ? jsonToHcl(parseJson(file, from.text(file)), file) : from.text(file);
    return new Draft(file, text, path.posix.join(target, `${stem}.iac`));
  });
  const parsed = (draft: Draft): TerraformFile => ({ draft, body: parseHcl(draft.original.path, draft.text).body });
  const primary = drafts.filter((draft) => !isOverride(draft));
  for (const override of drafts.filter(isOverride)) applyOverrides(parsed(override), primary, parsed);

  const read = primary.map(parsed);
  prepare?.(read);
  const files = read.map((file) => (file.draft.commit() ? parsed(file.draft) : file));
  const declared = new Map<string, Declared>();
  for (const { draft, body } of files) {
    for (const block of blocksOf(body)) {
      const address = addressOfBlock(block);
      if (address !== undefined) declared.set(address, { draft, block });
    }
  }
  return { directory, target, files, declared, calls: new Map() };
}

/** Reads the root module, and every module that it calls and whose source is on disk. */
export function loadConfiguration(given: string): Configuration {
  if (terraformFilesIn(given).length === 0)
    throw new Refusal({
      file: given,
      message: isDirectory(given) ? "there is no .tf file here" : "this is not a directory",
    });
  const root = readModule(realpathSync(given), ".");
  const modules = new Map([[root.directory, root]]);
  const downloaded = downloadedModules(root.directory);
  const keys = new Map<Module, readonly string[]>([[root, []]]);
  const packages = new Map<string, Place>();
  const isUsed = (target: string): boolean => [...modules.values()].some((module) => module.target === target);
  const newTarget = (name: string): string =>
    freeName(
      `modules/${name}`,
      (target) =>
        [...modules.values(), ...packages.values()].some((place) => `${place.target}/`.startsWith(`${target}/`)) ||
        isDirectory(path.join(root.directory, target)),
    );

  /** A module keeps its place in its package, below the root or below its caller. Any other goes under `modules/`. */
  function targetFor(directory: string, caller: Module): string {
    const places = [...packages.values(), root, caller].flatMap((owner) => {
      const way = wayDown(owner.directory, directory);
      return way === undefined || way.startsWith(".terraform") ? [] : [path.posix.join(owner.target, way)];
    });
    return places.find((place) => !isUsed(place)) ?? newTarget(path.basename(directory));
  }

  for (const caller of modules.values()) {
    for (const { block } of topLevel(caller, "module")) {
      const source = textOf(block.body, "source") ?? "";
      const key = [...(keys.get(caller) ?? []), labelOf(block)];
      const download = isLocalSource(source) ? undefined : downloaded(key.join("."));
      const found = isLocalSource(source) ? path.join(caller.directory, source) : download?.module;
      if (found === undefined || terraformFilesIn(found).length === 0) continue;
      if (download && !packages.has(download.package))
        packages.set(download.package, { directory: download.package, target: newTarget(labelOf(block)) });
      const directory = realpathSync(found);
      const module = modules.get(directory) ?? readModule(directory, targetFor(directory, caller));
      modules.set(directory, module);
      if (!keys.has(module)) keys.set(module, key);
      caller.calls.set(`module.${labelOf(block)}`, module);
    }
  }
  return { root, modules: [...modules.values()], packages: [...packages.values()] };
}
