import type { SchemaObject } from "@ubx/ir";
import type { BodyItem, NestedBlock } from "@ubx/parser";
import { quote } from "../editing/quote.ts";
import { isLocalSource, wayBetween } from "../terraform/configuration.ts";
import { findTerraformType } from "../terraform/schemas.ts";
import { attributeOf, labelOf, textOf } from "../terraform/syntax.ts";
import { isDynamic, rewriteSchemaBody } from "./bodies.ts";
import { inputName, type RewriteContext } from "./context.ts";
import { rewriteExpression } from "./expressions.ts";
import { rewriteDependsOn, rewriteLifecycle, rewriteTimeouts } from "./lifecycle.ts";
import { rewriteProviderArgument, rewriteProviderMap } from "./providers.ts";
import { isLocalExec, rewriteProvisioners } from "./provisioners.ts";
import { handRemotes, isRemote, rewriteRemote } from "./remotes.ts";

/** What to write for the types that Terraform has and Pulumi does not. */
const ADVICE = new Map(
  Object.entries({
    helm_release: 'write deploy "helm"',
    kubernetes_manifest: 'write deploy "manifest"',
    template_file: "write templatefile(...)",
  }),
);

const NO_PROVISIONERS =
  'only local-exec is converted, so this no longer runs: run ssh or scp with unit "ubx_command", or give the machine its script as user data';

function noteUnknownType(block: NestedBlock, { draft, session }: RewriteContext): void {
  const type = labelOf(block);
  const [provider = ""] = type.split("_");
  if (type === "terraform_remote_state" || type === "tfe_outputs")
    return draft.note(
      block.span,
      "a remote block stands only in the stack, is not read as a whole, and has no count, for_each or defaults: write one there, and read its outputs as ~@NAME.OUTPUT",
    );
  session.needsOpenTofu = true;
  if (session.engine === "opentofu") return;
  const sdk = session.schemas.package(provider) ? undefined : session.schemas.sdkOf?.(provider);
  const onPulumi =
    ADVICE.get(type) ?? (sdk && `add Pulumi's provider with \`ubx schema sync ${sdk}\` and check the names`);
  draft.note(
    block.span,
    `ubx has no type ${type}: ${onPulumi ? `${onPulumi}, or ` : ""}convert with --engine opentofu`,
  );
}

/** Pulumi fills in a `name`, or whatever else has a `_prefix` beside it. */
function noteGeneratedName(block: NestedBlock, inputs: SchemaObject, { draft }: RewriteContext): void {
  const isSet = (name: string): boolean => attributeOf(block.body, name) !== undefined;
  const hasPrefix = (name: string): boolean => inputs.fields.some(({ terraform }) => terraform === `${name}_prefix`);
  const field = inputs.fields.find(
    ({ name, terraform, type, required }) =>
      terraform !== undefined && type.kind === "string" && !required && (name === "name" || hasPrefix(terraform)),
  )?.terraform;
  if (field !== undefined && !isSet(field) && !isSet(`${field}_prefix`))
    draft.note(
      block.span,
      `"${field}" is left out, so Pulumi may make one from "${labelOf(block, 1)}" and a random suffix: set it to keep the name in your hands`,
    );
}

/** An attribute that is named like one of ubx's meta-arguments is its block's own only inside `_ { }`. */
function escapeOwn(items: readonly BodyItem[], { draft }: RewriteContext): void {
  const [first, ...others] = items;
  const moved = others.map(({ span }) => `\n${draft.take(span)}`).join("");
  for (const { span } of others) draft.removeStatement(span);
  if (first) draft.wrap(first.span, "_ {\n", `${moved}\n}`);
}

export function rewriteResource(block: NestedBlock, context: RewriteContext): void {
  const { draft, session } = context;
  if (isRemote(block, context)) return rewriteRemote(block, context);
  const isData = block.name.name === "data";
  const type = findTerraformType(session.schemas, isData ? "lookup" : "resource", labelOf(block));
  const inputs = type && session.schemas.object(type.schema.inputs);
  if (!isData) draft.replace(block.name.span, "unit");
  if (!type) noteUnknownType(block, context);
  else if (block.labels[0]) draft.replace(block.labels[0].span, quote(type.spelling));
  if (inputs && !isData && session.engine === "pulumi") noteGeneratedName(block, inputs, context);

  const own = block.body.items.filter((item) => {
    const name = isDynamic(item) ? labelOf(item) : item.name.name;
    if (item.kind === "Attribute") {
      if (name === "provider") rewriteProviderArgument(item, context);
      else if (name === "depends_on") rewriteDependsOn(item, context);
      else if (name === "count" || name === "for_each") rewriteExpression(item.value, context);
      else return true;
    } else if (name === "lifecycle") rewriteLifecycle(item, inputs, context);
    else if (name === "timeouts") rewriteTimeouts(item, context);
    else if (name === "provisioner") {
      if (!isLocalExec(item)) draft.setAside(item.span, NO_PROVISIONERS);
    } else if (name === "connection")
      draft.setAside(item.span, "only local-exec is converted, and it needs no connection");
    else if (name === "_") rewriteSchemaBody(item.body.items, inputs, context);
    else return true;
    return false;
  });
  rewriteSchemaBody(own, inputs, { ...context, schemaPath: `${isData ? "data." : ""}${labelOf(block)}` });
  rewriteProvisioners(block, type?.schema, context);
  escapeOwn(
    own.filter(({ name }) => name.name === "when"),
    context,
  );
}

function rewriteSource(block: NestedBlock, { draft, module, session }: RewriteContext): void {
  const [source, version] = [attributeOf(block.body, "source"), attributeOf(block.body, "version")];
  const written = textOf(block.body, "source") ?? "";
  const called = module.calls.get(`module.${labelOf(block)}`);
  if (!source) return;
  if (!called) {
    const advice = isLocalSource(written)
      ? "its directory holds no .tf file"
      : "run `terraform init` and convert again, which converts the downloaded copy";
    return draft.note(source.span, `the module ${written} is not converted: ${advice}`);
  }
  const way = wayBetween(module, called, session.out);
  draft.replace(source.value.span, quote(way.startsWith("..") ? way : `./${way}`));
  if (version) draft.removeStatement(version.span);
  if (!isLocalSource(written))
    draft.note(
      source.span,
      `this is a converted copy of ${[written, textOf(block.body, "version") ?? []].flat().join(" ")}, which no longer follows its releases`,
    );
}

export function rewriteModuleCall(block: NestedBlock, context: RewriteContext): void {
  const { draft, module } = context;
  const called = module.calls.get(`module.${labelOf(block)}`);
  draft.replace(block.name.span, "component");
  rewriteSource(block, context);
  rewriteProviderMap(block, context);
  handRemotes(block, context);
  for (const item of block.body.items) {
    const { name, span } = item.name;
    if (item.kind !== "Attribute" || ["source", "version", "providers"].includes(name)) continue;
    if (called && inputName(called, name) !== name) draft.replace(span, inputName(called, name));
    if (name === "depends_on") rewriteDependsOn(item, context);
    else rewriteExpression(item.value, context);
  }
  escapeOwn(
    block.body.items.filter(({ name }) => ["when", "provider", "timeouts"].includes(name.name)),
    context,
  );
}
