import { diagnostic, type Reporter, type Span } from "@ubx/diagnostics";
import type { Program, SchemaPackage } from "@ubx/ir";
import type { Block, ProviderBlock } from "@ubx/parser";
import satisfies from "semver/functions/satisfies.js";
import minVersion from "semver/ranges/min-version.js";
import type { Lock } from "../lock/lock-file.ts";
import { withSources } from "./chosen-providers.ts";
import { npmRange } from "./constraint.ts";
import { written } from "./requirements.ts";

/** What the provider blocks of one package ask for together. */
export interface Pin {
  readonly constraint: string;
  /** The same, for npm. Absent if the text is no constraint. */
  readonly range: string | undefined;
}

export function pinOf(program: Program, packageName: string): Pin | undefined {
  const constraints = program.providers.flatMap((provider) =>
    provider.package === packageName ? (provider.version?.trim() ?? []) : [],
  );
  if (constraints.length === 0) return undefined;
  const constraint = [...new Set(constraints)].sort().join(", ");
  return { constraint, range: npmRange(constraint) };
}

export function withVersions(program: Program, versions: ReadonlyMap<string, string>): Program {
  const packages = program.schema.packages.map((info): SchemaPackage => {
    const version = versions.get(info.name);
    return info.npm && version !== undefined ? { ...info, npm: { ...info.npm, version } } : info;
  });
  return { ...program, schema: { ...program.schema, packages } };
}

const blocksOf = (blocks: readonly Block[], info: SchemaPackage): ProviderBlock[] =>
  blocks
    .filter((block) => block.kind === "ProviderBlock")
    .filter(({ name }) => [info.name, info.terraform].includes(name.value));

const hasSetting = ({ providers }: Program, packageName: string, name: string): boolean =>
  providers.some((provider) => provider.package === packageName && provider.props.some(({ key }) => key === name));

/** The `version` attributes of a package's provider blocks. One that is no literal has no `text`. */
function versionsWritten(blocks: readonly Block[], info: SchemaPackage): { span: Span; text?: string }[] {
  return blocksOf(blocks, info)
    .flatMap(({ body }) => body.items)
    .flatMap((item) => (item.kind === "Attribute" && item.name.name === "version" ? [item.value] : []))
    .map((value) => ({ span: value.span, text: value.kind === "StringLiteral" ? value.value : undefined }));
}

function versionFor(info: SchemaPackage, pin: Pin, blocks: readonly Block[], lock: Lock | undefined, report: Reporter) {
  const versions = versionsWritten(blocks, info);
  const { constraint, range } = pin;
  if (range === undefined) {
    const bad = versions.find(({ text }) => text !== undefined && npmRange(text) === undefined) ?? versions[0];
    const help = 'write one such as "~> 7.0", "~> 7.1.2", "= 7.1.0" or ">= 7, < 8"';
    report(
      diagnostic("invalid-block", bad?.span, `"${bad?.text ?? constraint}" is not a version constraint`, { help }),
    );
    return undefined;
  }
  const span = versions[0]?.span;
  if (!minVersion(range)) {
    report(diagnostic("invalid-block", span, `no version of provider "${info.name}" can satisfy "${constraint}"`));
    return undefined;
  }
  if (!info.npm) return undefined;

  const checked = info.npm.version;
  const entry = lock?.providers?.[info.name]?.[constraint];
  const locked = entry !== undefined && satisfies(entry, range) ? entry : undefined;
  const version = locked ?? (satisfies(checked, range) ? checked : range);
  if (version === checked) return version;
  const message = `provider "${info.name}" is pinned to ${locked ?? `"${constraint}"`}, but the checks use the schema of ${checked}`;
  const help = `run \`ubx schema sync ${info.npm.name}@${locked ?? (/[ <>|]/.test(range) ? `"${range}"` : range)}\``;
  report(diagnostic("schema-version", span, message, { help }));
  return version;
}

/** Gives each pinned package the locked version, else its schema's if that fits, else the npm range. */
export function applyPins(
  checked: Program,
  blocks: readonly Block[],
  lock: Lock | undefined,
  report: Reporter,
): Program {
  const program = withSources(checked);
  const versions = new Map<string, string>();
  for (const info of program.schema.packages) {
    // Where the engine refuses a source, its version is still no pin.
    const hasSource = written(blocksOf(blocks, info), "source").length > 0 && !hasSetting(program, info.name, "source");
    const pin = hasSource ? undefined : pinOf(program, info.name);
    const version = pin && versionFor(info, pin, blocks, lock, report);
    if (version !== undefined) versions.set(info.name, version);
  }
  return versions.size === 0 ? program : withVersions(program, versions);
}
