import { ownBlocks } from "@ubx/checker";
import { diagnostic, missingAttribute, type Span } from "@ubx/diagnostics";
import type { Body, NestedBlock, WorkspaceBlock } from "@ubx/parser";
import { readLevels, type Levels } from "../checks/levels.ts";
import type { Entry } from "../data/datum.ts";
import { Fields, suggestion, type Text } from "../data/fields.ts";
import { validEnvironments, type DeclaredEnvironment } from "../project/declared-environments.ts";
import { tagsIn, type Tag } from "../project/default-tags.ts";
import { BACKEND, BACKEND_RULE, NAME, NAME_RULE, SECRETS_PROVIDER, SECRETS_PROVIDER_RULE } from "../project/names.ts";
import { isInside } from "../reading/file-system.ts";
import type { Reader } from "../reading/reader.ts";

/** A `stack` block. */
export interface Member {
  readonly label: string;
  readonly span: Span;
  /** Absolute. */
  readonly directory: string;
  readonly dependsOn: readonly Text[];
  readonly engine: string | undefined;
  readonly inputs: readonly Entry[];
}

type StateFields = Pick<DeclaredEnvironment, "backend" | "secretsProvider">;

export interface WorkspaceDefinition extends StateFields {
  readonly name: string;
  /** Absolute. */
  readonly directory: string;
  readonly engine: string | undefined;
  readonly checks: Levels;
  readonly policies: readonly Text[];
  readonly tags: readonly Tag[];
  readonly environments: readonly DeclaredEnvironment[];
  readonly members: readonly Member[];
}

function matching(reader: Reader, text: Text | undefined, subject: string, pattern: RegExp, rule: string) {
  if (!text || pattern.test(text.value)) return text?.value;
  reader.report(diagnostic("invalid-block", text.span, `${subject} ${rule}`));
  return undefined;
}

function readMember(reader: Reader, block: NestedBlock, root: string): Member | undefined {
  const fields = new Fields(reader, block.body, { owner: "a stack", spec: ownBlocks.workspace.blocks.stack });
  const label = matching(reader, block.labels[0], "a stack's label", NAME, NAME_RULE);
  const path = fields.text("path");
  const rest = {
    dependsOn: fields.texts("depends_on") ?? [],
    engine: matching(reader, fields.text("engine"), '"engine"', NAME, NAME_RULE),
    inputs: fields.entries("inputs") ?? [],
  };
  if (!fields.expression("path") && !block.body.incomplete)
    reader.report(missingAttribute("path", "this stack", block.name.span));
  if (label === undefined || !path) return undefined;

  const written = reader.absolute(`${root}/${path.value}`);
  const directory = reader.kind(written) ? reader.fileSystem.realPath(written) : written;
  if (isInside(root, directory) && !path.value.startsWith("/")) return { label, span: path.span, directory, ...rest };
  const help = "ubx looks for a stack's workspace in the directories above the stack";
  reader.report(
    diagnostic("invalid-block", path.span, "a stack's path must be relative, and stay inside the workspace", { help }),
  );
  return undefined;
}

function stateFields(reader: Reader, fields: Pick<Fields<"backend" | "secrets_provider">, "text">): StateFields {
  const valid = (name: "backend" | "secrets_provider", pattern: RegExp, rule: string): Text | undefined => {
    const text = fields.text(name);
    return matching(reader, text, `"${name}"`, pattern, rule) === undefined ? undefined : text;
  };
  return {
    backend: valid("backend", BACKEND, BACKEND_RULE),
    secretsProvider: valid("secrets_provider", SECRETS_PROVIDER, SECRETS_PROVIDER_RULE),
  };
}

function readEnvironment(reader: Reader, { labels, body }: NestedBlock): DeclaredEnvironment[] {
  const fields = new Fields(reader, body, { owner: "an environment", spec: ownBlocks.workspace.blocks.environment });
  return labels.map(({ value, span }) => ({ name: value, span, ...stateFields(reader, fields) }));
}

function checkLabels(reader: Reader, blocks: readonly NestedBlock[], members: readonly Member[]): void {
  const labels = new Set<string>();
  for (const { value, span } of blocks.flatMap((block) => block.labels)) {
    if (labels.has(value))
      reader.report(diagnostic("duplicate-declaration", span, `stack "${value}" is declared twice`));
    labels.add(value);
  }
  for (const { value, span } of members.flatMap(({ dependsOn }) => dependsOn)) {
    if (labels.has(value)) continue;
    const help = suggestion(value, labels);
    reader.report(diagnostic("unknown-reference", span, `the workspace has no stack "${value}"`, { help }));
  }
}

const HARMLESS = ["path", "depends_on", "engine", "backend", "secrets_provider", "checks", "policies", "default_tags"];

/** Whatever is not a known, harmless field may be `inputs`, misspelt or misplaced. */
function keepValuesPrivate(reader: Reader, body: Body): void {
  for (const item of body.items) {
    if (item.kind === "NestedBlock" && ["stack", "environment"].includes(item.name.name))
      keepValuesPrivate(reader, item.body);
    else if (!HARMLESS.includes(item.name.name)) reader.keepPrivate(item.span);
  }
}

/** `directory` is the one that holds the block's file. */
export function readWorkspace(reader: Reader, block: WorkspaceBlock, directory: string): WorkspaceDefinition {
  keepValuesPrivate(reader, block.body);
  const fields = new Fields(reader, block.body, { owner: "a workspace", spec: ownBlocks.workspace });
  const members = fields.blocks("stack").flatMap((stack) => readMember(reader, stack, directory) ?? []);
  checkLabels(reader, fields.blocks("stack"), members);
  const environments = fields.blocks("environment").flatMap((one) => readEnvironment(reader, one));
  return {
    name: block.name.value,
    directory,
    engine: matching(reader, fields.text("engine"), '"engine"', NAME, NAME_RULE),
    ...stateFields(reader, fields),
    environments: validEnvironments(environments, reader.report),
    tags: tagsIn(reader, fields.expression("default_tags")),
    checks: readLevels(fields.entries("checks") ?? [], reader.report),
    policies: fields.texts("policies") ?? [],
    members,
  };
}
