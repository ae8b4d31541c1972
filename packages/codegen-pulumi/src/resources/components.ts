// Which class serves each module, and what its members are called.
import {
  awaited,
  findPending,
  findSecret,
  innerTypes,
  type Input,
  type Module,
  type Program,
  type Provider,
  type Scope,
  type Type,
} from "@ubx/ir";
import { expressionsOfScope, hasEarlyValues } from "@ubx/ir/internal";
import { walk } from "../expressions/analysis.ts";
import { modulesThatAwait } from "../expressions/awaiting.ts";
import { found } from "../expressions/context.ts";
import { isSmallProvider } from "../program/bindings.ts";
import { camelCase, Names, pascalCase } from "../typescript/names.ts";
import { typeText } from "../typescript/types.ts";
import type { Owner } from "./options.ts";

export interface ComponentClass extends Owner {
  readonly module: Module;
  readonly name: string;
  readonly argsName: string;
  readonly inputs: ReadonlyMap<string, { readonly input: Input; readonly property: string }>;
  /** The property that holds each output. */
  readonly outputs: ReadonlyMap<string, string>;
  readonly earlyOutputs: ReadonlyMap<string, string>;
  /** The argument that fills each slot, by the provider's address. */
  readonly slots: ReadonlyMap<string, { readonly provider: Provider; readonly property: string }>;
  /** It awaits something, so a method builds it, and not its constructor. */
  readonly awaits: boolean;
}

const INHERITED_MEMBERS = [
  "urn",
  "id",
  "getProvider",
  "getData",
  "initialize",
  "initializeAndRegisterOutputs",
  "registerOutputs",
  "then",
];

/** Whether code that is written for values of one type is right for the other: all that is Pending there is here too. */
function covers(wide: Type, narrow: Type): boolean {
  if (wide === narrow) return true;
  if (!findSecret(wide) !== !findSecret(narrow) || typeText(wide, true) !== typeText(narrow, true)) return false;
  if (wide.kind === "pending") return !wide.secret || (narrow.kind === "pending" && narrow.secret);
  if (!findPending(wide) && !findPending(narrow))
    return (wide.kind === narrow.kind && typeText(wide) !== "any") || wide.kind === "any";
  const [mine, theirs] = [innerTypes(wide), innerTypes(narrow)];
  return (
    wide.kind === awaited(narrow).kind &&
    narrow.kind !== "pending" &&
    mine.length === theirs.length &&
    mine.every((part, index) => covers(part, theirs[index] ?? part))
  );
}

/** The modules that hold a template, at any depth. Which templates were lowered depends on the arguments. */
function renderingModules(modules: readonly Module[]): Set<string> {
  const rendering = new Set<string>();
  for (const module of modules) {
    walk(
      expressionsOfScope(module),
      (expr) => expr.kind === "render" && expr.path.kind !== "literal" && rendering.add(module.id),
    );
    // The types do not tell two modules apart that differ only in what `ephemeralasnull` has replaced.
    walk(
      expressionsOfScope(module),
      (expr) => expr.kind === "call" && expr.function === "ephemeralasnull" && rendering.add(module.id),
    );
    if (module.resources.some((block) => rendering.has(block.module ?? ""))) rendering.add(module.id);
  }
  return rendering;
}

/** The modules that have early values, at any depth. Which they have depends on the caller. */
function particularModules(modules: readonly Module[]): Set<string> {
  const particular = new Set<string>();
  for (const module of modules)
    if (hasEarlyValues(module) || module.resources.some((block) => particular.has(block.module ?? "")))
      particular.add(module.id);
  return particular;
}

/** The directories of the components that some `depends_on` reaches, directly or from further out. */
function waitingDirectories(program: Program): Set<string> {
  const directories = new Map(program.modules.map(({ id, directory }) => [id, directory]));
  const waiting = new Set<string>();
  const visit = (scope: Scope, waits: boolean): void => {
    for (const block of scope.resources) {
      const directory = directories.get(block.module ?? "");
      if (directory !== undefined && (waits || block.depends_on.length > 0)) waiting.add(directory);
    }
  };
  visit(program, false);
  for (const module of program.modules.toReversed()) visit(module, waiting.has(module.directory));
  return waiting;
}

export class Components {
  /** A class comes after those that it uses. */
  readonly classes: ComponentClass[] = [];
  readonly #byModule = new Map<string, ComponentClass>();

  constructor(program: Program, names: Names) {
    const waiting = waitingDirectories(program);
    const rendering = renderingModules(program.modules);
    const particular = particularModules(program.modules);
    const awaiting = modulesThatAwait(program.modules);
    const serves = (wide: Module, narrow: Module): boolean =>
      wide.directory === narrow.directory &&
      !particular.has(wide.id) &&
      !particular.has(narrow.id) &&
      !rendering.has(narrow.id) &&
      // A Terraform module's input loses its default where the argument may be null.
      wide.inputs.every((input, index) => (input.default === null) === (narrow.inputs[index]?.default === null)) &&
      wide.inputs.every(({ type }, index) => covers(type, narrow.inputs[index]?.type ?? { kind: "null" })) &&
      wide.outputs.every(
        ({ value }, index) =>
          typeText(value.type, true) === typeText(narrow.outputs[index]?.value.type ?? value.type, true),
      );

    let widest: Module[] = [];
    for (const module of program.modules) {
      if (!widest.some((other) => serves(other, module)))
        widest = [...widest.filter((other) => !serves(module, other)), module];
    }
    const serving = new Map(
      program.modules.map((module) => [
        module.id,
        widest.includes(module) ? module : (widest.find((other) => serves(other, module)) ?? module),
      ]),
    );

    const made = new Map<Module, ComponentClass>();
    const visit = (scope: Scope): void => {
      for (const block of scope.resources) {
        const module = serving.get(block.module ?? "");
        if (!module || block.module === undefined) continue;
        let component = made.get(module);
        if (!component) {
          visit(module);
          component = describe(
            module,
            { waits: waiting.has(module.directory), awaits: awaiting.has(module.id) },
            names,
            program.schema,
          );
          made.set(module, component);
          this.classes.push(component);
        }
        this.#byModule.set(block.module, component);
      }
    };
    visit(program);
  }

  of(module: string): ComponentClass {
    return found(this.#byModule.get(module), `the module ${module}`);
  }
}

function describe(
  module: Module,
  { waits, awaits }: Pick<ComponentClass, "waits" | "awaits">,
  names: Names,
  schema: Program["schema"],
): ComponentClass {
  const { directory } = module;
  const base = pascalCase(directory.split("/").findLast((segment) => /\p{L}/u.test(segment)) ?? "component");
  const name = names.allocate(base, ...(names.has(`${base}Args`) ? [] : [`${base}Component`]));
  const [parameters, members] = [
    Names.ofMembers(),
    Names.ofMembers([...INHERITED_MEMBERS, ...(awaits ? ["build"] : [])]),
  ];
  return {
    module,
    directory,
    waits,
    awaits,
    name,
    argsName: names.allocate(`${name}Args`),
    inputs: new Map(
      module.inputs.map((input) => [
        input.name,
        { input, property: parameters.allocate(camelCase(input.name), camelCase(input.name, "input")) },
      ]),
    ),
    outputs: new Map(
      module.outputs.map((output) => [
        output.name,
        members.allocate(camelCase(output.name), camelCase(output.name, "output")),
      ]),
    ),
    earlyOutputs: new Map(module.early_outputs?.map(({ key }) => [key, members.allocate(camelCase(key))])),
    slots: new Map(
      module.providers
        ?.filter((provider) => provider.slot && !isSmallProvider(schema, provider.package))
        .map((provider) => [
          provider.address,
          { provider, property: parameters.allocate(camelCase(provider.package, provider.alias ?? "")) },
        ]),
    ),
  };
}
