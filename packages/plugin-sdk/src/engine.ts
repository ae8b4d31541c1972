// What ubx asks of an engine. Requests, results and events are plain data, so they cross gRPC as they are.
import type { Program, Value } from "@ubx/ir";

/** Turns a program into real resources. A method that returns has succeeded; one that fails throws an `EngineError`. */
export interface Engine {
  /** Writes what `apply` will run. It changes no resource and no state, and needs no network. */
  compile(request: CompileRequest, call: Call): Promise<Artifact>;
  /** Says what `apply` would change, and changes nothing. It throws whatever refusal it can foresee. */
  plan(request: PlanRequest, call: Call): Promise<Plan>;
  apply(request: ApplyRequest, call: Call): Promise<Applied>;
  destroy(request: DestroyRequest, call: Call): Promise<void>;
  /**
   * Finds out what decides which instances exist. ubx calls it before `plan`, again while answers lead to more questions,
   * and only for a program that needs it. Without it, such a program is refused. It changes nothing.
   */
  lookup?(request: LookupRequest, call: Call): Promise<LookupAnswers>;
  /** Reads the existing object that a unit imports, and changes nothing. Without it there is no `ubx import`. */
  readObject?(request: ObjectRequest, call: Call): Promise<FoundObject>;
  /** Without it there is no `output`, `refresh`, `drift` or `state`, and no saved plan. */
  readonly state?: StateService;
}

/** It must work from state alone, because the stack's source may be broken or gone. */
export interface StateService {
  /** Undefined if this environment was never deployed. */
  outputs(request: OutputsRequest, call: Call): Promise<readonly StackOutput[] | undefined>;
  /** What `destroy` would do. It throws whatever refusal it can foresee. */
  planDestroy(request: DestroyRequest, call: Call): Promise<Plan>;
  /** How the real world differs from state: `update` for what changed, `delete` for what is gone. */
  refresh(request: RefreshRequest, call: Call): Promise<readonly Change[]>;
  /** The resources that `targets` cover. */
  list(request: TargetedRequest, call: Call): Promise<readonly StoredResource[]>;
  /** Forgets what `targets` cover. The real objects stay. */
  remove(request: TargetedRequest, call: Call): Promise<StateEdit>;
  move(request: MoveRequest, call: Call): Promise<StateEdit>;
  /** For an engine that replaces an object whose creation failed part of the way: keeps those that `targets` cover. */
  untaint?(request: TargetedRequest, call: Call): Promise<StateEdit>;
  /** The whole state in the engine's own format, with its secrets encrypted. */
  export(request: StackRequest, call: Call): Promise<string>;
  import(request: ImportRequest, call: Call): Promise<StateEdit>;
  /** Takes over a Terraform state, and changes no real object. It alone needs the source, and refuses a state in use. */
  adopt?(request: AdoptRequest, call: Call): Promise<Adoption>;
  /** Frees the locks of runs that have ended, and describes each. It refuses while a holder is known to live. */
  unlock(request: StackRequest, call: Call): Promise<readonly string[]>;
}

/** A failure that is the user's to mend. ubx prints the message and the help, and no stack. Neither holds a secret. */
export class EngineError extends Error {
  override readonly name = "EngineError";
  readonly help: string | undefined;
  /** The whole message again, as a list. ubx prints each entry with its place in the source. */
  readonly faults: readonly Fault[];
  /** The changes that the engine refuses to make. ubx prints them below the message. */
  readonly refused: readonly Change[];
  /** Another run was in the way. With `--lock-timeout`, ubx waits and makes the call again. */
  readonly conflict: "locked" | "state-changed" | undefined;

  constructor(
    message: string,
    help?: string,
    details: Partial<Pick<EngineError, "faults" | "refused" | "conflict">> = {},
  ) {
    super(message);
    this.help = help;
    this.faults = details.faults ?? [];
    this.refused = details.refused ?? [];
    this.conflict = details.conflict;
  }
}

/** One thing that went wrong in a call. */
export interface Fault {
  /** It does not repeat the address, and never holds a secret. */
  readonly message: string;
  /** An instance's address, a provider's, `local.NAME` or `output.NAME`. A component's address may precede the last two. */
  readonly address?: string;
  /** The block's attribute that is at fault, in either spelling. */
  readonly attribute?: string;
}

/** The call ended early because it was interrupted, and nothing else went wrong. */
export class InterruptedError extends EngineError {
  constructor() {
    super("interrupted");
  }
}

/** The side channel of one call. */
export interface Call {
  report(event: ProgressEvent): void;
  /** The first Ctrl-C: start nothing new, let running steps finish, save state, unlock, then throw. */
  readonly interrupt: AbortSignal;
  /** The second: stop at once, and leave no process behind. */
  readonly kill: AbortSignal;
}

/** One environment of one stack. */
export interface StackMeta {
  /** The project's name. */
  readonly stackName: string;
  /** The name is only the directory's, so it changes when the checkout is renamed. */
  readonly stackNameIsDefault?: boolean;
  /** A relative `file://` path starts from `stackDir`. */
  readonly backendUri: string;
  readonly env: string;
  /** Absolute. */
  readonly stackDir: string;
  /** The `secrets_provider` setting. */
  readonly secretsProvider?: string;
  /** The `organization` setting: who owns the stack on an `https://` backend. */
  readonly organization?: string;
  /** What a ubx command needs to choose this stack from the user's directory, quoted for a shell. It is for advice. */
  readonly stackArguments?: string;
  /** The most steps that may run at once. Without it, that is the engine's choice. */
  readonly parallelism?: number;
  /** The user asks for the engine's own log, as `log` events. */
  readonly verbose?: boolean;
}

export interface StackRequest {
  readonly meta: StackMeta;
}

export interface TargetedRequest extends StackRequest {
  /** Canonical addresses; one without a key covers every instance, and a component all that it holds. Empty: all. */
  readonly targets: readonly string[];
}

export interface CompileRequest extends StackRequest {
  readonly program: Program;
}

export interface Artifact {
  /** Opaque to ubx, which hands it to `apply` and `destroy`. A later `compile` must not change what it stands for. */
  readonly artifactUri: string;
}

/** What `plan` and the `apply` that follows it are both given. */
export interface DeployOptions extends TargetedRequest {
  /** Addresses to replace although nothing in them changed. */
  readonly replace?: readonly string[];
  /** Read the real world first. */
  readonly refresh?: boolean;
  /** By input name, converted to the input's type. They go into no file, log or command line. */
  readonly secretInputs?: Readonly<Record<string, Value>>;
}

export interface PlanRequest extends CompileRequest, DeployOptions {
  /** Projects that a workspace will deploy first, and whose outputs are unknown until then. */
  readonly undeployedStacks?: readonly string[];
  /** Outputs of deployed projects, in this environment, that a workspace will change first. They too are unknown. */
  readonly changingOutputs?: readonly { readonly project: string; readonly name: string }[];
  /** Random text. It asks for a `secretsSeal`. */
  readonly sealSalt?: string;
  /** The `secretsSeal` of a saved plan. An engine whose seals differ each time answers with this one if it still fits. */
  readonly savedSeal?: string;
}

/** The program's `answers` hold what the earlier calls for this plan have found. */
export interface LookupRequest extends CompileRequest, Pick<PlanRequest, "secretInputs" | "undeployedStacks"> {
  /** `type` is canonical, and `arguments` are in ubx spelling. `attributes` are those that the answer must have. */
  readonly lookups: readonly {
    readonly address: string;
    readonly type: string;
    readonly arguments: Readonly<Record<string, Value>>;
    readonly attributes: readonly string[];
  }[];
  /** Other stacks on this backend, whose outputs are wanted. `name` is what follows the `@`. */
  readonly stacks: readonly { readonly name: string; readonly project: string; readonly env: string }[];
}

export interface LookupAnswers {
  /** By address, the attributes in ubx spelling. One that is left out is null. */
  readonly lookups?: Readonly<Record<string, Readonly<Record<string, Value>>>>;
  /** By name. A stack that is not deployed is left out, and a secret output has no value. */
  readonly stacks?: Readonly<Record<string, readonly StackOutput[]>>;
}

/** The program holds only the unit, which has an import id and no attributes, and what its provider needs. */
export interface ObjectRequest extends CompileRequest, Pick<DeployOptions, "secretInputs"> {
  readonly address: string;
}

/** What a unit must say to describe an object as it is. */
export interface FoundObject {
  /** In ubx spelling, without defaults and computed values. Null stands in the place of each secret. */
  readonly attributes: Readonly<Record<string, Value>>;
  /** The secrets' places: field names, map keys and indexes. */
  readonly secrets: readonly (readonly (string | number)[])[];
}

export interface ApplyRequest extends Artifact, DeployOptions {
  /** The `stateFingerprint` of the plan that was approved. An engine refuses if its state has another by now. */
  readonly stateFingerprint?: string;
}

/** For a command that works from state, and may take its providers' settings from the source. */
interface WithSource extends Pick<DeployOptions, "secretInputs"> {
  /** The source as it is now, if it compiles. Some of its inputs may have no value. */
  readonly program?: Program;
}

/**
 * The artifact is the one last applied, else a fresh one, else the empty string. The program's `removed`,
 * `prevent_destroy` and `retain_on_delete` hold even before they are applied.
 */
export interface DestroyRequest extends Artifact, TargetedRequest, WithSource {
  readonly stateFingerprint?: string;
}

export interface Plan {
  /** Unchanged resources are left out. */
  readonly changes: readonly Change[];
  /** For people, from an engine that has more to say than `changes`. */
  readonly summary?: string;
  /** The outputs that would change: each `path` is an output's name. */
  readonly outputChanges?: readonly AttributeChange[];
  /** Differs whenever the state does, and tells nothing about a secret. */
  readonly stateFingerprint?: string;
  /** A digest of the secret inputs and `sealSalt` under the stack's key: without the key, no guess can be tested. */
  readonly secretsSeal?: string;
  /** Present when this environment has no state yet, with the names of those that have. */
  readonly newEnvironment?: { readonly existing: readonly string[] };
  /** For a destroy, if the engine knows: the projects whose outputs the deployed stack reads in this environment. */
  readonly stacksRead?: readonly string[];
  /** Of changed and unchanged units alike. ubx decides policies on them. Without them it goes by `changes`. */
  readonly values?: readonly PlannedValues[];
}

/** What a plan knows of one unit: the attributes that are wholly known and not secret, in ubx spelling. */
export interface PlannedValues {
  readonly address: string;
  /** What the unit will be given. */
  readonly inputs: Readonly<Record<string, Value>>;
  /** What other blocks will read from it. */
  readonly outputs: Readonly<Record<string, Value>>;
}

export interface Applied {
  /** A secret one has no value here. */
  readonly outputs?: readonly StackOutput[];
}

export type Action = "create" | "update" | "replace" | "delete" | "import" | "move" | "forget";

export interface Change {
  /** In full: `component.net["eu"].unit.aws_ec2_subnet.private[0]`. */
  readonly address: string;
  readonly action: Action;
  /** Its address in state, if that is another. A resource that moves and also changes has the change's action. */
  readonly movedFrom?: string;
  readonly attributes?: readonly AttributeChange[];
  /** Why it is replaced or deleted. ubx works out `attribute`, `requested` and `trigger` by itself. */
  readonly reason?: ChangeReason;
  /** The entry of `replace_triggered_by` whose change replaces it. ubx sets this. */
  readonly triggeredBy?: string;
  /** What a replacement does with the old object. */
  readonly oldObject?: "deleted-first" | "deleted-after" | "kept";
}

export type ChangeReason =
  /** An attribute cannot change in place. */
  | "attribute"
  /** The request's `replace` names it. */
  | "requested"
  /** An attribute in `replace_on_changes` differs, or something in `replace_triggered_by` changes. */
  | "trigger"
  /** An earlier create failed and left the object, which is marked as tainted. */
  | "tainted"
  /** An earlier replacement deleted the old object, and did not create the new one. */
  | "unfinished"
  /** Something that it depends on is deleted before it is created again. */
  | "dependency"
  /** Of a delete: this is the old object of an earlier replacement. The new one stays. */
  | "leftover";

export interface AttributeChange {
  /** In ubx spelling: `tags["cost-centre"]`, `ingress[0].from_port`. */
  readonly path: string;
  /** Absent when it was not set. */
  readonly old?: ShownValue;
  /** Absent when it will not be set. */
  readonly new?: ShownValue;
  readonly forcesReplacement?: boolean;
}

/** A collection that holds an unknown or a secret is shown part by part, each under its own path. */
export type ShownValue =
  { readonly kind: "known"; readonly value: Value } | { readonly kind: "unknown" } | { readonly kind: "secret" };

export interface StackOutput {
  readonly name: string;
  readonly secret: boolean;
  /** Of a secret, only when it was asked for. */
  readonly value?: Value;
}

export type ProgressEvent = PhaseEvent | ResourceEvent | DiagnosticEvent | LogEvent;

/** Whole lines, with no secret: what a `ubx_command` prints, or if `StackMeta.verbose` asks for it, the engine's own log. */
export interface LogEvent {
  readonly kind: "log";
  readonly text: string;
}

/** What the engine is busy with, in a few words: "installing packages". */
export interface PhaseEvent {
  readonly kind: "phase";
  readonly name: string;
}

/** `done` or `failed` comes once for each change; `started` may come before it. */
export interface ResourceEvent extends Change {
  readonly kind: "resource";
  readonly status: "started" | "done" | "failed";
}

export interface DiagnosticEvent {
  readonly kind: "diagnostic";
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
  readonly address?: string;
}

export interface OutputsRequest extends StackRequest {
  readonly showSecrets: boolean;
}

export interface RefreshRequest extends TargetedRequest, WithSource {
  /** Write what was found into state. Otherwise only report it. */
  readonly save: boolean;
  /** Each is `TYPE.ATTRIBUTE`. A difference in one of these counts even if the source does not set it. */
  readonly watched?: readonly string[];
}

export interface StoredResource {
  readonly address: string;
  /** What the provider calls it. */
  readonly id?: string;
  readonly attributes: readonly { readonly path: string; readonly value: ShownValue }[];
}

export interface MoveRequest extends StackRequest {
  readonly from: string;
  readonly to: string;
}

export interface ImportRequest extends StackRequest {
  /** What `export` gave. */
  readonly state: string;
}

export interface AdoptRequest extends CompileRequest, Pick<DeployOptions, "secretInputs"> {
  /** The text of Terraform's state file. It holds secrets in clear, so it goes into no file and no message. */
  readonly state: string;
}

export interface Adoption {
  readonly adopted: readonly { readonly address: string; readonly terraformAddress: string }[];
  /** The commands that were provisioners, and are recorded as already run. */
  readonly alreadyRun: readonly string[];
  /** Terraform's addresses of the objects that have no unit, and that state does not hold. */
  readonly leftOut: readonly string[];
  /** What the next plan changes if it does not read the real objects. */
  readonly remaining: readonly Change[];
}

export interface StateEdit {
  /** Each is a `forget` or a `move`, or for `untaint` an `update`. */
  readonly changes: readonly Change[];
  /** A file that `import` takes, with the state as it was. Absent if there was none. */
  readonly backup?: string;
}
