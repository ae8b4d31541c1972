import {
  covers,
  evaluate,
  formatAddress,
  parseAddress,
  type Address,
  type Evaluation,
  type Instance,
  type Program,
} from "@ubx/ir";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { withDependencies } from "@ubx/plugin-sdk/rules";
import { guardsOf, type Guards } from "@ubx/plugin-sdk/storage";
import { ANY_COMPONENT, declarationKey } from "../child/protocol.ts";
import { AddressBook, isManaged } from "../state/addresses.ts";
import { resourcesOf, type Deployment, type StateResource } from "../state/deployment.ts";
import { covered } from "../state/edits.ts";
import { COMPONENT_TYPE, formatUrn, parseUrn } from "../state/urn.ts";

/** One resource that the program will register. */
export interface Declared {
  readonly instance: Instance;
  readonly token: string;
  readonly key: string;
  /** A pattern, for a TypeScript component. */
  readonly urn: string;
}

export function addressFrom(text: string): Address {
  const address = parseAddress(text);
  if (!address)
    throw new EngineError(
      `${text} is not an address`,
      'write it as in a plan: unit.TYPE.NAME, unit.TYPE.NAME["key"], component.NAME',
    );
  return address;
}

export function nothingAt(address: Address): EngineError {
  return new EngineError(
    `${formatAddress(address)} matches nothing`,
    "`ubx state list` and `ubx plan` show the addresses that exist",
  );
}

/** What the addresses cover in state. One that covers nothing is an error. */
export function coveredOrFail(state: Deployment | undefined, addresses: readonly string[]): StateResource[] {
  const parsed = addresses.map(addressFrom);
  for (const address of parsed) if (covered(state, [address]).length === 0) throw nothingAt(address);
  return covered(state, parsed);
}

/** Pulumi reads a `*` in a URN as a pattern, and has no way to quote one. */
export function asTargets(urns: Iterable<string>): string[] {
  const list = [...new Set(urns)];
  const starred = list.map(parseUrn).find(({ name }) => name.includes("*"));
  if (starred)
    throw new EngineError(
      `"${starred.name}" has a * in its name, so Pulumi cannot target it alone`,
      "run without --target and --replace",
    );
  return list;
}

/** A program's instances, under the names that Pulumi knows them by. */
export class Declarations {
  readonly program: Program;
  readonly evaluation: Evaluation;
  readonly all: readonly Declared[];
  /** By `declarationKey`. */
  readonly addresses: ReadonlyMap<string, Address>;
  readonly guards: Guards;

  constructor(program: Program, project: string, guards?: (program: Program, evaluation: Evaluation) => Guards) {
    this.program = program;
    this.evaluation = evaluate(program);
    this.guards = guards?.(program, this.evaluation) ?? guardsOf(program, this.evaluation.instances);
    const tokens = new Map(
      program.schema.types.filter(({ kind }) => kind === "resource").map(({ name, token }) => [name, token]),
    );
    const tokenOf = ({ resource }: Instance): string =>
      resource.npm ? ANY_COMPONENT : (tokens.get(resource.type) ?? COMPONENT_TYPE);
    const typesOf = (instance: Instance | undefined): string[] =>
      instance ? [...typesOf(instance.parent), tokenOf(instance)] : [];
    this.all = this.evaluation.instances
      .filter(({ resource }) => resource.kind !== "data")
      .map((instance) => {
        const token = tokenOf(instance);
        const types = token === ANY_COMPONENT ? ["**"] : typesOf(instance);
        const urn = formatUrn({ env: program.env, project, types, name: instance.logicalName });
        return { instance, token, key: declarationKey(token, instance.logicalName), urn };
      });
    this.addresses = new Map(this.all.map(({ key, instance }) => [key, instance.path]));
  }

  covered(address: Address): Declared[] {
    return this.all.filter(({ instance }) => covers(address, instance.path));
  }

  /** The addresses of the lookups that call this function of a provider, without their own keys. */
  lookupsOf(token: string): string[] {
    const type = this.program.schema.types.find((candidate) => candidate.token === token)?.name;
    const addresses = this.evaluation.instances
      .filter(({ resource }) => resource.kind === "data" && resource.type === type)
      .map(({ parent, resource }) => (parent ? `${parent.address}.${resource.address}` : resource.address));
    return [...new Set(addresses)];
  }

  /** What `removed` blocks cover in state. What is moving out of a removed component is not among it. */
  toForget(state: Deployment | undefined): StateResource[] {
    const { moves, removed } = this.program;
    if (removed.length === 0) return [];
    // Each instance in a local component has a move of its own, so the component's move takes nothing else along.
    const local = new Set(
      this.all.filter(({ token }) => token === COMPONENT_TYPE).map(({ instance }) => instance.address),
    );
    const wholes = moves.filter(({ to }) => !local.has(to)).map(({ from }) => addressFrom(from));
    const moving = new Set(covered(state, wholes));
    const sources = new Set(moves.map(({ from }) => from));
    const book = new AddressBook(state);
    return covered(state, removed.map(addressFrom)).filter(
      (resource) => !moving.has(resource) && !sources.has(formatAddress(book.before(resource.urn))),
    );
  }

  /** What the source retains, and state does not know of yet. */
  toRetain(among: readonly StateResource[], book: AddressBook): StateResource[] {
    return among.filter(
      (resource) =>
        isManaged(resource) &&
        !resource.retainOnDelete &&
        this.guards("retain_on_delete", formatAddress(book.before(resource.urn))),
    );
  }

  /** The addresses of the instances that state already has, under that address or one that moves to it. */
  managed(state: Deployment | undefined, book: AddressBook): Set<string> {
    const urns = new Set(resourcesOf(state).map(({ urn }) => urn));
    const stored = new Set([...urns].map((urn) => formatAddress(book.before(urn))));
    return new Set([
      ...this.all.filter(({ urn }) => urns.has(urn)).map(({ instance }) => instance.address),
      ...this.program.moves.filter(({ from }) => stored.has(from)).map(({ to }) => to),
    ]);
  }

  /** These, the components around them, and all that they need. */
  withDependencies(chosen: readonly Declared[]): Declared[] {
    const needed = withDependencies(
      this.evaluation.instances,
      chosen.map(({ instance }) => instance),
    );
    return this.all.filter(({ instance }) => needed.has(instance));
  }
}
