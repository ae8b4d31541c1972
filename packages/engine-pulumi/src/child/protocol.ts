// What the engine and its child say to each other. It goes over IPC, so no secret touches a file or a command line.
import type { EngineEvent } from "@pulumi/pulumi/automation/index.js";
import type { Properties } from "../properties.ts";

/** What the engine knows of a resource that the program will register. */
export interface Declaration {
  /** Stored with the resource, and so the record of its address. */
  readonly sourceUri: string;
  /** State has it already, so its `import` has been done. */
  readonly managed: boolean;
  readonly deleteFirst: boolean;
}

/** What the program may register under one type and name, because the approved plan has seen it. */
export interface Approval {
  readonly address: string;
  /** As the preview had them on the wire. Without them, any inputs lead to the step that was approved. */
  readonly inputs?: Properties;
  /** The inputs that the plan changes. Another value in one of these makes no other step. */
  readonly changing?: readonly string[];
}

/** Something that the program has read from outside. */
export interface Reading {
  readonly kind: "reading";
  /** The token of a lookup, `OTHER_STACK`, `AWAITED`, or the `secretSource` of a secret. */
  readonly source: string;
  readonly question: string;
  readonly answer: Uint8Array | string | undefined;
}

export interface Registration {
  readonly kind: "registration";
  readonly urn: string;
  readonly key: string;
  readonly inputs: Properties;
  readonly ignoresChanges: boolean;
}

export interface InlineProgram {
  /** From an earlier preview. They are given again in place of new answers. */
  readonly readings?: readonly Reading[];
  /** By `declarationKey`. With these, the run stops before any registration that could lead to another step. */
  readonly approvals?: ReadonlyMap<string, readonly Approval[]>;
  /** CommonJS text, by the absolute path that the source has in `.ubx/`. */
  readonly modules: ReadonlyMap<string, string>;
  readonly entry: string;
  /** What `plantimestamp()` gives. */
  readonly planTime?: string;
  /** It runs only for the sake of what it awaits, and Pulumi hears of no resource. */
  readonly onlyAsks?: boolean;
  readonly secretConfig: Readonly<Record<string, string>>;
  /** By `declarationKey`. */
  readonly declarations: ReadonlyMap<string, Declaration>;
  /** By `declarationKey`: the outputs in state that repeat an input which is a collection. */
  readonly echoes?: ReadonlyMap<string, Properties>;
  /** Only for a targeted `up`: the stack's outputs before it, as the wire has them. */
  readonly earlierOutputs?: Properties;
}

export interface Operation {
  readonly verb: "preview" | "up" | "destroy" | "refresh" | "previewRefresh";
  /** A destroy or a refresh that has one takes its providers' settings from it. */
  readonly program?: InlineProgram;
  /** URNs. */
  readonly target?: string[];
  readonly replace?: string[];
  readonly refresh?: boolean;
}

export interface Job extends Operation {
  readonly kind: "job";
  readonly pulumi: { readonly command: string; readonly version: string };
  readonly workDir: string;
  readonly stackName: string;
  readonly parallel: number | undefined;
  readonly verbose: boolean;
  /** For Pulumi's CLI, over the child's own. */
  readonly variables: Readonly<Record<string, string>>;
}

export type ToChild = Job | { readonly kind: "interrupt" };

/** What the program threw. */
export interface Thrown {
  readonly message: string;
  /** Its place in `index.ts`, counted from 0. */
  readonly at?: { readonly line: number; readonly column: number };
  /** The inputs of resources that were waiting for the value that failed. */
  readonly waiting?: readonly { readonly key: string; readonly property: string }[];
}

export interface Ending {
  readonly kind: "end";
  /** What Pulumi's CLI wrote on stderr, if it failed. */
  readonly failure?: string;
  readonly thrown?: Thrown;
}

export type FromChild =
  | { readonly kind: "event"; readonly event: EngineEvent }
  | { readonly kind: "secrets"; readonly values: readonly unknown[] }
  /** The stack's outputs, as the wire has them. */
  | { readonly kind: "outputs"; readonly values: Properties }
  /** A piece of what Pulumi's CLI prints, secrets and all. */
  | { readonly kind: "printed"; readonly text: string }
  /** The program is about to register a `ubx_command`, and every secret that it reads has been sent. */
  | { readonly kind: "command"; readonly key: string; readonly secrets: readonly unknown[] }
  | Reading
  | Registration
  | { readonly kind: "spawned"; readonly pid: number | undefined }
  | Ending;

export const COMMAND_TYPE = "ubx:index:Command";

/** The token of a TypeScript component is not known until it runs. */
export const ANY_COMPONENT = "*";

/** The question of such a reading is the key that the program gives to `traced`, and its answer is JSON, unless it failed. */
export const AWAITED = "awaited";
export const OTHER_STACK = "pulumi:pulumi:StackReference";

export const secretSource = (backend: string, path: string): string => `secret ${backend} ${path}`;

/** A logical name is unique within its type. */
export function declarationKey(token: string, name: string): string {
  return `${token}::${name}`;
}
