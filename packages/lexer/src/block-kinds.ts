// What the language says of each kind of top-level block. Every later stage reads these facts from here.

/**
 * - `resource`: it has instances, takes the meta-arguments, and is read with `~`.
 * - `addressed`: its keyword starts an address, as in `input.size` or `unit.TYPE.NAME`.
 * - `extendable`: `extend` can change it.
 * - `movable`: it is in state, so `moved` and `removed` can name it.
 * - `cluster`: it makes Kubernetes objects that are named after the block.
 */
export type BlockTrait = "resource" | "addressed" | "extendable" | "movable" | "cluster";

interface BlockKind {
  /** The `kind` of its node in the syntax tree. */
  readonly node: string;
  readonly form: "typed" | "named" | "bare" | "extend";
  /** What each label stands for. */
  readonly labels: readonly string[];
  /** The only values of its first label, where they are fixed. */
  readonly types?: readonly string[];
  readonly traits: readonly BlockTrait[];
}

const BARE = { form: "bare", labels: [], types: undefined, traits: [] } as const;
const NAMED = { ...BARE, form: "named", labels: ["NAME"] } as const;
const TYPED = { ...BARE, form: "typed", labels: ["TYPE", "NAME"] } as const;
const RESOURCE = ["resource", "addressed", "extendable"] as const;
const IN_CLUSTER = { ...TYPED, labels: ["KIND", "NAME"], traits: [...RESOURCE, "movable", "cluster"] } as const;

export const blockKinds = {
  unit: { ...TYPED, node: "UnitBlock", traits: [...RESOURCE, "movable"] },
  data: { ...TYPED, node: "DataBlock", traits: RESOURCE },
  deploy: { ...IN_CLUSTER, node: "DeployBlock", types: ["helm", "kustomize", "manifest"] },
  sync: { ...IN_CLUSTER, node: "SyncBlock", types: ["argocd", "flux"] },
  import: { ...TYPED, node: "ImportBlock" },
  input: { ...NAMED, node: "InputBlock", traits: ["addressed"] },
  local: { ...NAMED, node: "LocalBlock", traits: ["addressed"] },
  output: { ...NAMED, node: "OutputBlock", traits: ["addressed"] },
  provider: { ...NAMED, node: "ProviderBlock", traits: ["addressed", "extendable"] },
  component: { ...NAMED, node: "ComponentBlock", traits: [...RESOURCE, "movable"] },
  policy: { ...NAMED, node: "PolicyBlock" },
  test: { ...NAMED, node: "TestBlock" },
  workspace: { ...NAMED, node: "WorkspaceBlock" },
  remote: { ...NAMED, node: "RemoteBlock" },
  interface: { ...NAMED, node: "InterfaceBlock" },
  moved: { ...BARE, node: "MovedBlock" },
  removed: { ...BARE, node: "RemovedBlock" },
  extend: { ...BARE, node: "ExtendBlock", form: "extend", labels: ["BLOCK", "TYPE", "NAME"] },
} as const satisfies Record<string, BlockKind>;

export type BlockKeyword = keyof typeof blockKinds;

export type KeywordWith<Trait extends BlockTrait> = {
  [Keyword in BlockKeyword]: Trait extends (typeof blockKinds)[Keyword]["traits"][number] ? Keyword : never;
}[BlockKeyword];

export const isBlockKeyword = (word: string): word is BlockKeyword => Object.hasOwn(blockKinds, word);

/** The words that start a top-level block. */
export const blockKeywords: readonly BlockKeyword[] = Object.keys(blockKinds).filter(isBlockKeyword);

export function hasTrait<Trait extends BlockTrait>(word: string | undefined, trait: Trait): word is KeywordWith<Trait> {
  const traits: readonly BlockTrait[] = word !== undefined && isBlockKeyword(word) ? blockKinds[word].traits : [];
  return traits.includes(trait);
}

export const keywordsWith = <Trait extends BlockTrait>(trait: Trait): KeywordWith<Trait>[] =>
  blockKeywords.filter((keyword) => hasTrait(keyword, trait));
