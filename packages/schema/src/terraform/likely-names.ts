// Terraform's names for a Pulumi package whose Terraform provider ubx has not seen. Pulumi makes its names from
// Terraform's by rule: a type keeps its letters, and the name of a list is put in the plural.
import type { SchemaField, SchemaType } from "@ubx/ir";
import { letters } from "../extract/snake-case.ts";
import type { PackageSchemas } from "../storage/stored-package.ts";

/** The first that fits is taken. */
const SINGULAR_ENDINGS: readonly (readonly [plural: RegExp, singular: string])[] = [
  [/children$/, "child"],
  [/criteria$/, "criterion"],
  [/(ind|vert)ices$/, "$1ex"],
  [/(analys|(?:^|_)ax)es$/, "$1is"],
  [/cookies$/, "cookie"],
  [/ies$/, "y"],
  [/caches$/, "cache"],
  [/(ss|x|ch|sh|status|alias|bus)es$/, "$1"],
  [/([^s])s$/, "$1"],
];

function singular(name: string): string | undefined {
  const [plural, ending = ""] = SINGULAR_ENDINGS.find(([pattern]) => pattern.test(name)) ?? [];
  return plural && name.replace(plural, ending);
}

function withSingulars(fields: readonly SchemaField[]): SchemaField[] {
  const taken = new Set(fields.flatMap(({ name, terraform }) => [name, terraform]));
  return fields.map((field) => {
    const also = field.terraform === undefined && field.type.kind === "list" ? singular(field.name) : undefined;
    return also === undefined || taken.has(also) ? field : { ...field, also };
  });
}

/** The types of google-beta whose names in Pulumi do not follow the rule. */
const EXCEPTIONS: ReadonlyMap<string, string> = new Map([
  ["google_config_deployment", "gcp_configdeployment_deployment"],
  ["google_dialogflow_sip_trunk", "gcp_diagflow_sip_trunk"],
  ["google_organization_service_identity", "gcp_organizations_service_identity"],
  ["google_project_service_identity", "gcp_projects_service_identity"],
  ["google_security_scanner_scan_config", "gcp_compute_security_scan_config"],
]);

/** Whether Terraform's name has the letters of the type's module and class, or of its class and then its module. */
export function isLikelyName(terraform: string, { name, path }: SchemaType, { info }: PackageSchemas): boolean {
  const prefix = [info.name, info.terraform].find((start) => terraform.startsWith(`${start}_`));
  const own = path.slice(1);
  const orders = [own, own.toReversed()].map((words) => letters(words.join("")));
  return EXCEPTIONS.get(terraform) === name || orders.includes(letters(terraform.slice(prefix?.length)));
}

export function withLikelyNames(schemas: PackageSchemas): PackageSchemas {
  const unmatched = new Map<SchemaType["kind"], readonly SchemaType[]>();

  function likely(kind: SchemaType["kind"], name: string): SchemaType | undefined {
    const types =
      unmatched.get(kind) ??
      schemas
        .names(kind)
        .flatMap((other) => schemas.type(kind, other) ?? [])
        .filter(({ terraform }) => terraform === undefined);
    unmatched.set(kind, types);
    const [found, rival] = types.filter((type) => isLikelyName(name, type, schemas));
    return rival ? undefined : found;
  }

  return {
    ...schemas,
    type: (kind, name) => schemas.type(kind, name) ?? likely(kind, name),
    object(id) {
      const object = schemas.object(id);
      return object && { fields: withSingulars(object.fields) };
    },
  };
}
