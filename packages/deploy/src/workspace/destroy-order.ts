/** What is known of the stacks that one stack needs. */
export interface Needs {
  /** From state. Absent if the engine cannot say. */
  readonly deployed: readonly string[] | undefined;
  /** From `depends_on`, and from as much of the source as could be read. */
  readonly written: readonly string[];
  readonly sourceIsSound: boolean;
}

/**
 * For each stack, those that must be destroyed before it. Where state and source together would make a cycle, state
 * wins. If neither says what a stack depends on, it is taken to depend on every other stack that makes no cycle.
 */
export function destroyOrder(stacks: ReadonlyMap<string, Needs>): Map<string, string[]> {
  const dependents = new Map([...stacks.keys()].map((label) => [label, new Set<string>()]));
  const waitsFor = (from: string, to: string): boolean => {
    const reached = new Set([from]);
    for (const label of reached) for (const next of dependents.get(label) ?? []) reached.add(next);
    return reached.has(to);
  };
  const add = (consumer: string, producers: Iterable<string>): void => {
    for (const producer of producers) if (!waitsFor(consumer, producer)) dependents.get(producer)?.add(consumer);
  };

  for (const [label, { deployed }] of stacks) add(label, deployed ?? []);
  for (const [label, { written }] of stacks) add(label, written);
  for (const [label, { deployed, sourceIsSound }] of stacks) if (!deployed && !sourceIsSound) add(label, stacks.keys());
  return new Map([...dependents].map(([label, before]) => [label, [...before]]));
}
