// The URLs of buckets, which are Pulumi's, as settings of OpenTofu's backends.
import path from "node:path";
import { unescape } from "node:querystring";
import { EngineError } from "@ubx/plugin-sdk";
import type { Body } from "../configuration/writing.ts";
import { SAYS } from "../versions.ts";
import type { Variables } from "./backend.ts";
import { combinedS3Settings, S3_PARAMETERS } from "./s3-parameters.ts";
import { noSetting, onlyOff, readParameters, setting, type Parameters } from "./url-settings.ts";

export interface Bucket {
  /** The type of OpenTofu's backend. */
  readonly backend: "s3" | "gcs" | "azurerm";
  readonly settings: Body;
}

interface Kind {
  readonly backend: Bucket["backend"];
  readonly form: string;
  readonly parameters: Parameters<Body>;
  /** The settings that depend on several parameters. */
  combined?(query: URLSearchParams): Body;
  /** `stem` is the path of the state, without an ending. */
  settings(name: string, stem: string): Body;
}

const AZURE_CLOUDS: ReadonlyMap<string, string> = new Map([
  ["blob.core.windows.net", "public"],
  ["blob.core.usgovcloudapi.net", "usgovernment"],
  ["blob.core.chinacloudapi.cn", "china"],
]);

function azureCloud(domain: string): Body {
  const environment = AZURE_CLOUDS.get(domain);
  if (environment !== undefined) return { environment };
  throw new EngineError(
    `OpenTofu knows no Azure cloud whose storage is at ${domain}`,
    `use one of ${[...AZURE_CLOUDS.keys()].join(", ")}. For another cloud, name no domain, and set ARM_METADATA_HOST`,
  );
}

const KINDS: Readonly<Record<string, Kind>> = {
  "s3://": {
    backend: "s3",
    form: "s3://BUCKET/PREFIX",
    parameters: S3_PARAMETERS,
    combined: combinedS3Settings,
    settings: (bucket, stem) => ({ bucket, key: `${stem}.tfstate`, use_lockfile: true }),
  },
  "gs://": {
    backend: "gcs",
    form: "gs://BUCKET/PREFIX",
    parameters: {
      universe_domain: (domain) => ({ universe_domain: domain }),
      anonymous: onlyOff,
      // These two only sign URLs, which no backend does. An id of "-" means no credentials.
      access_id(id, name) {
        if (id === "-") throw noSetting(name, id);
        return {};
      },
      private_key_path: () => ({}),
    },
    // This backend takes only a folder, and calls the file `default.tfstate`.
    settings: (bucket, prefix) => ({ bucket, prefix }),
  },
  "azblob://": {
    backend: "azurerm",
    form: "azblob://CONTAINER/PREFIX?storage_account=ACCOUNT",
    parameters: {
      storage_account: (name) => ({ storage_account_name: name }),
      domain: azureCloud,
      protocol(protocol, name) {
        if (protocol !== "https") throw noSetting(name, protocol);
        return {};
      },
      cdn: onlyOff,
      localemu: onlyOff,
    },
    // An account's key or a SAS token still comes first.
    settings: (name, stem) => ({ container_name: name, key: `${stem}.tfstate`, use_azuread_auth: true }),
  },
};

/** Nothing if the URL is not a bucket's. */
export function bucketAt(uri: string, stem: string): Bucket | undefined {
  const [, kind] = Object.entries(KINDS).find(([start]) => uri.startsWith(start)) ?? [];
  if (!kind) return undefined;
  const url = URL.parse(uri);
  if (!url?.hostname) throw new EngineError("the backend is not a valid URL", `write ${kind.form}`);
  const given = readParameters(url.searchParams, { ...kind.parameters, prefix: () => ({}) }, "the backend's");
  const within = (url.searchParams.get("prefix") ?? "") + path.posix.join(".", unescape(url.pathname), stem);
  const settings = kind.settings(setting(url.hostname), setting(within));
  return { backend: kind.backend, settings: Object.assign(settings, ...given, kind.combined?.(url.searchParams)) };
}

/** With what the URL leaves to the variables that Pulumi reads. */
export function bucketSettings({ backend, settings }: Bucket, variables: Variables): Body {
  if (backend !== "azurerm") return settings;
  const { AZURE_STORAGE_ACCOUNT: account, AZURE_STORAGE_DOMAIN: domain } = variables;
  if (!account && settings.storage_account_name === undefined)
    throw new EngineError(
      "the azblob:// backend names no storage account",
      "add ?storage_account=ACCOUNT to it, or set AZURE_STORAGE_ACCOUNT",
    );
  return { storage_account_name: setting(account ?? ""), ...(domain && azureCloud(domain)), ...settings };
}

/** Credentials under Pulumi's names, under OpenTofu's. As settings they would be written to a file. */
export function bucketVariables({ backend, settings }: Bucket, variables: Variables): Variables {
  const { AZURE_STORAGE_ACCOUNT: account, AZURE_STORAGE_KEY: key, AZURE_STORAGE_SAS_TOKEN: token } = variables;
  const isForAnother = account && account !== (settings.storage_account_name ?? account);
  if (backend !== "azurerm" || isForAnother) return {};
  return { ...(key && { ARM_ACCESS_KEY: key }), ...(token && { ARM_SAS_TOKEN: token.replace(/^\?/, "") }) };
}

/** OpenTofu does not say which bucket it could not open, and a stack may use several. */
export function bucketError({ settings }: Bucket, said: string): EngineError {
  const bucket = `the state's bucket ${JSON.stringify(settings.bucket ?? settings.container_name)}`;
  return SAYS.noBucket.test(said)
    ? new EngineError(`${bucket} does not exist`, "create it first, or correct the backend's URL")
    : new EngineError(`${bucket} cannot be opened: ${said.replace(/^Error: /, "")}`);
}

/** Where these backends find no state, they store an empty one, even for a command that only reads. */
export const createsWhenRead = ({ backend }: Bucket): boolean => backend !== "s3";
