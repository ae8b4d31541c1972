// The URLs of secrets providers, which are Pulumi's, as settings of OpenTofu's key providers.
import { unescape } from "node:querystring";
import { EngineError, type StackMeta } from "@ubx/plugin-sdk";
import type { Body } from "../configuration/writing.ts";
import { embedText } from "../expressions/syntax.ts";
import { AWS_PARAMETERS } from "./aws-parameters.ts";
import type { Variables } from "./backend.ts";
import { readParameters, type Parameters } from "./url-settings.ts";

export interface KeyProvider {
  readonly type: string;
  readonly settings: Body;
  /** What it needs in its environment, beyond the user's. */
  variables(given: Variables): Variables;
}

interface Kind {
  readonly form: string;
  /** For what stands between the scheme and the query. */
  readonly pattern: RegExp;
  readonly parameters: Parameters<Body>;
  provider(parts: readonly string[], query: URLSearchParams): KeyProvider;
}

const KEY_BYTES = 32;

function vaultVariables(given: Variables): Variables {
  const address = given.VAULT_SERVER_URL || given.VAULT_ADDR;
  if (!address)
    throw new EngineError("hashivault:// needs the address of a server", "set VAULT_SERVER_URL or VAULT_ADDR");
  return { BAO_ADDR: address, BAO_TOKEN: given.VAULT_SERVER_TOKEN || given.VAULT_TOKEN };
}

const KINDS: Readonly<Record<string, Kind>> = {
  "awskms://": {
    form: "awskms://KEY-ID, awskms://alias/NAME or awskms:///ARN",
    pattern: /^\/?(arn:[\w-]+:kms:([\w-]+):\d+:[\w/-]+|\w[\w/-]*)$/,
    parameters: {
      ...AWS_PARAMETERS,
      endpoint: () => ({}),
      // The endpoint of KMS is always used as it is written.
      hostname_immutable: () => ({}),
    },
    provider: ([id = "", region], query) => ({
      type: "aws_kms",
      settings: {
        kms_key_id: id,
        key_spec: "AES_256",
        ...(region && { region }),
        skip_credentials_validation: true,
        skip_requesting_account_id: true,
      },
      variables() {
        const endpoint = query.get("endpoint");
        return endpoint ? { AWS_ENDPOINT_URL_KMS: endpoint.includes("://") ? endpoint : `https://${endpoint}` } : {};
      },
    }),
  },
  "gcpkms://": {
    form: "gcpkms://projects/PROJECT/locations/LOCATION/keyRings/RING/cryptoKeys/KEY",
    pattern: /^(projects\/[\w.:-]+\/locations\/[\w-]+\/keyRings\/[\w-]+\/cryptoKeys\/[\w-]+)$/,
    parameters: {},
    provider: ([name = ""]) => ({
      type: "gcp_kms",
      settings: { kms_encryption_key: name, key_length: KEY_BYTES },
      variables: () => ({}),
    }),
  },
  "azurekeyvault://": {
    // OpenTofu encrypts with the key's latest version, and remembers which that was.
    form: "azurekeyvault://VAULT.vault.azure.net/keys/KEY, without a version",
    pattern: /^([\w.:-]+)\/keys\/([a-z\d-]+)\/?$/i,
    parameters: {
      algorithm(name) {
        if (name === "RSA-OAEP-256") return {};
        throw new EngineError(`OpenTofu cannot use a key in Azure with ${name}`, "use RSA-OAEP-256, the default");
      },
    },
    provider: ([host, name = ""]) => ({
      type: "azure_vault",
      settings: { vault_uri: `https://${host}`, vault_key_name: name, key_length: KEY_BYTES },
      variables: () => ({}),
    }),
  },
  "hashivault://": {
    form: "hashivault://KEY",
    pattern: /^([^/]+)$/,
    parameters: { engine: (path) => ({ transit_engine_path: path }) },
    provider: ([name = ""]) => ({
      type: "openbao",
      settings: { key_name: embedText(name), key_length: KEY_BYTES },
      variables: vaultVariables,
    }),
  },
};

/** The URL of the stack's secrets provider. Nothing if it has a passphrase. */
export const chosenProvider = ({ secretsProvider: url }: Pick<StackMeta, "secretsProvider">): string | undefined =>
  url === "passphrase" || url === "default" ? undefined : url;

/** The key that a URL names. The query only says how to get there. */
export const withoutQuery = (url: string): string => url.replace(/\?.*/s, "");

export function keyProviderAt(url: string): KeyProvider {
  const [start = "", kind] = Object.entries(KINDS).find(([scheme]) => url.startsWith(scheme)) ?? [];
  if (!kind)
    throw new EngineError(
      `${withoutQuery(url)} is not a secrets provider`,
      `use ${Object.keys(KINDS).join(", ")} or passphrase`,
    );
  const parts = kind.pattern.exec(unescape(withoutQuery(url).slice(start.length)));
  if (!parts) throw new EngineError(`${withoutQuery(url)} does not name a key`, `write ${kind.form}`);
  const query = new URLSearchParams(url.slice(withoutQuery(url).length));
  const given = readParameters(query, kind.parameters, "the secrets provider's");
  const provider = kind.provider(parts.slice(1), query);
  return { ...provider, settings: Object.assign(provider.settings, ...given) };
}
