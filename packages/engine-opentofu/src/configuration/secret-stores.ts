// `secret()` from Vault and from the clouds. Each is a data source, which OpenTofu reads in every plan.
import { azureSecretPath, gcpSecretPath } from "@ubx/stdlib/secrets";
import { BUILT_IN_PROVIDER, VAULT_SECRET_TYPE } from "../built-in/names.ts";
import { isOfKind } from "../expressions/conversion.ts";
import { bind, call, embed, embedText, guard, quote } from "../expressions/syntax.ts";
import { encodeName } from "../names.ts";
import { Refusal } from "../refusal.ts";
import { providerOf } from "./catalog.ts";
import type { Draft } from "./draft.ts";
import { providerName, settingsOf } from "./providers.ts";
import type { Configured } from "./secret-providers.ts";
import type { Body } from "./writing.ts";

export interface Secret {
  readonly backend: string;
  readonly path: string;
  readonly field: string | undefined;
}

/** Writes a data source, and gives its address. */
type Ask = (type: string, body: Body) => string;

interface Cloud {
  readonly packageName: string;
  /** Gives the code of the secret's text. */
  read(secret: Secret, ask: Ask): string;
  /** The same for a path that is Pending. `path` is code that may be written many times. */
  readPending(path: string, ask: Ask): string;
}

const subjectOf = ({ backend, path }: Secret): string => `secret("${backend}", ${JSON.stringify(path)})`;
const optional = (text: string | undefined): string | null => (text === undefined ? null : embedText(text));

function parsed<Parts>(secret: Secret, parse: (path: string) => Parts): Parts {
  try {
    return parse(secret.path);
  } catch (error) {
    throw new Refusal(`${subjectOf(secret)} cannot be read: ${error instanceof Error ? error.message : String(error)}`);
  }
}

/** The code of the groups that `pattern` finds in a Pending path. One that takes no part is null. */
function groupsOf(path: string, pattern: RegExp, problem: string): string {
  const source = quote(pattern.source.replaceAll("\\/", "/"));
  return call("regex", source, guard(call("can", call("regex", source, path)), path, problem));
}

function awsText(body: Body, ask: Ask): string {
  const version = ask("aws_secretsmanager_secret_version", body);
  // The provider leaves one of the two empty.
  return `join("", compact([${version}.secret_string, ${version}.secret_binary]))`;
}

const gcpText = (body: Body, ask: Ask): string =>
  `${ask("google_secret_manager_secret_version_access", body)}.secret_data`;

function azureText(vault: string, body: Body, absent: string, ask: Ask): string {
  const found = `${ask("azurerm_resources", { name: vault, type: "Microsoft.KeyVault/vaults" })}.resources`;
  const id = guard(`length(${found}) > 0`, `try(${found}[0].id, "")`, absent);
  return `${ask("azurerm_key_vault_secret", { key_vault_id: embed(id), ...body })}.value`;
}

const REGION_OF_ARN = /^arn:[^:]+:secretsmanager:([a-z\d-]+):/;

const aws: Cloud = {
  packageName: "aws",
  read: ({ path }, ask) => awsText({ secret_id: embedText(path), region: REGION_OF_ARN.exec(path)?.[1] ?? null }, ask),
  readPending(path, ask) {
    const region = call("try", `${call("regex", quote(REGION_OF_ARN.source), path)}[0]`, "null");
    return awsText({ secret_id: embed(path), region: embed(region) }, ask);
  },
};

const gcp: Cloud = {
  packageName: "gcp",
  read(secret, ask) {
    const { project, name, version } = parsed(secret, gcpSecretPath);
    return gcpText({ project: optional(project), secret: embedText(name), version: optional(version) }, ask);
  },
  readPending(path, ask) {
    const groups = groupsOf(
      path,
      /^(?:projects\/([^/]+)\/secrets\/)?([^/]+)(?:\/versions\/([^/]+))?$/,
      "the path of a secret in gcp_secret_manager must be NAME or projects/PROJECT/secrets/NAME[/versions/VERSION]",
    );
    return gcpText(
      { project: embed(`${groups}[0]`), secret: embed(`${groups}[1]`), version: embed(`${groups}[2]`) },
      ask,
    );
  },
};

const azure: Cloud = {
  packageName: "azure",
  read(secret, ask) {
    const { vault, name, version } = parsed(secret, azureSecretPath);
    const absent = `${subjectOf(secret)} cannot be read: the subscription has no key vault "${vault}"`;
    return azureText(embedText(vault), { name: embedText(name), version: optional(version) }, absent, ask);
  },
  readPending(path, ask) {
    const groups = groupsOf(
      path,
      /^(?:https:\/\/([^./]+)\.[^/]+\/secrets|([^/]+))\/([^/]+)(?:\/([^/]+))?$/,
      "the path of a secret in azure_key_vault must be VAULT/NAME[/VERSION]",
    );
    const vault = embed(call("coalesce", `${groups}[0]`, `${groups}[1]`));
    const absent = "a secret cannot be read: the subscription does not have the key vault that its path names";
    return azureText(vault, { name: embed(`${groups}[2]`), version: embed(`${groups}[3]`) }, absent, ask);
  },
};

const CLOUDS: ReadonlyMap<string, Cloud> = new Map([
  ["aws_secrets_manager", aws],
  ["gcp_secret_manager", gcp],
  ["azure_key_vault", azure],
]);

/** `text` and `field` are code. */
export function fieldOf(text: string, field: string, absent: string): string {
  return bind(`try(jsondecode(${text})[${field}], null)`, (value) =>
    guard(
      `${value} != null`,
      `(${isOfKind(value, "string")} ? try(tostring(${value}), "") : jsonencode(${value}))`,
      absent,
    ),
  );
}

/** Writes a data source of the built-in provider, and gives the code of its secret. */
export function builtInSecret(type: string, label: string, body: Body, draft: Draft): string {
  const { name: provider } = BUILT_IN_PROVIDER;
  const name = `secret.${label}`;
  draft.provider(provider, settingsOf(provider, undefined, draft.translator));
  draft.block("data", type, name, body);
  return call("sensitive", `data.${type}.${encodeName(name)}.value`);
}

export function vaultSecret({ path, field }: Secret, draft: Draft): string {
  const body = { path: embedText(path), field: optional(field) };
  return builtInSecret(VAULT_SECRET_TYPE, JSON.stringify([path, field]), body, draft);
}

export type ProviderFor = (packageName: string) => Configured | undefined;

/** `label` tells this secret's data sources from the others'. */
export function cloudOf(backend: string, label: string, providerFor: ProviderFor, draft: Draft): [Cloud, Ask] {
  const cloud = CLOUDS.get(backend);
  if (!cloud) throw new Refusal(`it reads a secret from ${backend}`, { help: "pass the secret as a sensitive input" });
  const configured = providerFor(cloud.packageName);
  const ask: Ask = (type, body) => {
    const provider = providerName(providerOf(type), cloud.packageName, configured);
    draft.provider(provider, settingsOf(cloud.packageName, configured, draft.translator));
    const name = provider === providerOf(type) ? `secret.${label}` : `secret_with.${provider}.${label}`;
    draft.block("data", type, name, { ...body, provider });
    return `data.${type}.${encodeName(name)}`;
  };
  return [cloud, ask];
}

export function cloudSecret(secret: Secret, providerFor: ProviderFor, draft: Draft): string {
  const { backend, path, field } = secret;
  const [cloud, ask] = cloudOf(backend, path, providerFor, draft);
  const text = call("sensitive", cloud.read(secret, ask));
  if (field === undefined) return text;
  // Deployed stacks may rely on `try` to catch a field that an AWS secret lacks. It cannot catch the failure of a local.
  if (cloud === aws) return fieldOf(text, quote(field), `the secret ${path} has no field ${field}`);
  return draft.translator.local(
    fieldOf(text, quote(field), `${subjectOf(secret)} has no field ${JSON.stringify(field)}`),
  );
}
