import type { Diagnostic, SourceFile, Span } from "@ubx/diagnostics";
import type {
  Answers,
  Attributes,
  EngineManifest,
  EngineRefusal,
  Evaluation,
  Expr,
  FileRequest,
  Instance,
  Program,
  SchemaField,
  SchemaSource,
  Type,
  Value,
  World,
} from "@ubx/ir";
import type { Block, Expression, ForExpr } from "@ubx/parser";

/** The blocks of a stack or a component, after `extend`. */
export interface Blocks {
  readonly blocks: readonly Block[];
  /** Some text could not be read as blocks, so no name is reported as undeclared. */
  readonly incomplete: boolean;
}

export interface ComponentRequest {
  /** `./dir`, `../dir`, `git::...` or a Terraform module's address, as written. */
  readonly source: string;
  readonly version?: string;
  /** The directory of the stack or component that asks. */
  readonly from: string;
  readonly span: Span;
}

export interface ComponentSource extends Blocks {
  /** One component has one spelling, however it is reached. */
  readonly directory: string;
  /** Of a Terraform module: the variable that each input was, and whether a null given to it stays null. */
  readonly variables?: Readonly<Record<string, { readonly name: string; readonly keepsNull: boolean }>>;
}

/** A folder of policies that many stacks share. It holds only `policy` and `local` blocks. */
export interface PolicyPack extends ComponentSource {
  /** As messages name it. */
  readonly name: string;
}

/** What a plan does to one unit. */
export interface PlannedAction {
  /** In full. The unit's type is read from it, so its block may be gone. */
  readonly address: string;
  readonly action: "create" | "update" | "replace" | "delete" | "import" | "move" | "forget";
  readonly movedFrom?: string;
  /** Its attributes before the change, for a rule's `when`. A `when` that needs them and lacks them counts as true. */
  readonly before?: Attributes;
}

/** The `forbid` rules of a stack's policies. */
export interface ActionRules {
  readonly isEmpty: boolean;
  /** Whether a rule would read the change's `before`. */
  readsBefore(change: PlannedAction): boolean;
  /** A `policy-violation` for each change that a rule forbids. */
  judge(changes: readonly PlannedAction[]): readonly Diagnostic[];
}

/** What another stack offers. */
export interface StackSignature {
  readonly project: string;
  /** Absent where its source is not at hand or does not compile: then any output passes, as `any`. */
  readonly outputs?: ReadonlyMap<string, { readonly type: Type; readonly secret: boolean }>;
}

export interface RemoteRequest {
  /** Present if the block names a backend. It has no `url` where that depends on an input that has no value. */
  readonly backend?: { readonly url?: string; readonly span: Span };
  readonly source: string;
  /** Absent where it depends on an input that has no value. */
  readonly environment?: string;
  readonly span: Span;
}

/**
 * All that the checker knows of the world. Paths and directories are relative to the stack's directory, with `/`.
 * A method that cannot answer reports why by itself, and gives `undefined`.
 */
export interface Host {
  readonly schemas: SchemaSource;
  /** The file that a span names. */
  source(path: string): SourceFile | undefined;
  component(request: ComponentRequest): ComponentSource | undefined;
  /** The `result` of a `FileResult`. It throws an `EvaluationError`, which `try` may catch, if there is none. */
  file(request: FileRequest): Value;
  /** A template file, parsed. It throws an `EvaluationError` if it cannot be read. */
  template(directory: string, path: string): Expression | undefined;
  /** The labels of the workspace's other stacks. */
  readonly siblings: readonly string[];
  sibling(label: string, span: Span): StackSignature;
  /** `sharesBackend`: the backend that it names is this stack's own. */
  remote(request: RemoteRequest): (StackSignature & { readonly sharesBackend?: boolean }) | undefined;
}

/** A value for an input, from outside the source. */
export interface GivenInput {
  readonly name: string;
  /** For messages: `--input`, `UBX_INPUT_size`, `envs/prod/inputs.yaml`. */
  readonly origin: string;
  readonly span?: Span;
  /** It may be meant for another stack, so an undeclared name is no mistake. */
  readonly shared?: boolean;
  /** Reads it as the declared type asks: `007` is text for a `string`. The checker converts and checks the result. It may throw an `EvaluationError`. */
  read(type: Type): Value;
}

export interface CheckRequest extends Blocks {
  readonly project: string;
  readonly environment: string;
  readonly engine: string;
  /** What the engine can do. */
  readonly manifest?: EngineManifest;
  readonly backend: string;
  /** An `ObjectExpr` made from `ubx.yaml`. */
  readonly defaultTags?: Expression;
  readonly policyPacks?: readonly PolicyPack[];
  /** Of several for one name, the first counts. */
  readonly inputs: readonly GivenInput[];
  /** Whether a required input without a value is `missing-input`. Otherwise it is only unknown. */
  readonly requireInputs: boolean;
  /** What has been found out for a plan. Without it, what is known only at plan is unknown. */
  readonly answers?: Answers;
  /** A file of inputs could not be read. It may hold any input's value, so none is known. */
  readonly inputsAreLost?: boolean;
  /** @deprecated It has no effect: `check` always checks the whole stack. `checkEdit` checks a part. */
  readonly focus?: Span;
}

export interface CheckedExpression {
  /** Absent if there are errors. */
  readonly expr?: Expr;
  readonly diagnostics: readonly Diagnostic[];
}

/** A loop around an expression: a block's own, a `dynamic` block, or a `for` of either kind. */
export type LoopHead =
  | { readonly kind: "count" }
  | { readonly kind: "for_each"; readonly collection: Expression }
  | { readonly kind: "dynamic"; readonly iterator: string; readonly collection: Expression }
  | ({ readonly kind: "for" } & Pick<ForExpr, "keyVariable" | "valueVariable" | "collection">);

/** What may follow a value and a dot. */
export interface Member {
  readonly name: string;
  readonly type: Type;
  /** Where a provider's schema declares it. */
  readonly field?: SchemaField;
}

export interface Timing {
  readonly moment: "compile" | "plan" | "apply";
  /** Why a lookup has to wait. */
  readonly reasons: readonly string[];
}

/** The stack's names, for an editor. It answers about text that was never checked, and reports nothing. */
export interface ScopeView {
  readonly schemas: SchemaSource;
  /** After `extend`, by canonical address: `input.size`, `unit.aws_ec2_vpc.main`, `provider.aws.east`. */
  readonly declarations: ReadonlyMap<string, Block>;
  /** The labels of the workspace's other stacks. */
  readonly siblings: readonly string[];
  /** `loops` stand around the expression, the outermost first. One with a mistake is `any`. */
  typeOf(expression: Expression, loops?: readonly LoopHead[]): Type;
  /** The type that was found for an expression of the source, or for a reference up to one of its steps, in components too. */
  typeAt(span: Span): Type | undefined;
  membersOf(type: Type): readonly Member[];
  /** When the value is known to `when`, `count` and `for_each`. */
  timingOf(expression: Expression, loops?: readonly LoopHead[]): Timing;
}

/** A checked stack's values, with the places where they were written. Rules that run after the checker read this. */
export interface Inspection {
  readonly program: Program;
  /** Unlike that of a `CheckResult`, it holds the secret inputs that are at hand. */
  readonly evaluation: Evaluation;
  readonly schemas: SchemaSource;
  /** Whether all the stack's blocks were checked, and none has an error. */
  readonly isWhole: boolean;
  /** Whether an error lies within an instance's own block. */
  isFlawed(instance: Instance): boolean;
  /** Absent for an expression that the checker made up. */
  spanOf(expr: Expr): Span | undefined;
  blockOf(instance: Instance): Block | undefined;
  /** Where an input of the stack is given its value in a file, or else where it is declared. */
  inputSpan(name: string): Span | undefined;
  textAt(span: Span): string;
}

export interface CheckResult {
  /** Whole only if no diagnostic is an error. */
  readonly program: Program;
  readonly diagnostics: readonly Diagnostic[];
  /** @deprecated It is never set. See `EditCheck`. */
  readonly judged?: readonly Span[];
  /** The values given for sensitive and ephemeral inputs, which the program does not hold. */
  readonly secretInputs: ReadonlyMap<string, Value>;
  /** With everything Pending unknown. */
  readonly evaluation: Evaluation;
  /** What other stacks may read. */
  readonly signature: Required<StackSignature>;
  /** Give this to `evaluate` with the program, for expressions that read files of their own. */
  readonly world: World;
  /** Checks one more expression in the stack's scope. There `output.NAME` is that output's value. */
  checkExpression(expression: Expression): CheckedExpression;
  /** Finds the place in the source of something that the engine refuses. */
  diagnose(refusal: EngineRefusal): Diagnostic;
  /** Judges the instances of another evaluation of the program, such as one that knows a plan's values. */
  judgePolicies(evaluation: Evaluation): readonly Diagnostic[];
  readonly actionRules: ActionRules;
  readonly view: ScopeView;
  readonly inspection: Inspection;
}

/** The result of checking only what an edit can affect. It has no program, because a part of one must never be deployed. */
export interface EditCheck {
  /** The edited blocks, then those that read them. */
  readonly judged: readonly Span[];
  /** Those outside `judged` mean nothing. */
  readonly diagnostics: readonly Diagnostic[];
  readonly inspection: Inspection;
  /** All of the stack's, as in `ScopeView`. */
  readonly declarations: ReadonlyMap<string, Block>;
}
