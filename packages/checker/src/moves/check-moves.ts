import { diagnostic, type Code, type Details, type Span } from "@ubx/diagnostics";
import {
  covers,
  formatAddress,
  logicalName,
  type Address,
  type Evaluation,
  type Instance,
  type Move,
  type Program,
  type Resource,
} from "@ubx/ir";
import type { Scope } from "../context.ts";
import { stateKey } from "../evaluation/instance-checks.ts";
import { withImpliedMove, withKey, withOtherCount } from "./implied-moves.ts";
import { collectStatements, type MoveStatement, type RemoveStatement } from "./statements.ts";
import { blockFinder } from "./written-address.ts";

const keyOf = (address: Address): string | number | undefined => address.at(-1)?.key;

/** With no key on either side, a move takes every instance along. */
const movesWholeBlock = ({ from, to }: MoveStatement): boolean => keyOf(from) === undefined && keyOf(to) === undefined;

/** Follows `moved` and `removed` blocks through the instances that the program will have. */
class MoveChecker {
  readonly #root: Scope;
  readonly #instances: readonly Instance[];
  readonly #live: ReadonlySet<string>;
  /** The blocks that have at least one instance. */
  readonly #populated: ReadonlySet<string>;
  readonly #findBlock: (address: Address) => Resource | undefined;
  readonly #byTarget = new Map<string, MoveStatement>();
  /** One mistake in a block of a component, or of a Flux sync, would otherwise be told many times. */
  readonly #blamed = new Set<Span>();

  constructor(root: Scope, program: Program, instances: readonly Instance[]) {
    this.#root = root;
    this.#instances = instances;
    this.#live = new Set(instances.map(({ address }) => address));
    this.#populated = new Set(instances.map(({ path }) => formatAddress(withKey(path, undefined))));
    this.#findBlock = blockFinder(program);
  }

  #refuse(code: Code, span: Span, message: string, details?: Details): void {
    if (!this.#blamed.has(span)) this.#root.session.report(diagnostic(code, span, message, details));
    this.#blamed.add(span);
  }

  #isStillThere(address: Address, wholeBlock: boolean): boolean {
    const inLiveParent = address.length === 1 || this.#live.has(formatAddress(address.slice(0, -1)));
    return wholeBlock ? inLiveParent && this.#findBlock(address) !== undefined : this.#live.has(formatAddress(address));
  }

  /** `complete` is false where a block with a mistake of its own may be the target. */
  accept(moves: readonly MoveStatement[], complete: boolean): void {
    const bySource = new Map<string, MoveStatement>();
    for (const move of moves) {
      const [from, to] = [formatAddress(move.from), formatAddress(move.to)];
      const [sameTarget, sameSource] = [this.#byTarget.get(to), bySource.get(from)];
      if (this.#isStillThere(move.from, movesWholeBlock(move))) {
        this.#refuse("invalid-move", move.fromSpan, `${from} is still declared, so it cannot have moved`, {
          help: "remove or rename its block, or remove this move",
        });
      } else if (sameTarget) {
        this.#refuse("invalid-move", move.toSpan, `two moves lead to ${to}`, {
          related: [{ span: sameTarget.toSpan, message: "the other is here" }],
          help: "if it was renamed twice, chain the moves",
        });
      } else if (sameSource) {
        this.#refuse("invalid-move", move.fromSpan, `${from} is moved twice`, {
          related: [{ span: sameSource.fromSpan, message: "the other move is here" }],
        });
      } else {
        this.#byTarget.set(to, move);
        bySource.set(from, move);
      }
    }
    if (complete) for (const move of this.#byTarget.values()) this.#checkTarget(move, bySource);
  }

  /** Each move of a circle finds it, and only the first one written says so. */
  #refuseCircle(move: MoveStatement, chain: ReadonlySet<MoveStatement>): void {
    const [first, ...others] = [...this.#byTarget.values()].filter((other) => chain.has(other));
    if (first !== move) return;
    this.#refuse("invalid-move", move.toSpan, "these moves form a cycle", {
      related: others.map(({ toSpan }) => ({ span: toSpan, message: "it goes on here" })),
    });
  }

  #checkTarget(move: MoveStatement, bySource: ReadonlyMap<string, MoveStatement>): void {
    const chain = new Set([move]);
    let { to } = move;
    for (const step of chain) {
      // The next move of a chain may take the instance, its whole block, or a component around it.
      const prefixes = step.to.flatMap((_, index) => [
        step.to.slice(0, index + 1),
        withKey(step.to.slice(0, index + 1), undefined),
      ]);
      const next = prefixes
        .map((prefix) => bySource.get(formatAddress(prefix)))
        .find(
          (other) =>
            other &&
            other !== step &&
            (movesWholeBlock(other) ||
              formatAddress(other.from) === formatAddress(step.to.slice(0, other.from.length))),
        );
      if (next && chain.has(next)) return this.#refuseCircle(move, chain);
      if (next && next.from.length !== step.to.length) return;
      if (next) chain.add(next);
      to = step.to;
    }
    // Only the end of a chain is to blame for leading nowhere.
    if (chain.size > 1) return;
    // A whole block may move on instance by instance.
    if (movesWholeBlock(move) && [...bySource.values()].some((other) => other !== move && covers(to, other.from)))
      return;
    const text = formatAddress(to);
    const missingKey =
      !movesWholeBlock(move) && !this.#live.has(text) && this.#populated.has(formatAddress(withKey(to, undefined)));
    const missingParent = to
      .slice(0, -1)
      .some(
        (_, index) =>
          !this.#live.has(formatAddress(to.slice(0, index + 1))) &&
          this.#populated.has(formatAddress(withKey(to.slice(0, index + 1), undefined))),
      );
    if (!this.#findBlock(to))
      this.#refuse("unknown-reference", move.toSpan, `${text} is not declared, so nothing can move there`);
    else if (missingKey || missingParent)
      this.#refuse("unknown-reference", move.toSpan, `there is no instance ${text}, so nothing can move there`, {
        help: "if the key exists in only one environment, put the move under envs/<env>/",
      });
  }

  /** The addresses that an instance may have in state, each with the move that leads away from it. */
  *#earlierAddresses(
    address: Address,
    used: ReadonlySet<MoveStatement>,
    seen: Set<string>,
  ): Generator<[Address, MoveStatement]> {
    for (let length = address.length; length > 0; length--) {
      const prefix = address.slice(0, length);
      const exact = this.#byTarget.get(formatAddress(prefix));
      const whole =
        keyOf(prefix) === undefined ? undefined : this.#byTarget.get(formatAddress(withKey(prefix, undefined)));
      for (const move of [exact, whole && movesWholeBlock(whole) ? whole : undefined]) {
        if (!move || used.has(move)) continue;
        const earlier = [...(move === exact ? move.from : withKey(move.from, keyOf(prefix))), ...address.slice(length)];
        if (seen.size === seen.add(formatAddress(earlier)).size) continue;
        yield [earlier, move];
        yield* this.#earlierAddresses(earlier, new Set([...used, move]), seen);
      }
    }
  }

  resolve(implied: ReadonlySet<Instance>): Move[] {
    if (this.#byTarget.size + implied.size === 0) return [];
    const managed = this.#instances.filter(({ resource }) => resource.kind !== "data");
    // An engine knows a resource by its address, or by its type, its name and its depth. No two instances may share that.
    const identity = (instance: Instance, address: Address): string =>
      this.#root.session.manifest.logical_names === false
        ? formatAddress(address)
        : `${address.length} ${stateKey(instance, logicalName(address))}`;
    const claims = new Map(managed.map((instance) => [identity(instance, instance.path), instance]));
    const moves: Move[] = [];
    for (const instance of managed) {
      for (const [earlier, move] of this.#earlierAddresses(instance.path, new Set(), new Set([instance.address]))) {
        const rival = claims.get(identity(instance, earlier)) ?? instance;
        claims.set(identity(instance, earlier), rival);
        if (rival === instance) moves.push({ from: formatAddress(earlier), to: instance.address });
        else
          this.#refuse(
            "invalid-move",
            move.fromSpan,
            `${instance.address} and ${rival.address} would both take over "${logicalName(earlier)}" in state`,
            { help: "make one of the changes first, and the other in a later apply" },
          );
      }
    }
    // These come last, so that they take no name in state from an instance or from a written move.
    for (const instance of implied) {
      const earlier = [...this.#earlierAddresses(instance.path, new Set(), new Set([instance.address]))];
      for (const from of [instance.path, ...earlier.map(([address]) => address)].map(withOtherCount)) {
        if (claims.has(identity(instance, from))) continue;
        claims.set(identity(instance, from), instance);
        moves.push({ from: formatAddress(from), to: instance.address });
      }
    }
    return moves;
  }

  checkRemovals(removals: readonly RemoveStatement[], moves: readonly MoveStatement[]): string[] {
    for (const { from, span } of removals) {
      const text = formatAddress(from);
      if (this.#isStillThere(from, keyOf(from) === undefined)) {
        this.#refuse("invalid-move", span, `${text} is still declared, so it cannot be removed`, {
          help: "delete its block; the removed block then keeps the object from being destroyed",
        });
      } else if (
        moves.some(
          (move) =>
            formatAddress(move.from) === text ||
            (movesWholeBlock(move) && covers(move.from, from) && move.from.length === from.length),
        )
      ) {
        this.#refuse("invalid-move", span, `${text} is both moved and removed`);
      }
    }
    // Until a component's move is applied, what is removed from it is in state under the old name.
    const earlier = removals.flatMap(({ from }) => [...this.#earlierAddresses(from, new Set(), new Set())]);
    const movedAway = new Set(moves.map(({ from }) => formatAddress(from)));
    return [
      ...new Set([
        ...removals.map(({ from }) => formatAddress(from)),
        ...earlier.map(([address]) => formatAddress(address)).filter((address) => !movedAway.has(address)),
      ]),
    ];
  }
}

export function checkMoves(
  root: Scope,
  program: Program,
  evaluation: Evaluation,
  complete: boolean,
): Pick<Program, "moves" | "removed"> {
  const { moves, removals } = collectStatements(root, evaluation);
  const implied = withImpliedMove(evaluation.instances, { moves, removals });
  if (moves.length + removals.length + implied.size === 0) return { moves: [], removed: [] };
  const checker = new MoveChecker(root, program, evaluation.instances);
  checker.accept(moves, complete);
  return { moves: checker.resolve(implied), removed: checker.checkRemovals(removals, moves) };
}
