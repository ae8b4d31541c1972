// `deploy "helm"` is Pulumi's Release. Terraform's is in another provider, and has most of the same attributes.
import path from "node:path";
import {
  isMap,
  type AttributePath,
  type Attributes,
  type PartialValue,
  type Program,
  type SchemaField,
  type SchemaSlice,
  type Value,
} from "@ubx/plugin-sdk";
import { call, object, optionalField, quote, unlessNull } from "../expressions/syntax.ts";
import { ANY, asValue, BOOL, STRING } from "../expressions/term.ts";
import type { Translator } from "../expressions/translator.ts";
import { documentsIn } from "../kubernetes/yaml.ts";
import { inside, type Marked } from "../state/marked.ts";
import { chartDigest } from "./chart-digest.ts";
import { fromStack } from "./paths.ts";

export const HELM_RELEASE = "kubernetes_helm_v3_release";

const SAME_NAMES = new Set(
  `id atomic chart cleanup_on_fail create_namespace dependency_update description devel disable_crd_hooks
  disable_openapi_validation disable_webhooks force_update keyring lint max_history name namespace recreate_pods
  render_subchart_notes replace reset_values reuse_values skip_crds take_ownership timeout verify version
  wait_for_jobs`.split(/\s+/),
);
const STATUS_NAMES = new Set(["app_version", "chart", "name", "namespace", "revision", "version"]);
const REPOSITORY_OPTIONS = ["repo", "ca_file", "cert_file", "key_file", "username", "password"];

const field = (name: string, terraform: string, more: Partial<SchemaField> = {}): SchemaField => ({
  name,
  terraform,
  type: STRING,
  ...more,
});

/** The provider has a list of YAML documents, and ubx gives it one. */
const DOCUMENT = { terraform: "values", terraform_form: "list", isDocument: true } as const;

/** The attributes that `helmProps` gives in place of Pulumi's. */
const OWN_INPUTS: readonly SchemaField[] = [
  field("values", "values", { terraform_form: "list" }),
  field("wait", "wait", { type: BOOL }),
  field("postrender", "postrender", { type: ANY }),
  ...REPOSITORY_OPTIONS.map((name) =>
    field(name, name === "repo" ? "repository" : `repository_${name}`, name === "password" ? { secret: true } : {}),
  ),
];

/** The schemas, with Terraform's names on the Release. */
export function withHelm(slice: SchemaSlice): SchemaSlice {
  const release = slice.types.find(({ name }) => name === HELM_RELEASE);
  if (!release) return slice;
  const fieldsOf = (key: string, names: ReadonlySet<string>): SchemaField[] =>
    (slice.objects[key]?.fields ?? []).map((one) => (names.has(one.name) ? { ...one, terraform: one.name } : one));
  const inputs = fieldsOf(release.inputs, SAME_NAMES).filter(({ name }) =>
    OWN_INPUTS.every((own) => own.name !== name),
  );
  const outputs = fieldsOf(release.outputs, SAME_NAMES).map((one) =>
    one.name === "status" ? { ...one, terraform: "metadata" } : one.name === "values" ? { ...one, ...DOCUMENT } : one,
  );
  const status = outputs.find(({ name }) => name === "status")?.type;
  return {
    ...slice,
    types: slice.types.map((type) => (type === release ? { ...type, terraform: "helm_release" } : type)),
    objects: {
      ...slice.objects,
      [release.inputs]: { fields: [...inputs, ...OWN_INPUTS] },
      [release.outputs]: { fields: outputs },
      ...(status?.kind === "named" && { [status.name]: { fields: fieldsOf(status.name, STATUS_NAMES) } }),
    },
  };
}

/** A lifecycle path, for the attributes that `helmProps` gives. */
export function releasePaths(path: AttributePath): AttributePath[] {
  const [first, ...rest] = path;
  if (first === "repository_opts") return rest.length > 0 ? [rest] : REPOSITORY_OPTIONS.map((name) => [name]);
  return [first === "skip_await" ? ["wait"] : path];
}

/** `release` has the attributes of one that is deployed. If it was imported, it has no values. */
export function deployedValues(release: Value): Value {
  const { value: text } = inside(inside({ value: release }, "values"), 0);
  return typeof text === "string" ? ((documentsIn(text, "values")[0]?.value ?? {}) as Value) : null;
}

/** With a map in place of the document of its values. */
export function deployedRelease({ value, secret }: Marked): Marked {
  return { value: isMap(value) ? { ...value, values: [deployedValues(value)] } : value, secret };
}

export function helmProps(given: Attributes, { files }: Program, stackDir: string, translator: Translator): Attributes {
  const { values, postrender, skip_await: skips, repository_opts: repository = null, chart = null, ...others } = given;
  const isLocal =
    typeof chart === "string" && files.some((file) => file.function === "localpath" && file.result === chart);
  // The provider does not look at a local chart's files, so a comment among the values tells it when they change.
  const comment = isLocal ? `# chart ${chartDigest(path.resolve(stackDir, chart)).slice(0, 16)}\n` : "";
  const computed = (value: PartialValue | undefined, write: (code: string) => string): PartialValue =>
    value == null ? null : asValue({ code: write(translator.term(value).code), type: STRING });
  const option = (name: string): PartialValue =>
    computed(repository, (code) => unlessNull(code, (options) => optionalField(options, name)));
  return {
    ...others,
    ...(isMap(repository) ? repository : Object.fromEntries(REPOSITORY_OPTIONS.map((name) => [name, option(name)]))),
    chart: isLocal ? fromStack(chart) : chart,
    values: computed(values ?? {}, (code) =>
      call("format", quote(`${comment}%s`), call("yamlencode", call("merge", "{}", code))),
    ),
    postrender: computed(postrender, (code) => unlessNull(code, (program) => object([["binary_path", program]]))),
    wait: computed(skips, (code) => unlessNull(code, (skip) => `!${skip}`)),
  };
}
