import { isImpureCall, type Program, type Resource, type Type, type Value } from "@ubx/ir";
import { expressionsOfScope, featuresOf } from "@ubx/ir/internal";
import { walk } from "../expressions/analysis.ts";
import { SPECIAL_FUNCTIONS } from "../expressions/calls.ts";
import type { Code } from "../expressions/code.ts";
import { found } from "../expressions/context.ts";
import { homeOf } from "../project/library.ts";
import { type Moves, movesByBlock } from "../resources/aliases.ts";
import { Components } from "../resources/components.ts";
import { ShapeTables } from "../resources/shapes.ts";
import { camelCase, Names } from "../typescript/names.ts";
import type { Statement } from "../typescript/statements.ts";
import { print } from "../typescript/syntax.ts";
import { isSmallProvider, type PulumiObject, pulumiObjects, type PulumiType, pulumiTypes } from "./bindings.ts";
import { FileTables } from "./file-table.ts";

/** What index.ts may import besides the functions that the source calls. Nothing else gets one of these names. */
const HELPERS = `
  add subtract multiply divide modulo negate lessThan lessOrEqual greaterThan greaterOrEqual equals condition text get
  entries toObject groupPairs eachEntries attempt succeeds convert lookup jsondecode single operatorChain spreadCall
  required settle conceal withAttributes after conform toProvider fromProvider keepNulls toTags validate parseAny
  dependencies existence unitDefaults formerParent isDeployed stackOutput lazyStackOutput readSecret withSecrets
  countIndexes onceConfigured envSecrets fileSecrets vaultSecrets awsSecrets gcpSecrets azureSecrets
  encryptRepeatedSecrets stackReference stackElsewhere`;

/** These names are reserved only in a program that may need them, so that any other keeps the identifiers that it had. */
const HELPERS_OF_FEATURES = `
  planTime known tooLate keepWritten asWritten knownOutputs knownOutput ahead fulfil check ensuring ensured traced main`;

const holdsProto = (value: Value | undefined): boolean => JSON.stringify(value ?? null).includes("__proto__");

/** What the parts of index.ts share: its top-level names, its imports, and the tables that it needs. */
export class FileState {
  readonly program: Program;
  readonly names: Names;
  readonly objects: (key: string) => PulumiObject;
  readonly components: Components;
  readonly moves: Moves;
  /** The types of the stack's inputs as expressions see them, with optional fields filled in. */
  readonly inputTypes = new Map<string, Type>();
  readonly shapes = new ShapeTables();
  readonly files: FileTables;
  /** Some key may be `__proto__`, which takes more careful code. */
  readonly mentionsProto: boolean;
  /** What the program awaits from outside goes through `traced`, which the engine supplies. */
  readonly isTraced: boolean;
  /** The names that are imported from helper files. */
  readonly helpers = new Set<string>();
  /** The helper files that stand for an SDK. */
  readonly builtIn = new Set<string>();
  /** What is imported as a whole, by its module. */
  readonly namespaces = new Map<string, string>();
  /** The npm packages that are imported, with their versions. */
  readonly packages = new Map<string, string>();
  /** Functions and tables that the stack and its classes use. */
  readonly shared: Statement[] = [];
  defaultTags: Code | undefined;
  /** Whether there surely is a default tag. */
  hasDefaultTags = false;
  usesEnvironment = false;

  readonly #types: ReadonlyMap<string, PulumiType>;
  readonly #sdkNames: ReadonlyMap<string, string>;
  readonly #sharedNames = new Map<string, string>();

  constructor(program: Program, isTraced = false) {
    const called = new Set<string>();
    let mentionsProto = program.files.some(({ result }) => holdsProto(result));
    for (const scope of [program, ...program.modules]) {
      mentionsProto ||= scope.inputs.some((input) => holdsProto(input.value) || holdsProto(input.default));
      walk(expressionsOfScope(scope), (expr) => {
        if (expr.kind === "call" && !SPECIAL_FUNCTIONS.has(expr.function)) called.add(expr.function);
        if (isImpureCall(expr)) called.add("duringApply").add("unlessPreviewing");
        if (expr.kind === "input" && scope === program) this.inputTypes.set(expr.name, expr.type);
        mentionsProto ||= expr.kind === "literal" && holdsProto(expr.value);
      });
    }
    this.program = program;
    this.mentionsProto = mentionsProto;
    this.isTraced = isTraced;
    const helpers = HELPERS + (featuresOf(program).length > 0 ? HELPERS_OF_FEATURES : "");
    this.names = Names.ofFile([...helpers.trim().split(/\s+/), ...called, "pulumi", "env", "shapes", "defaultTags"]);
    if (program.files.length > 0) this.names.allocate("files");
    this.objects = pulumiObjects(program.schema);
    this.#types = new Map(pulumiTypes(program.schema).map((type) => [`${type.kind} ${type.name}`, type]));
    this.#sdkNames = new Map(
      program.schema.packages.map(({ name }) => [name, this.names.allocate(camelCase(name), camelCase(name, "sdk"))]),
    );
    this.components = new Components(program, this.names);
    this.moves = movesByBlock(program);
    this.files = new FileTables(program.files, () => this.useGenerated("files"));
  }

  /** Imports a helper, and gives its name. */
  use(helper: string): string {
    if (!this.names.has(helper)) throw new Error(`the helper "${helper}" has no reserved name`);
    homeOf(helper);
    this.helpers.add(helper);
    return helper;
  }

  useGenerated(name: "shapes" | "files"): string {
    const module = `./lib/${name}`;
    const reserved = name === "shapes" || this.program.files.length > 0;
    if (!this.namespaces.has(module))
      this.namespaces.set(module, reserved ? name : this.names.allocateEverywhere(name));
    return found(this.namespaces.get(module), module);
  }

  useSdk(packageName: string): string {
    const name = found(this.#sdkNames.get(packageName), `the package ${packageName}`);
    const npm = this.program.schema.packages.find((candidate) => candidate.name === packageName)?.npm;
    const own = isSmallProvider(this.program.schema, packageName) ? `lib/providers/${packageName}` : "lib/ubx";
    if (npm) this.packages.set(npm.name, npm.version);
    else this.builtIn.add(own);
    this.namespaces.set(npm?.name ?? `./${own}`, name);
    return name;
  }

  usePackage({ package: module, version }: NonNullable<Resource["npm"]>): string {
    if (version !== undefined || !this.packages.has(module)) this.packages.set(module, version ?? "latest");
    if (!this.namespaces.has(module))
      this.namespaces.set(module, this.names.allocateEverywhere(camelCase(module.replace(/^.*\//, ""))));
    return found(this.namespaces.get(module), module);
  }

  environment(): string {
    this.usesEnvironment = true;
    return "env";
  }

  /** Declares something at the top of the file, unless the same is there already, and gives its name. */
  declareShared(wish: string, declare: (name: string) => Statement): string {
    const text = JSON.stringify(declare(wish).structures((doc) => print(doc)));
    let name = this.#sharedNames.get(text);
    if (name === undefined) {
      name = this.names.allocateEverywhere(wish);
      this.#sharedNames.set(text, name);
      this.shared.push(declare(name));
    }
    return name;
  }

  schemaType({ kind, type }: Resource): PulumiType {
    return found(this.#types.get(`${kind === "data" ? "lookup" : "resource"} ${type}`), `the type ${type}`);
  }

  /** Kubernetes' CustomResource has a property for each of its inputs, but declares only three. */
  isDeclaredBySdk(resource: Resource, property: string): boolean {
    const isCustom = resource.type === "kubernetes_apiextensions_custom_resource";
    return !isCustom || ["id", "apiVersion", "kind", "metadata"].includes(property);
  }
}
