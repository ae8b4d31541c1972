import type { Program } from "@ubx/ir";
import { stringify } from "yaml";
import { FileState } from "../program/file-state.ts";
import { indexFile } from "../program/index-file.ts";
import { sourceFile } from "../typescript/source-file.ts";
import { paragraphs } from "../typescript/statements.ts";
import { stackConfig } from "./config.ts";
import { copyLibrary, homeOf } from "./library.ts";
import { pulumiProjectName } from "./project-name.ts";
import { PULUMI_VERSION } from "./version.ts";

/** Pulumi's language host compiles the program with these. */
const TOOLS = { "@types/node": "20.19.43", typescript: "5.9.3" };

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    target: "es2022",
    lib: ["es2023"],
    module: "node16",
    moduleResolution: "node16",
    types: ["node"],
    esModuleInterop: true,
    skipLibCheck: true,
    sourceMap: true,
    outDir: "bin",
  },
  files: ["index.ts"],
};

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const sorted = <Item>(entries: Iterable<readonly [string, Item]>): (readonly [string, Item])[] =>
  [...entries].sort(([a], [b]) => (a < b ? -1 : 1));

/** The files of the Pulumi project, by their path under `.ubx/`. The same program gives the same bytes. */
export function generateProject(program: Program): ReadonlyMap<string, string> {
  const file = new FileState(program);
  const index = indexFile(file);
  const helpers = [...[...file.helpers].map(homeOf), ...file.builtIn];

  const tables = new Map<string, string>();
  if (file.shapes.declarations.length > 0) {
    const home = homeOf("Shape");
    const imports = [{ moduleSpecifier: home.replace(/^lib/, "."), namedImports: ["Shape"], isTypeOnly: true }];
    tables.set("lib/shapes.ts", sourceFile(imports, paragraphs([file.shapes.declarations])));
    helpers.push(home);
  }
  if (file.files.declarations.length > 0)
    tables.set("lib/files.ts", sourceFile([], paragraphs([file.files.declarations])));

  const library = copyLibrary(helpers);
  const name = pulumiProjectName(program.stack_name);
  const dependencies = Object.fromEntries(
    sorted([["@pulumi/pulumi", PULUMI_VERSION], ...file.packages, ...library.packages]),
  );
  return new Map([
    ["index.ts", index],
    ["Pulumi.yaml", stringify({ name, runtime: "nodejs" }, { version: "1.1" })],
    [`Pulumi.${program.env}.yaml`, stackConfig(program)],
    ["package.json", json({ private: true, main: "index.ts", dependencies, devDependencies: TOOLS })],
    ["tsconfig.json", json(TSCONFIG)],
    ...sorted([...tables, ...library.files]),
  ]);
}
