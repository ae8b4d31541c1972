// Which of the diagnostics of a converted stack show a mistake in the Terraform that it came from. ubx is the stricter
// language, and its schemas are of one version, so the others say only that a place could not be checked.
import { satisfiesConstraint } from "@ubx/compiler";
import { catalogue, type Diagnostic } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import type { NestedBlock, Node } from "@ubx/parser";
import type { RequiredProvider } from "../api.ts";
import { addressOfReference } from "../terraform/addresses.ts";
import type { Configuration } from "../terraform/configuration.ts";
import { providersUsed } from "../terraform/requirements.ts";
import { blocksOf, labelOf, visitAll } from "../terraform/syntax.ts";
import type { Origin, Originals } from "./originals.ts";

/** `expected` is for what follows from a provider or a module that is known to be unchecked, and for what is only ubx's concern. */
export type Verdict = "wrong" | "doubtful" | "expected";

interface Knowledge {
  readonly originals: Originals;
  /** As `doubtedProviders` gives them. */
  readonly doubted: readonly string[];
}

/** The shipped schemas are made from Pulumi's packages, which leave these out. */
const ONLY_IN_TERRAFORM = /^(id|tags_all|timeouts|definition|filename|terraform_labels)\b/;

/** The providers of which ubx has no schema for the version that would run. */
export function doubtedProviders(
  configuration: Configuration,
  synced: readonly RequiredProvider[],
  schemas: SchemaSource,
): string[] {
  const isKnown = ({ name, source, constraint = "*", locked }: RequiredProvider): boolean => {
    const shipped = schemas
      .package(name)
      ?.terraform_providers?.find((one) => one.source === source.replace(/-beta$/, ""));
    // Pulumi's package for Kubernetes is not made from Terraform's provider.
    if (!shipped || name === "kubernetes") return false;
    if (!locked) return satisfiesConstraint(shipped.version, constraint);
    return satisfiesConstraint(shipped.version, `~> ${locked.version.split(".", 2).join(".")}`);
  };
  return providersUsed(configuration).flatMap((one) =>
    synced.some(({ name }) => name === one.name) || isKnown(one) ? [] : one.name,
  );
}

/** The nodes of Terraform's text around a place, the top-level block first. */
function nodesAt({ module, draft, offset }: Origin): Node[] {
  const holds = ({ span }: Node): boolean => span.start <= offset && offset < span.end;
  const body = module.files.find((file) => file.draft === draft)?.body;
  const block = body && blocksOf(body).find(holds);
  const nodes: Node[] = [];
  if (block) visitAll(block, (node) => void (holds(node) && nodes.push(node)));
  return nodes;
}

const providerOf = (block: NestedBlock | undefined): string | undefined =>
  block && ["resource", "data", "provider"].includes(block.name.name)
    ? labelOf(block).replace(/[_-].*/, "")
    : undefined;

function judgeAt(found: Diagnostic, origin: Origin, { originals, doubted }: Knowledge): Verdict {
  const { code, data } = found;
  const nodes = nodesAt(origin);
  const block = nodes.find((node) => node.kind === "NestedBlock");
  const reference = nodes.findLast((node) => node.kind === "ResolvedRef");
  const read = reference && origin.module.declared.get(addressOfReference(reference).address)?.block;
  const isDoubted = [block, read].some((one) => doubted.includes(providerOf(one) ?? ""));
  const isCall = block?.name.name === "module";
  const isTerraformsOwn = ONLY_IN_TERRAFORM.test(origin.draft.original.text.slice(origin.offset, origin.offset + 20));
  const bySchema = isDoubted ? "expected" : isTerraformsOwn ? "doubtful" : "wrong";
  switch (code) {
    case "duplicate-declaration":
    case "unknown-input":
    case "argument-count":
    case "unknown-function":
    case "invalid-input":
    case "condition-failed":
      return "wrong";
    case "invalid-source":
      return isCall && !origin.module.calls.has(`module.${labelOf(block)}`) ? "expected" : "doubtful";
    case "unknown-reference":
      // These blocks are not converted.
      return ["ephemeral", "terraform"].includes(reference?.root.name ?? "") || read ? "doubtful" : "wrong";
    case "unknown-type":
      return ["terraform", "tfe"].includes(providerOf(block) ?? "") ? "doubtful" : bySchema;
    case "missing-attribute":
      return bySchema;
    case "deprecated":
      return bySchema === "wrong" ? "wrong" : "expected";
    case "unknown-attribute":
      // Terraform drops what an object type does not name, and a provider's own block may have settings that Pulumi's lacks.
      return block?.name.name === "resource" || block?.name.name === "data" ? bySchema : "expected";
    case "unknown-output":
      return read ? bySchema : "doubtful";
    case "type-mismatch":
      // Terraform's own conversions are written by now, so a whole argument that still does not fit never will.
      return data?.kind === "wrong-type" && nodes.filter(({ kind }) => kind !== "Body").at(-2)?.kind === "Attribute"
        ? bySchema
        : "doubtful";
    case "evaluation-failed":
      return data?.kind === "no-such-part" ? "doubtful" : "wrong";
    case "dependency-cycle": {
      // ubx orders a module as a whole in more cases than Terraform does.
      const origins = (found.related ?? []).flatMap(({ span }) => originals.originOf(span) ?? []);
      const isLocal = (one: Origin): boolean =>
        one.module === origin.module &&
        !nodesAt(one).some((node) => node.kind === "NestedBlock" && node.name.name === "module");
      return [origin, ...origins].every(isLocal) ? "wrong" : "doubtful";
    }
    default:
      return found.severity === "error" ? "doubtful" : "expected";
  }
}

export function verdictOn(found: Diagnostic, knowledge: Knowledge): Verdict {
  if (catalogue[found.code].cloud) return "wrong";
  const origin = knowledge.originals.originOf(found.span);
  if (origin) return judgeAt(found, origin, knowledge);
  // What is left is about the values and the settings that were given, or lies in a template.
  return ["invalid-input", "unknown-input", "invalid-config", "unreadable-file"].includes(found.code)
    ? "wrong"
    : "doubtful";
}
