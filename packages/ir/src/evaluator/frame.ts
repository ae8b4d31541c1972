import { condition, text, type Value } from "@ubx/stdlib";
import type { Expr, Input, Local, Output, Resource, Scope } from "../model.ts";
import { awaited } from "../type-queries.ts";
import { unknownOf, type EvaluationContext, type Frame, type Run } from "./context.ts";
import { evaluateExpr } from "./expression.ts";
import { ownValue } from "./own-value.ts";
import { using } from "./props.ts";
import type { ConfiguredProvider, Instance } from "./results.ts";
import { containsUnknown, Unknown, type PartialValue } from "./unknown.ts";

interface Index {
  readonly inputs: ReadonlyMap<string, Input>;
  readonly locals: ReadonlyMap<string, Local>;
  readonly resources: ReadonlyMap<string, Resource>;
}

const indexes = new WeakMap<Scope, Index>();

function indexOf(scope: Scope): Index {
  let index = indexes.get(scope);
  if (!index) {
    index = {
      inputs: new Map(scope.inputs.map((input) => [input.name, input])),
      locals: new Map(scope.locals.map((local) => [local.name, local])),
      resources: new Map(scope.resources.map((resource) => [resource.address, resource])),
    };
    indexes.set(scope, index);
  }
  return index;
}

/** The values of a stack, or of one instance of a component, as they become known. */
export class ScopeFrame implements Frame {
  readonly scope: Scope;
  readonly owner: Instance | undefined;
  readonly context: EvaluationContext;
  readonly blocks = new Map<string, PartialValue>();
  /** Each provider block's instances, by key. Those of a block without `for_each` have the key `undefined`. */
  readonly providers = new Map<string, ReadonlyMap<string | undefined, ConfiguredProvider>>();
  /** An output whose `when` is false is absent. */
  readonly outputs = new Map<string, PartialValue>();
  /** By full address. */
  readonly revealed = new Map<string, Value>();
  readonly #valueOf: (input: Input) => PartialValue;
  readonly #inputs = new Map<string, PartialValue>();
  readonly #locals = new Map<string, PartialValue>();

  constructor(run: Run, scope: Scope, owner: Instance | undefined, valueOf: (input: Input) => PartialValue) {
    this.scope = scope;
    this.owner = owner;
    this.context = { run, frame: this, onFailure: "report", address: owner?.address };
    this.#valueOf = valueOf;
  }

  /** The full address of something that the scope declares. */
  addressOf(own: string): string {
    return this.owner ? `${this.owner.address}.${own}` : own;
  }

  input(name: string): PartialValue | undefined {
    const input = this.#inputs.has(name) ? undefined : indexOf(this.scope).inputs.get(name);
    if (input) this.#inputs.set(name, this.#valueOf(input));
    return this.#inputs.get(name);
  }

  /** Locals are asked for in dependency order, so this recurses only for the few that a validation reads. */
  local(name: string): PartialValue | undefined {
    const local = this.#locals.has(name) ? undefined : indexOf(this.scope).locals.get(name);
    if (local) this.#locals.set(name, local.revealed ? this.#reveal(local) : evaluateExpr(local.value, this.context));
    return this.#locals.get(name);
  }

  #reveal({ name, value: expr }: Local): PartialValue {
    const address = this.addressOf(`local.${name}`);
    const answer = ownValue(this.context.run.answers?.revealed, address);
    if (answer !== undefined) return answer;
    const value = evaluateExpr(expr, this.context);
    if (!containsUnknown(value)) this.revealed.set(address, value as Value);
    return new Unknown(awaited(expr.type));
  }

  block(address: string): PartialValue | undefined {
    return this.blocks.get(address);
  }

  resource(address: string): Resource | undefined {
    return indexOf(this.scope).resources.get(address);
  }

  /** An input that fails is unknown from then on, so that its value causes no second failure. */
  validate(input: Input): void {
    this.input(input.name);
    const failed = input.validations.filter(
      (validation) => using(validation.condition, this.context, condition) === false,
    );
    for (const validation of failed) {
      const said = using(validation.message, this.context, text);
      const message = said instanceof Unknown ? "it fails its validation" : said;
      const expr: Expr =
        this.owner?.resource.props.find(({ key }) => key === input.name)?.value ?? validation.condition;
      this.context.run.fail({ kind: "validation", message, expr, input, address: this.owner?.address });
    }
    if (failed.length > 0) this.#inputs.set(input.name, unknownOf(input));
  }

  evaluateOutput({ name, when, value }: Output): void {
    const wanted = when ? using(when, this.context, condition) : true;
    if (wanted !== false)
      this.outputs.set(name, wanted instanceof Unknown ? unknownOf(value) : evaluateExpr(value, this.context));
  }
}
