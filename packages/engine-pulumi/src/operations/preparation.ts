// The preparation that a preview and the apply after it have in common.
import path from "node:path";
import { configText } from "@ubx/codegen-pulumi";
import { formatAddress, type Program, type Value } from "@ubx/ir";
import { EngineError, type Change, type DeployOptions, type StackOutput } from "@ubx/plugin-sdk/engine";
import { wordingAroundSecrets } from "@ubx/plugin-sdk/rules";
import { ts } from "ts-morph";
import { shapesOf, type Shapes } from "../changes/shapes.ts";
import {
  declarationKey,
  type Declaration,
  type InlineProgram,
  type Operation,
  type Thrown,
} from "../child/protocol.ts";
import type { Compiled } from "../project/artifact.ts";
import { projectDirectory } from "../project/layout.ts";
import { isSpecial, type Properties } from "../properties.ts";
import type { Run } from "../run/operation.ts";
import type { PulumiRun } from "../run/session.ts";
import { AddressBook, sourceUri } from "../state/addresses.ts";
import { resourcesOf, ROOT_TYPE, type Deployment, type StateResource } from "../state/deployment.ts";
import { covered, forget, retain } from "../state/edits.ts";
import { formatUrn, parseUrn } from "../state/urn.ts";
import { blame } from "./blame.ts";
import { addressFrom, asTargets, Declarations, nothingAt, type Declared } from "./declarations.ts";
import { detachStale } from "./stale-dependencies.ts";

export interface Preparation {
  readonly declarations: Declarations;
  /** Without what `removed` blocks forget, and with each `retain_on_delete` that is new. */
  readonly state: Deployment | undefined;
  /** Whether `state` differs from what is stored. */
  readonly isEdited: boolean;
  readonly forgotten: readonly Change[];
  /** The resources that have lost a dependency in `state`, as they were. */
  readonly detached: readonly StateResource[];
  /** The outputs of other stacks that the program gets as configuration, once they have been read. */
  readonly givenOutputs?: ReadonlyMap<string, readonly StackOutput[]>;
  readonly book: AddressBook;
  readonly shapes: Shapes;
  readonly operation: Omit<Operation, "verb"> & { readonly program: InlineProgram } & Pick<
      Run,
      "blame" | "secretInputs" | "wording"
    >;
}

const compilerOptions: ts.CompilerOptions = {
  module: ts.ModuleKind.CommonJS,
  target: ts.ScriptTarget.ES2022,
  inlineSourceMap: true,
  // A resource's fields are set by the constructor of its base class, and defining them would unset them.
  useDefineForClassFields: false,
};

const transpiled = new WeakMap<Compiled, ReadonlyMap<string, string>>();

function modulesOf(compiled: Compiled, directory: string): ReadonlyMap<string, string> {
  const sources = Object.entries({ ...compiled.files, ...(compiled.traced && { "index.ts": compiled.traced }) }).filter(
    ([name]) => name.endsWith(".ts") && !name.endsWith(".d.ts"),
  );
  const modules =
    transpiled.get(compiled) ??
    new Map(
      sources.map(([fileName, text]) => [
        path.join(directory, fileName),
        ts.transpileModule(text, { fileName, compilerOptions }).outputText,
      ]),
    );
  transpiled.set(compiled, modules);
  return modules;
}

/** As the generated program reads them. */
function secretConfig(
  project: string,
  { inputs }: Program,
  values: Readonly<Record<string, Value>>,
): Record<string, string> {
  return Object.fromEntries(
    inputs.flatMap((input) => {
      const value = Object.hasOwn(values, input.name) ? values[input.name] : null;
      return value == null ? [] : [[`${project}:${input.name}`, configText(input, value)]];
    }),
  );
}

/** What the addresses cover in the program with all that it needs, and what they cover in state. */
function targeted(
  addresses: readonly string[],
  declarations: Declarations,
  state: Deployment | undefined,
): { declared: Declared[]; stored: StateResource[] } {
  const parsed = addresses.map(addressFrom);
  for (const address of parsed)
    if (declarations.covered(address).length === 0 && covered(state, [address]).length === 0) throw nothingAt(address);

  const declared = declarations.withDependencies(parsed.flatMap((address) => declarations.covered(address)));
  const chosen = new Set(declared.map(({ instance }) => instance.address));
  const left = declarations.program.moves.find(
    ({ from, to }) => !chosen.has(to) && covered(state, [addressFrom(from)]).length > 0,
  );
  if (left)
    throw new EngineError(
      `${left.from} is still to be moved, and the targets leave it out`,
      `add --target '${left.to}', or apply everything`,
    );
  return { declared, stored: covered(state, parsed) };
}

function toReplace(addresses: readonly string[], declarations: Declarations): Declared[] {
  return addresses.map(addressFrom).flatMap((address) => {
    const units = declarations.covered(address).filter(({ instance }) => instance.resource.kind === "unit");
    if (units.length === 0) throw nothingAt(address);
    return units;
  });
}

/** Pulumi refuses to replace a URN that is not in state, as that of a moved unit is not yet. It takes a pattern for it. */
const asPattern = (urn: string): string => urn.replace(/^urn:/, "ur*:");

function echoesOf(
  state: Deployment | undefined,
  { all, program }: Declarations,
  book: AddressBook,
): InlineProgram["echoes"] {
  const targets = new Map(program.moves.map(({ from, to }) => [from, to]));
  const keys = new Map(all.map(({ instance, key }) => [instance.address, key]));
  return new Map(
    resourcesOf(state).flatMap(({ urn, type, inputs, outputs }): [string, Properties][] => {
      const echoes = Object.entries(outputs ?? {}).filter(
        ([key, value]) => typeof value === "object" && !isSpecial(value) && inputs?.[key] != null,
      );
      if (echoes.length === 0) return [];
      const moved = keys.get(targets.get(formatAddress(book.before(urn))) ?? "");
      return [[moved ?? declarationKey(type, parseUrn(urn).name), Object.fromEntries(echoes)]];
    }),
  );
}

export function prepare(
  session: PulumiRun,
  compiled: Compiled,
  options: DeployOptions,
  stored: Deployment | undefined,
): Preparation {
  const { project, meta } = session;
  const declarations = new Declarations(compiled.program, project);
  const replace = options.replace ?? [];
  const replaced = new Set(toReplace(replace, declarations));
  const scope =
    options.targets.length > 0 ? targeted([...options.targets, ...replace], declarations, stored) : undefined;

  const removed = new Set(declarations.toForget(stored));
  const leaving = scope ? scope.stored.filter((resource) => removed.has(resource)) : [...removed];
  const edited = stored && leaving.length > 0 ? forget(stored, leaving) : undefined;
  const remaining = edited?.state ?? stored;
  const book = new AddressBook(remaining, declarations.addresses);
  const retained = declarations.toRetain(resourcesOf(remaining), book);
  const guarded = remaining && retained.length > 0 ? retain(remaining, retained) : remaining;

  // The stack itself keeps the list from being empty, which to Pulumi means everything. Otherwise it is left out: Pulumi
  // refuses a target with a child that has left the program and is no target.
  const root = formatUrn({ env: meta.env, project, types: [ROOT_TYPE], name: `${project}-${meta.env}` });
  const reached = scope && [...scope.declared, ...scope.stored.filter((resource) => !removed.has(resource))];
  const target = reached && asTargets(reached.length > 0 ? reached.map(({ urn }) => urn) : [root]);
  const stray = target && [...removed].find((resource) => !leaving.includes(resource) && target.includes(resource.urn));
  if (stray)
    throw new EngineError(`${formatAddress(book.before(stray.urn))} must be forgotten first`, "add it to the targets");

  const { state, detached } =
    guarded && target ? detachStale(guarded, target, declarations, book) : { state: guarded, detached: [] };
  const managed = declarations.managed(state, book);
  const declare = (declared: Declared): [string, Declaration] => [
    declared.key,
    {
      sourceUri: sourceUri(session.folder, declared.instance.path),
      managed: managed.has(declared.instance.address),
      // Two files cannot share a path. The provider normally says so, but Pulumi does not ask it on a forced replacement.
      deleteFirst: replaced.has(declared) && /^ubx:(index:|local:(Sensitive)?)File$/.test(declared.token),
    },
  ];
  const directory = projectDirectory(meta.stackDir);
  session.scrubber.learn(options.secretInputs);
  const program = {
    modules: modulesOf(compiled, directory),
    entry: path.join(directory, "index.ts"),
    secretConfig: secretConfig(project, compiled.program, options.secretInputs ?? {}),
    declarations: new Map(declarations.all.map(declare)),
    echoes: echoesOf(state, declarations, book),
    readings: compiled.awaited,
    planTime: compiled.program.answers?.time,
  };
  const isStored = new Set(replaced.size > 0 ? resourcesOf(state).map(({ urn }) => urn) : []);
  const operation = {
    program,
    target,
    replace: asTargets([...replaced].map(({ urn }) => urn)).map((urn) => (isStored.has(urn) ? urn : asPattern(urn))),
    refresh: options.refresh,
    secretInputs: options.secretInputs,
    wording: wordingAroundSecrets(compiled.program),
    blame: (thrown: Thrown) => blame(thrown, declarations),
  };
  return {
    declarations,
    state,
    isEdited: state !== stored,
    forgotten: edited?.changes ?? [],
    detached,
    book,
    shapes: shapesOf(compiled.program, session.setup.schemas),
    operation,
  };
}
