// `moved` blocks, as aliases. A URN holds the types of a resource's parents and not their names, and every local
// component has one type: so an instance's former identity is its logical name and how deep it lay.
import {
  type Address,
  formatAddress,
  logicalName,
  parseAddress,
  type Program,
  type Resource,
  type Scope,
} from "@ubx/ir";
import type { FileState } from "../program/file-state.ts";
import { camelCase } from "../typescript/names.ts";
import { constant } from "../typescript/statements.ts";
import {
  array,
  call,
  element,
  type Entry,
  identifier,
  number,
  object,
  string,
  type Syntax,
} from "../typescript/syntax.ts";

interface Moved {
  readonly from: Address;
  readonly to: Address;
}

/** The moves that end at each block, by the directory that declares it and its address there. */
export type Moves = ReadonlyMap<string, readonly Moved[]>;

const blockAddress = (parts: Address): string => formatAddress(parts.map((part) => ({ ...part, key: undefined })));

const keyOf = (directory: string | undefined, address: string): string => JSON.stringify([directory, address]);

export function movesByBlock(program: Program): Moves {
  const modules = new Map(program.modules.map((module) => [module.id, module]));
  const components = new Map<Scope, Map<string, string | undefined>>();
  const moduleOf = (scope: Scope, address: string) => {
    if (!components.has(scope))
      components.set(scope, new Map(scope.resources.map((block) => [block.address, block.module])));
    return modules.get(components.get(scope)?.get(address) ?? "");
  };

  const moves = new Map<string, Moved[]>();
  for (const move of program.moves) {
    const [from, to] = [parseAddress(move.from), parseAddress(move.to)];
    if (!from || !to) throw new Error(`a move from ${move.from} to ${move.to} is not between addresses`);
    if (from.length === to.length && logicalName(from) === logicalName(to)) continue;
    let module: ReturnType<typeof moduleOf>;
    for (const part of to.slice(0, -1)) module = moduleOf(module ?? program, blockAddress([part]));
    const key = keyOf(module?.directory, blockAddress(to.slice(-1)));
    const earlier = moves.get(key);
    if (earlier) earlier.push({ from, to });
    else moves.set(key, [{ from, to }]);
  }
  return moves;
}

function alias({ from, to }: Moved, file: FileState): Syntax {
  const entries: Entry[] = [["name", string(logicalName(from))]];
  const parents = from.slice(0, -1);
  if (from.length !== to.length) {
    const former = () => call(file.use("formerParent"), string(logicalName(parents)), number(parents.length));
    entries.push(["parent", parents.length === 0 ? identifier("pulumi.rootStackResource") : former()]);
  }
  return object(entries);
}

/** The `aliases` of the instance whose logical name is `name`. `directory` is that of the component around it. */
export function emitAliases(
  resource: Resource,
  name: Syntax,
  directory: string | undefined,
  file: FileState,
): Syntax | undefined {
  const moves = file.moves.get(keyOf(directory, resource.address));
  if (!moves) return undefined;
  if (directory === undefined && !resource.for_clause) return array(moves.map((move) => alias(move, file)));

  const byName = new Map<string, Syntax[]>();
  for (const move of moves)
    byName.set(logicalName(move.to), [...(byName.get(logicalName(move.to)) ?? []), alias(move, file)]);
  const table = object(
    [...byName].map(([to, aliases]) => [to, array(aliases)]),
    true,
  );
  const declared = file.declareShared(camelCase(resource.name, "aliases"), (own) =>
    constant(own, table, { type: "Record<string, pulumi.Alias[]>" }),
  );
  return element(identifier(declared), name);
}
