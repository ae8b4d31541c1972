import type { Span } from "@ubx/diagnostics";
import type { KeywordWith } from "@ubx/lexer";
import type { Expression, Identifier } from "./expressions.ts";

/** A block's label, quoted or bare. The span includes its quotes. */
export interface Label {
  readonly kind: "Label";
  readonly span: Span;
  readonly value: string;
}

export interface Attribute {
  readonly kind: "Attribute";
  readonly span: Span;
  readonly name: Identifier;
  readonly value: Expression;
}

/** A block inside another: `lifecycle { }`, `dynamic "ingress" { }`, `stack "apps" { }`. */
export interface NestedBlock {
  readonly kind: "NestedBlock";
  readonly span: Span;
  readonly name: Identifier;
  readonly labels: readonly Label[];
  readonly body: Body;
}

export type BodyItem = Attribute | NestedBlock;

export interface Body {
  readonly kind: "Body";
  readonly span: Span;
  readonly items: readonly BodyItem[];
  /** A statement here could not be read and is left out, so what seems to be missing may not be. */
  readonly incomplete: boolean;
}

interface TopLevel<Kind extends string> {
  readonly kind: Kind;
  readonly span: Span;
  /** The keyword and the labels: where a diagnostic about the whole block points. */
  readonly header: Span;
  readonly body: Body;
}

interface Named<Kind extends string> extends TopLevel<Kind> {
  readonly name: Label;
}

interface Typed<Kind extends string> extends Named<Kind> {
  readonly type: Label;
}

export type UnitBlock = Typed<"UnitBlock">;
export type DataBlock = Typed<"DataBlock">;
/** `type` is `helm`, `kustomize` or `manifest`. */
export type DeployBlock = Typed<"DeployBlock">;
/** `type` is `argocd` or `flux`. */
export type SyncBlock = Typed<"SyncBlock">;
export type ImportBlock = Typed<"ImportBlock">;
export type InputBlock = Named<"InputBlock">;
export type LocalBlock = Named<"LocalBlock">;
export type OutputBlock = Named<"OutputBlock">;
export type ProviderBlock = Named<"ProviderBlock">;
export type ComponentBlock = Named<"ComponentBlock">;
export type PolicyBlock = Named<"PolicyBlock">;
export type TestBlock = Named<"TestBlock">;
export type WorkspaceBlock = Named<"WorkspaceBlock">;
export type RemoteBlock = Named<"RemoteBlock">;
export type InterfaceBlock = Named<"InterfaceBlock">;
export type MovedBlock = TopLevel<"MovedBlock">;
export type RemovedBlock = TopLevel<"RemovedBlock">;

export interface ExtendBlock extends Named<"ExtendBlock"> {
  readonly target: KeywordWith<"extendable">;
  /** Absent for a component or a provider. */
  readonly type?: Label;
}

/** A block with an unknown keyword or the wrong labels. Its diagnostic is already reported. */
export interface InvalidBlock extends TopLevel<"InvalidBlock"> {
  readonly keyword: Identifier;
  readonly labels: readonly Label[];
}

export type Block =
  | UnitBlock
  | DataBlock
  | DeployBlock
  | SyncBlock
  | ImportBlock
  | InputBlock
  | LocalBlock
  | OutputBlock
  | ProviderBlock
  | ComponentBlock
  | PolicyBlock
  | TestBlock
  | WorkspaceBlock
  | RemoteBlock
  | InterfaceBlock
  | MovedBlock
  | RemovedBlock
  | ExtendBlock
  | InvalidBlock;

export interface Comment {
  readonly kind: "Comment";
  readonly span: Span;
  /** As written, with its `#`, `//` or delimiters. */
  readonly text: string;
}

export interface File {
  readonly kind: "File";
  readonly span: Span;
  readonly blocks: readonly Block[];
  readonly comments: readonly Comment[];
  /** Some text could not be read as blocks at all, so a name that seems undeclared may not be. */
  readonly incomplete: boolean;
}
