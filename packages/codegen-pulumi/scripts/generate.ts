// Embeds the sources that a generated project may need: this package's runtime/, and @ubx/stdlib.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Library, LibraryFile } from "../src/project/library.ts";

const here = path.join(import.meta.dirname, "..");
const stdlib = path.join(here, "..", "stdlib");
const read = (...parts: string[]): string => readFileSync(path.join(...parts), "utf8");

/** By their path in the project, without an extension. */
function sources(folder: string, target: string): [string, string][] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .sort()
    .map((file) => [path.posix.join(target, ...file.slice(0, -".ts".length).split(path.sep)), read(folder, file)]);
}

/** A file of stdlib ends with the definitions of its functions. Those are for the compiler, and a program has no use for them. */
const withoutDefinitions = (text: string): string =>
  text.replace(/^import .* from "[./]+definition\.ts";\n/m, "").replace(/\nexport const \w+Functions = \{.*/s, "");

const texts = new Map([
  ...sources(path.join(stdlib, "src"), "lib/stdlib").map(([file, text]) => [file, withoutDefinitions(text)] as const),
  ...sources(path.join(here, "runtime"), "lib"),
]);
for (const file of ["index", "secrets/index", "table", "definition", "special", "files"])
  texts.delete(`lib/stdlib/${file}`);

const declared = new Map<string, string[]>();
for (const [file, text] of texts) {
  for (const [, name = ""] of text.matchAll(/^export (?:async )?(?:function|const|class|type|interface) (\w+)/gm)) {
    declared.set(name, [...new Set(declared.get(name)).add(file)]);
  }
}
// A name that two files export has no home, so asking for it fails loudly.
const homes = Object.fromEntries(
  [...declared].flatMap(([name, [file, other]]) => (file && !other ? [[name, file]] : [])),
);

function specifier(from: string, to: string): string {
  return path.posix.relative(path.posix.dirname(from), to).replace(/^(?!\.)/, "./");
}

/** The package's index would bring in all of it, so each name comes from its own file. */
function importFromFiles(file: string, list: string): string {
  const byHome = new Map<string, string[]>();
  for (const name of list.split(",").map((item) => item.trim())) {
    if (name === "") continue;
    const home = homes[name.replace(/^type /, "")];
    if (!home) throw new Error(`${file} imports ${name}, which no single file of @ubx/stdlib declares`);
    byHome.set(home, [...(byHome.get(home) ?? []), name]);
  }
  return [...byHome]
    .map(([home, names]) => `import { ${names.join(", ")} } from "${specifier(file, home)}";`)
    .join("\n");
}

function embed(file: string, source: string): LibraryFile {
  const text = source
    .replace(
      /^import (type )?\{([^}]*)\} from "@ubx\/stdlib(?:\/secrets)?";/gm,
      (_, type: string | undefined, list: string) =>
        importFromFiles(file, type ? list.replace(/\w+/g, "type $&") : list),
    )
    .replace(/( from "\.[^"]*)\.ts";/g, '$1";')
    .replace(/^ *\/\/ eslint-.*\n/gm, "");
  const imported = [...text.matchAll(/^(?:import|export|\}) (?:.* )?from "([^"]+)";/gm)].map(([, name = ""]) => name);
  const resolve = (name: string) => path.posix.join(path.posix.dirname(file), name);
  return {
    text,
    files: imported.filter((name) => name.startsWith(".")).map(resolve),
    packages: imported.flatMap((name) =>
      /^(\.|node:|@pulumi\/pulumi$)/.test(name) ? [] : name.replace(/\/sync$/, ""),
    ),
  };
}

const files = Object.fromEntries([...texts].map(([file, text]) => [file, embed(file, text)]));
const versionOf = (name: string): string => JSON.parse(read(stdlib, "node_modules", name, "package.json")).version;
const packages = [...new Set(Object.values(files).flatMap((file) => file.packages))].sort();
const library: Library = {
  files,
  homes,
  versions: Object.fromEntries(packages.map((name) => [name, versionOf(name)])),
};

writeFileSync(
  path.join(here, "src", "project", "library.built.ts"),
  `import type { Library } from "./library.ts";\n\nexport const library: Library = ${JSON.stringify(library, null, 2)};\n`,
);
