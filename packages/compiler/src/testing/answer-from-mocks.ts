// A test takes what is known only at plan from its mocks.
import { containsUnknown, type Value } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import type { FullCompilation } from "../compile.ts";
import { readMocks } from "./mocks.ts";

/** What `plantimestamp()` gives in every test, so that a test has the same result each day. */
const TIME = "2000-01-01T00:00:00Z";

/** A lookup or a stack whose mock lacks something that a decision reads stays unanswered. */
export function answerFromMocks(first: FullCompilation, written: Expression | undefined): FullCompilation {
  for (let current = first; ;) {
    const { checked, schemas } = current;
    if (!checked?.program.answers || !schemas) return current;
    // The mocks' own mistakes are reported later, when all instances are known.
    const mocks = readMocks({ checked, schemas, evaluation: checked.evaluation, report: () => undefined }, written);
    const asked = current.questions();
    const whole = (names: readonly string[], valueOf: (name: string) => Value | undefined): Record<string, Value>[] => {
      const pairs = names.map((name) => [name, valueOf(name)] as const);
      return pairs.every(([, value]) => value !== undefined)
        ? [Object.fromEntries(pairs) as Record<string, Value>]
        : [];
    };
    const lookups = asked.lookups.flatMap(({ address, attributes }) => {
      const instance = checked.evaluation.instances.find((one) => one.address === address);
      const given = instance ? mocks.attributesOf(instance) : {};
      const known = (name: string): Value | undefined =>
        containsUnknown(given[name] ?? null) ? undefined : (given[name] as Value | undefined);
      return whole(attributes, known).map((answer) => [address, answer] as const);
    });
    const stacks = asked.stacks.flatMap(({ name, outputs }) =>
      whole(outputs, (output) => mocks.stackOutput(name, output)).map((answer) => [name, answer] as const),
    );
    if (lookups.length + stacks.length === 0 && !asked.canReveal && checked.program.answers.time) return current;
    current = current.answered({
      lookups: Object.fromEntries(lookups),
      stacks: Object.fromEntries(stacks),
      time: TIME,
    });
  }
}
