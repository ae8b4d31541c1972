import type { Type } from "@ubx/ir";

/**
 * What one pass of the checker has learnt for the next. Most stacks need one pass. Another follows if a decision reaches
 * into or out of a component, or if components feed each other, until nothing more is learnt.
 */
export class Hints {
  /** Each component block gets a module of its own, because what is known early depends on the caller. */
  readonly hasOwnModules: boolean;
  /** By a component's full address, the types of its outputs, for the blocks that read them before its turn. */
  readonly #outputs: Map<string, ReadonlyMap<string, Type>>;
  /** The components, by full address, whose outputs a decision needs. */
  readonly #inOrder: Set<string>;
  /** By a decision's place, the first mode to try, where the assumptions of an earlier one did not hold. */
  readonly #firstModes: Map<string, number>;
  #hasLearnt = false;

  constructor(earlier?: Hints) {
    this.hasOwnModules = earlier !== undefined;
    this.#outputs = new Map(earlier && earlier.#outputs);
    this.#inOrder = new Set(earlier && earlier.#inOrder);
    this.#firstModes = new Map(earlier && earlier.#firstModes);
  }

  get hasLearnt(): boolean {
    return this.#hasLearnt;
  }

  /** Tells whether this pass has them, and asks for one that does. */
  ownModules(): boolean {
    this.#hasLearnt ||= !this.hasOwnModules;
    return this.hasOwnModules;
  }

  outputsOf(component: string): ReadonlyMap<string, Type> | undefined {
    return this.#outputs.get(component);
  }

  learnOutputs(component: string, outputs: ReadonlyMap<string, Type>): void {
    const text = (types: ReadonlyMap<string, Type> | undefined): string => JSON.stringify([...(types ?? [])]);
    this.#hasLearnt ||= text(outputs) !== text(this.#outputs.get(component));
    this.#outputs.set(component, outputs);
  }

  firstModeOf(decision: string): number {
    return this.#firstModes.get(decision) ?? 0;
  }

  startAtMode(decision: string, mode: number): void {
    this.#firstModes.set(decision, Math.max(mode, this.firstModeOf(decision)));
  }

  isKeptInOrder(component: string): boolean {
    return this.#inOrder.has(component);
  }

  keepInOrder(component: string): void {
    this.#hasLearnt ||= !this.#inOrder.has(component);
    this.#inOrder.add(component);
  }
}
