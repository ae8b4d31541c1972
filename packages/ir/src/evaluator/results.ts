import type { Value } from "@ubx/stdlib";
import type { Address } from "../address.ts";
import type { Expr, ExprOf, FileRequest, Input, Provider, Resource } from "../model.ts";
import type { PartialValue } from "./unknown.ts";

export type Attributes = Readonly<Record<string, PartialValue>>;

/** What the evaluator cannot compute. Where a method is absent or gives `undefined`, the value is unknown. */
export interface World {
  /** The value of a secret input of the stack. Other inputs carry theirs. */
  secretInput?(input: Input): PartialValue | undefined;
  secret?(backend: string, path: string, field: string | undefined): Value | undefined;
  stackOutput?(stack: string, name: string): Value | undefined;
  /** Gives the result of `timestamp`, `uuid` or `bcrypt`, which `compute` makes anew each time. */
  impure?(compute: () => Value): Value | undefined;
  /** Reads what the program's `files` lack. It throws an `EvaluationError` if it cannot. */
  file?(request: FileRequest): Value;
  /** Lowers a template that `render.templates` lacks. It throws an `EvaluationError` if it cannot. */
  template?(render: ExprOf<"render">, path: string): Expr;
  /**
   * For an engine that translates what cannot be computed yet. It gives what stands in for the result, usually its own
   * kind of `Unknown`, which the evaluator then carries unopened through locals, loops and components.
   */
  defer?(deferral: Deferral): PartialValue;
  /** Told at once of a precondition or postcondition that is false. An engine throws here, so that nothing more is made. */
  conditionFailed?(failure: Failure): void;
}

/** An expression whose result is unknown; or a conversion, or a read of a whole instance, with parts that are. */
export interface Deferral {
  readonly expr: Expr;
  /** What the evaluator would go on with. Its unknown parts are not converted. */
  readonly partial: PartialValue;
  /** The instance that was being evaluated, or the component that holds the expression. */
  readonly address: string | undefined;
  /** Evaluates a part of `expr` where it stands, with more variables. It throws an `EvaluationError` if that fails. */
  valueOf(expr: Expr, variables?: Attributes): PartialValue;
}

/** One unit, lookup or component, with its loop expanded and its props evaluated. */
export interface Instance {
  /** In full: `component.net["eu"].unit.aws_ec2_subnet.private[0]`. */
  readonly address: string;
  readonly path: Address;
  /** The name in state. */
  readonly logicalName: string;
  readonly resource: Resource;
  readonly parent: Instance | undefined;
  /** In ubx spelling. What is null is left out. */
  readonly props: Attributes;
  /** Its own settings over those of the components around it. */
  readonly lifecycle: {
    readonly prevent_destroy?: boolean;
    readonly retain_on_delete?: boolean;
    readonly create_before_destroy?: boolean;
  };
  readonly timeouts: { readonly create?: string; readonly update?: string; readonly delete?: string };
  readonly importId: string | undefined;
  /** The provider blocks that serve it: at most one for a unit or a lookup. */
  readonly providers: readonly ConfiguredProvider[];
}

export interface ConfiguredProvider {
  readonly provider: Provider;
  /** In full: `provider.aws`, `component.site.provider.aws.in["eu-west-1"]`. */
  readonly address: string;
  readonly props: Attributes;
}

export interface Failure {
  /** `unknown-field` is only a warning: the field was left out. */
  readonly kind: "evaluation" | "limit" | "validation" | "duplicate" | "unknown-field" | "condition" | "too-late";
  /** It never holds a secret. */
  readonly message: string;
  readonly expr: Expr;
  /** The instance that was being evaluated, or the component that holds the expression. */
  readonly address?: string;
  /** For `validation`. */
  readonly input?: Input;
}

export interface Evaluation {
  /** In dependency order; a component precedes what it holds. */
  readonly instances: readonly Instance[];
  /** The full addresses of blocks whose `when`, `count` or `for_each` is not known, so whose instances are missing. */
  readonly unexpanded: readonly string[];
  /** An output whose `when` is false is absent. */
  readonly outputs: ReadonlyMap<string, PartialValue>;
  /** What failed is unknown from there on, so one mistake gives one failure. */
  readonly failures: readonly Failure[];
  /** The values of the `revealed` locals that could be computed from the secret inputs, for the program's `answers`. */
  readonly revealed: Readonly<Record<string, Value>>;
  /** Evaluates one more expression in the stack's scope. It throws an `EvaluationError` if that fails. */
  valueOf(expr: Expr, options?: ValueOptions): PartialValue;
}

export interface ValueOptions {
  readonly variables?: Attributes;
  /** Evaluates it as a part of this instance's block: in its component, and in its turn of the loop. */
  readonly within?: Instance;
  /** As in a policy: a missing key, and a path through null, are null. */
  readonly nullSafe?: boolean;
}
