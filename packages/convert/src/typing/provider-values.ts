// Where Terraform's provider and Pulumi's take the same text to mean different things.
import { mayBeNull, type SchemaField, type SchemaType } from "@ubx/ir";
import type { Attribute, Body, Expression } from "@ubx/parser";
import { quote } from "../editing/quote.ts";
import { attributeOf } from "../terraform/syntax.ts";
import { scalarOf } from "./conversions.ts";
import { typeOf, type Site } from "./site.ts";

const MANAGED = quote("Managed by Terraform");

const DESCRIBED = [
  "aws_api_gateway_api_key",
  "aws_appsync_api_key",
  "aws_db_parameter_group",
  "aws_db_subnet_group",
  "aws_docdb_subnet_group",
  "aws_elasticache_parameter_group",
  "aws_elasticache_subnet_group",
  "aws_media_package_channel",
  "aws_neptune_subnet_group",
  "aws_rds_cluster_parameter_group",
  "aws_redshift_parameter_group",
  "aws_redshift_subnet_group",
  "aws_security_group",
  "google_dns_managed_zone",
];

/** Terraform's default for an attribute, where Pulumi has another. A new description replaces a security group. */
const DEFAULTS = new Map<string, readonly [attribute: string, value: string]>([
  ...DESCRIBED.map((type) => [type, ["description", MANAGED]] as const),
  ["aws_db_option_group", ["option_group_description", MANAGED]],
  ["aws_route53_zone", ["comment", MANAGED]],
  ["kubernetes_storage_class_v1", ["allow_volume_expansion", "true"]],
]);

const isLoose = ({ kind }: Expression): boolean => kind === "ConditionalExpr" || kind === "OperatorExpr";

/** Writes out a default that Pulumi does not share, for an attribute that is left out or may be null. */
export function keepDefault(body: Body, { kind, terraform = "" }: SchemaType, site: Site): void {
  const { draft, round } = site;
  const [name, fallback] = (kind === "resource" && DEFAULTS.get(terraform)) || [];
  if (!name || !fallback || !round.convertsAny || !round.isFirst(draft, body.span.start, "default")) return;
  const value = attributeOf(body, name)?.value;
  const type = value && typeOf(value, site);
  if (!value) draft.addLines(body.span, "last", `${name} = ${fallback} # Terraform's default, and not Pulumi's`);
  else if (value.kind === "NullLiteral") draft.replace(value.span, fallback);
  else if (type && mayBeNull(type)) {
    const [open, close] = isLoose(value) ? ["(", ")"] : ["", ""];
    draft.wrap(value.span, open, `${close} ?? ${fallback}`);
  }
}

/** Kubernetes reads a port of "8080" as a name. Terraform has only text there, and sends digits as a number. */
function fitNumberOrName(value: Expression, site: Site): void {
  const { draft } = site;
  const neverDigits =
    value.kind === "Interpolation" && value.parts.some((part) => part.kind === "TemplateText" && /\D/.test(part.value));
  if (value.kind === "StringLiteral") {
    if (/^\d{1,9}$/.test(value.value)) draft.replace(value.span, String(Number(value.value)));
  } else if (!neverDigits && scalarOf(typeOf(value, site)) !== "number")
    draft.wrap(value.span, "try(tonumber(", `), ${draft.slice(value.span)})`);
}

/** Terraform reads a file mode as octal digits, with or without quotes. Kubernetes takes the number. */
function fitFileMode(value: Expression, site: Site): void {
  const { draft } = site;
  const type = typeOf(value, site);
  const text = draft.slice(value.span);
  const tested = isLoose(value) ? `(${text})` : text;
  const guard = !type || mayBeNull(type) ? `${tested} == null ? null : ` : "";
  if (value.kind === "NumberLiteral") draft.replace(value.span, `parseint(${quote(String(value.value))}, 8)`);
  else if (scalarOf(type) === "string") draft.wrap(value.span, `${guard}parseint(`, ", 8)");
  else draft.wrap(value.span, `${guard}parseint(tostring(`, "), 8)");
}

/** Says whether this is an attribute that Terraform's Kubernetes provider parses, which no other conversion may touch. */
export function fitKubernetesValue({ span, value }: Attribute, { name, type }: SchemaField, site: Site): boolean {
  const { draft, round } = site;
  const isMode = (name === "mode" || name === "default_mode") && scalarOf(type) === "number";
  const isNumberOrName = type.kind === "union" && type.options.map(scalarOf).join() === "number,string";
  if (!isMode && !isNumberOrName) return false;
  if (value.kind !== "NullLiteral" && round.convertsAny && round.isFirst(draft, span.start, "parse"))
    (isMode ? fitFileMode : fitNumberOrName)(value, site);
  return true;
}
