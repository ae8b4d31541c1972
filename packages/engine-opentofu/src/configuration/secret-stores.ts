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

const aws: Cloud = {
  packageName: "aws",
  read({ path }, ask) {
    const region = /^arn:[^:]+:secretsmanager:([a-z\d-]+):/.exec(path)?.[1] ?? null;
    const version = ask("aws_secretsmanager_secret_version", { secret_id: embedText(path), region });
    // The provider leaves one of the two empty.
    return `join("", compact([${version}.secret_string, ${version}.secret_binary]))`;
  },
};

const gcp: Cloud = {
  packageName: "gcp",
  read(secret, ask) {
    const { project, name, version } = parsed(secret, gcpSecretPath);
    const body = { project: optional(project), secret: embedText(name), version: optional(version) };
    return `${ask("google_secret_manager_secret_version_access", body)}.secret_data`;
  },
};

const azure: Cloud = {
  packageName: "azure",
  read(secret, ask) {
    const { vault, name, version } = parsed(secret, azureSecretPath);
    const found = `${ask("azurerm_resources", { name: embedText(vault), type: "Microsoft.KeyVault/vaults" })}.resources`;
    const absent = `${subjectOf(secret)} cannot be read: the subscription has no key vault "${vault}"`;
    const id = guard(`length(${found}) > 0`, `try(${found}[0].id, "")`, absent);
    return `${ask("azurerm_key_vault_secret", { key_vault_id: embed(id), name: embedText(name), version: optional(version) })}.value`;
  },
};

const CLOUDS: ReadonlyMap<string, Cloud> = new Map([
  ["aws_secrets_manager", aws],
  ["gcp_secret_manager", gcp],
  ["azure_key_vault", azure],
]);

function fieldOf(text: string, field: string, absent: string): string {
  return bind(`try(jsondecode(${text})[${quote(field)}], null)`, (value) =>
    guard(
      `${value} != null`,
      `(${isOfKind(value, "string")} ? try(tostring(${value}), "") : jsonencode(${value}))`,
      absent,
    ),
  );
}

export function vaultSecret({ path, field }: Secret, draft: Draft): string {
  const { name: provider } = BUILT_IN_PROVIDER;
  const name = `secret.${JSON.stringify([path, field])}`;
  draft.provider(provider, settingsOf(provider, undefined, draft.translator));
  draft.block("data", VAULT_SECRET_TYPE, name, { path: embedText(path), field: optional(field) });
  return call("sensitive", `data.${VAULT_SECRET_TYPE}.${encodeName(name)}.value`);
}

export function cloudSecret(
  secret: Secret,
  providerFor: (packageName: string) => Configured | undefined,
  draft: Draft,
): string {
  const { backend, path, field } = secret;
  const cloud = CLOUDS.get(backend);
  if (!cloud) throw new Refusal(`it reads a secret from ${backend}`, { help: "pass the secret as a sensitive input" });
  const configured = providerFor(cloud.packageName);
  const ask: Ask = (type, body) => {
    const provider = providerName(providerOf(type), cloud.packageName, configured);
    draft.provider(provider, settingsOf(cloud.packageName, configured, draft.translator));
    const name = provider === providerOf(type) ? `secret.${path}` : `secret_with.${provider}.${path}`;
    draft.block("data", type, name, { ...body, provider });
    return `data.${type}.${encodeName(name)}`;
  };
  const text = call("sensitive", cloud.read(secret, ask));
  if (field === undefined) return text;
  // Deployed stacks may rely on `try` to catch a field that an AWS secret lacks. It cannot catch the failure of a local.
  if (cloud === aws) return fieldOf(text, field, `the secret ${path} has no field ${field}`);
  return draft.translator.local(fieldOf(text, field, `${subjectOf(secret)} has no field ${JSON.stringify(field)}`));
}
