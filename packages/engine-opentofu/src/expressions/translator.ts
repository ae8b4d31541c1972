import {
  containsUnknown,
  holdsImpureCall,
  instanceOf,
  isList,
  mayBeNull,
  Unknown,
  type Attributes,
  type Deferral,
  type Expr,
  type Instance,
  type PartialValue,
  type Type,
  type Value,
} from "@ubx/plugin-sdk";
import { Refusal } from "../refusal.ts";
import { convertUnknowns } from "./conversion.ts";
import { translateExpression } from "./expression.ts";
import type { Home } from "./homes.ts";
import { ImpureValues } from "./impure-values.ts";
import { embed, failure, number, object, quote, tuple, withVariable } from "./syntax.ts";
import { ANY, asValue, BOOL, INT, NUMBER, Postponed, STRING, type ObjectLookup, type Term } from "./term.ts";

/** The code for whatever an expression reads from beyond itself. */
export interface Outside {
  read(instance: Instance, attribute: string | undefined): Term;
  secret(backend: string, path: string, field: string | undefined, call: Deferral): string;
  pendingSecret(backend: string, path: Term, field: Term | undefined, call: Deferral): string;
  stackOutput(stack: string, name: string, type: Type): string;
}

/** Lets the evaluator compute all that it can, and writes OpenTofu code for the rest. */
export class Translator {
  readonly objects: ObjectLookup;
  readonly outside: Outside;
  /** The `locals` of the configuration. */
  readonly locals: Record<string, string> = {};
  /** Whether a value with a secret field has been given to a function or a conversion, whose type then tells nothing of it. */
  hasHiddenSecrets = false;
  /** Whether some code calls a function of the built-in provider. */
  callsBuiltInProvider = false;
  /** What the evaluator's own walk gave. It stands under no Pending condition and in no Pending loop. */
  readonly #shareable = new WeakSet<Postponed>();
  readonly #names = new Map<Postponed, string>();
  readonly #homes = new WeakMap<Postponed, Home>();
  /** Each copy of their code would give another value. */
  readonly #impure = new WeakSet<Postponed>();
  readonly #unshared = new ImpureValues();
  readonly #unwritten: Postponed[] = [];
  #depth = 0;

  constructor(objects: ObjectLookup, outside: Outside) {
    this.objects = objects;
    this.outside = outside;
  }

  /** For `World.defer`. */
  defer(deferral: Deferral, home?: Home): PartialValue {
    const { expr, partial } = deferral;
    if (!(partial instanceof Unknown)) {
      if (expr.kind === "convert") return convertUnknowns(partial, expr.to, this);
      if (expr.kind === "read" && this.#isComponent(deferral, expr.instance)) return partial;
    }
    const value = new Postponed(expr.type, () => {
      try {
        return translateExpression(deferral, this);
      } catch (error) {
        if (error instanceof Refusal) error.expr ??= expr;
        throw error;
      }
    });
    if (this.#depth === 0 && expr.kind !== "read") this.#shareable.add(value);
    if (holdsImpureCall(expr)) {
      this.#impure.add(value);
      if (!this.#shareable.has(value)) this.#unshared.add(value, expr);
    }
    if (home !== undefined && this.#shareable.has(value)) this.#homes.set(value, home);
    return value;
  }

  #isComponent(deferral: Deferral, instance: Expr): boolean {
    return instanceOf(deferral.valueOf(instance))?.resource.kind === "component";
  }

  term(value: PartialValue): Term {
    if (value instanceof Unknown) return this.#postponed(value);
    if (typeof value !== "object" || value === null) return scalar(value);
    const known = isKnown(value) ? value : undefined;
    if (isList(value)) {
      const items = value.map((item) => this.term(item));
      const type: Type = { kind: "tuple", elements: items.map((item) => item.type) };
      return { code: tuple(items.map(({ code }) => code)), type, known };
    }
    const fields = Object.entries(value).map(([name, item]) => ({ name, ...this.term(item) }));
    return { code: object(fields.map(({ name, code }) => [name, code])), type: { kind: "object", fields }, known };
  }

  /** A part that fails may lie in a branch that is never taken, so it becomes code that fails. */
  valueOf(deferral: Deferral, expr: Expr, variables?: Attributes): PartialValue {
    try {
      return deferral.valueOf(expr, variables);
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "EvaluationError") throw error;
      return asValue({ code: failure(error.message), type: ANY });
    }
  }

  part(deferral: Deferral, expr: Expr, variables?: Attributes): Term {
    return this.#unshared.within(() => this.term(this.valueOf(deferral, expr, variables)));
  }

  /** Gives `write` the variable of a loop over a Pending collection. */
  inLoop(write: (name: string) => string): string {
    return this.#unshared.inLoop(() => withVariable(write));
  }

  /** Gives a name to code that is needed in several places. */
  local(code: string): string {
    const name = `part_${Object.keys(this.locals).length}`;
    this.locals[name] = embed(code);
    return `local.${name}`;
  }

  /** Does `work`, and writes the locals that its terms have named. It gives their names and homes, and all that was refused. */
  attempt(work: () => void): {
    readonly locals: readonly (readonly [name: string, home: Home | undefined])[];
    readonly refusals: readonly Refusal[];
  } {
    const refusals: Refusal[] = [];
    const guarded = (step: () => void): void => {
      try {
        step();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error);
      }
    };
    guarded(work);
    const written = new Map<Postponed, string>();
    for (let next; (next = this.#unwritten.pop());) {
      const [value, name] = [next, this.#names.get(next) ?? ""];
      written.set(value, name);
      guarded(() => (this.locals[name] = embed(this.#translate(value).code)));
    }
    // The next block that needs one of these must find out for itself whether it can be written.
    if (refusals.length > 0) for (const value of written.keys()) this.#names.delete(value);
    return { locals: [...written].map(([value, name]) => [name, this.#homes.get(value)]), refusals };
  }

  /** Refuses a value that is set. One that may be null is translated first, to see whether an unset input decides that. */
  refuse(value: PartialValue, refusal: Refusal): never {
    if (value instanceof Unknown && mayBeNull(value.type)) this.term(value);
    throw refusal;
  }

  /** What one expression takes from another becomes a local, so that a chain of them neither nests nor multiplies. */
  #postponed(value: Unknown): Term {
    if (!(value instanceof Postponed)) throw new Refusal("it needs a value that is not known", { unknown: true });
    const impure = this.#impure.has(value);
    if (impure && !this.#shareable.has(value)) return this.#unshared.read(value, () => this.#translate(value));
    // What has a home is named too, so that an error in it can be traced to that block.
    if ((this.#depth === 0 && !this.#homes.has(value) && !impure) || !this.#shareable.has(value))
      return this.#translate(value);
    let name = this.#names.get(value);
    if (name === undefined) {
      this.#names.set(value, (name = `value_${this.#names.size}`));
      this.#unwritten.push(value);
    }
    return { code: `local.${name}`, type: value.type };
  }

  #translate(value: Postponed): Term {
    this.#depth++;
    try {
      return this.#unshared.within(value.translate);
    } finally {
      this.#depth--;
    }
  }
}

export const isKnown = (value: PartialValue): value is Value => !containsUnknown(value);

function scalar(known: string | number | boolean | null): Term {
  if (typeof known === "string") return { code: quote(known), type: STRING, known };
  if (typeof known === "number") return { code: number(known), type: Number.isInteger(known) ? INT : NUMBER, known };
  return { code: String(known), type: known === null ? { kind: "null" } : BOOL, known };
}
