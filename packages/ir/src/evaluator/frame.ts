import { condition, text } from "@ubx/stdlib";
import type { Expr, Input, Local, Resource, Scope } from "../model.ts";
import { unknownOf, type EvaluationContext, type Frame, type Run } from "./context.ts";
import { evaluateExpr } from "./expression.ts";
import { using } from "./props.ts";
import type { Instance } from "./results.ts";
import { Unknown, type PartialValue } from "./unknown.ts";

interface Index {
  readonly locals: ReadonlyMap<string, Local>;
  readonly resources: ReadonlyMap<string, Resource>;
}

const indexes = new WeakMap<Scope, Index>();

function indexOf(scope: Scope): Index {
  let index = indexes.get(scope);
  if (!index) {
    const locals = new Map(scope.locals.map((local) => [local.name, local]));
    indexes.set(
      scope,
      (index = { locals, resources: new Map(scope.resources.map((resource) => [resource.address, resource])) }),
    );
  }
  return index;
}

/** The values of a stack, or of one instance of a component, as they become known. */
export class ScopeFrame implements Frame {
  readonly scope: Scope;
  readonly owner: Instance | undefined;
  readonly context: EvaluationContext;
  readonly blocks = new Map<string, PartialValue>();
  readonly #inputs: Map<string, PartialValue>;
  readonly #locals = new Map<string, PartialValue>();

  constructor(run: Run, scope: Scope, owner: Instance | undefined, valueOf: (input: Input) => PartialValue) {
    this.scope = scope;
    this.owner = owner;
    this.context = { run, frame: this, onFailure: "report", address: owner?.address };
    this.#inputs = new Map(scope.inputs.map((input) => [input.name, valueOf(input)]));
  }

  input(name: string): PartialValue | undefined {
    return this.#inputs.get(name);
  }

  /** Locals are asked for in dependency order, so this recurses only for the few that a validation reads. */
  local(name: string): PartialValue | undefined {
    const local = this.#locals.has(name) ? undefined : indexOf(this.scope).locals.get(name);
    if (local) this.#locals.set(name, evaluateExpr(local.value, this.context));
    return this.#locals.get(name);
  }

  block(address: string): PartialValue | undefined {
    return this.blocks.get(address);
  }

  resource(address: string): Resource | undefined {
    return indexOf(this.scope).resources.get(address);
  }

  /** An input that fails is unknown from then on, so that its value causes no second failure. */
  validateInputs(): void {
    for (const input of this.scope.inputs) {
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
  }
}
