// Inside a Pending expression, a loop variable may hold a call such as `uuid()`. Each copy of its code would give another
// value, and it cannot be a local, because it may stand in a branch or a loop. So it is bound where it was made.
import type { Expr } from "@ubx/plugin-sdk";
import { tuple } from "./syntax.ts";
import type { Postponed, Term } from "./term.ts";

/** One try at writing an expression. */
interface Scope {
  /** How many Pending loops stand around it. */
  readonly loops: number;
  /** The expressions whose values an earlier try has read twice. */
  readonly bound: ReadonlySet<Expr>;
  readonly repeated: Set<Expr>;
  /** Each may read those before it. */
  readonly bindings: (readonly [name: string, code: string])[];
}

export class ImpureValues {
  readonly #values = new WeakMap<Postponed, { readonly scope: Scope; readonly expr: Expr; term?: Term }>();
  #scope: Scope | undefined;
  #names = 0;
  #loops = 0;

  /** What the body of a Pending loop reads is computed for each element. */
  inLoop(write: () => string): string {
    this.#loops++;
    try {
      return write();
    } finally {
      this.#loops--;
    }
  }

  add(value: Postponed, expr: Expr): void {
    if (this.#scope) this.#values.set(value, { scope: this.#scope, expr });
  }

  read(value: Postponed, translate: () => Term): Term {
    const entry = this.#values.get(value);
    if (!entry) return translate();
    const { scope, expr } = entry;
    if ((entry.term || this.#loops > scope.loops) && !scope.bound.has(expr)) scope.repeated.add(expr);
    if (entry.term) return entry.term;
    const term = translate();
    if (!scope.bound.has(expr)) return (entry.term = term);
    const name = `once${this.#names++}`;
    scope.bindings.push([name, term.code]);
    return (entry.term = { ...term, code: name });
  }

  /** `write` makes values and reads them. Only its end shows which are read twice, and then it is run again. */
  within(write: () => Term, bound: ReadonlySet<Expr> = new Set()): Term {
    const outer = this.#scope;
    const scope: Scope = (this.#scope = { loops: this.#loops, bound, repeated: new Set(), bindings: [] });
    let term: Term;
    try {
      term = write();
    } finally {
      this.#scope = outer;
    }
    if (scope.repeated.size > 0) return this.within(write, new Set([...bound, ...scope.repeated]));
    const code = scope.bindings.reduceRight(
      (body, [name, value]) => `[for ${name} in ${tuple([value])} : ${body}][0]`,
      term.code,
    );
    return { ...term, code };
  }
}
