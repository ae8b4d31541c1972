// The parameters of an `s3://` URL, as settings of OpenTofu's backend.
import { EngineError } from "@ubx/plugin-sdk";
import type { Body } from "../configuration/writing.ts";
import { AWS_PARAMETERS } from "./aws-parameters.ts";
import { isOn, noSetting, onlyOff, setting, type Parameters } from "./url-settings.ts";

/** OpenTofu has one setting for requests and responses. */
function checksums(value: string, name: string): Body {
  if (/^when_required$/i.test(value)) return { skip_s3_checksum: true };
  if (/^when_supported$/i.test(value)) return {};
  throw new EngineError(`the parameter "${name}" must be when_supported or when_required, and is "${value}"`);
}

const readWithOthers = (): Body => ({});

export const S3_PARAMETERS: Parameters<Body> = {
  ...AWS_PARAMETERS,
  s3ForcePathStyle: (value) => ({ use_path_style: value === "true" }),
  use_path_style: (value) => ({ use_path_style: value === "true" }),
  // A store that is not AWS's has no STS to ask.
  endpoint: (s3) => ({ endpoints: { s3 }, skip_credentials_validation: true, skip_requesting_account_id: true }),
  request_checksum_calculation: checksums,
  response_checksum_validation: checksums,
  accelerate: onlyOff,
  hostname_immutable: readWithOthers,
  disable_https: readWithOthers,
  disableSSL: readWithOthers,
  ssetype: readWithOthers,
  kmskeyid: readWithOthers,
};

function encryption(type: string | null, key: string | null): Body {
  if (!type && !key) return {};
  const kind = type?.toLowerCase();
  if (kind === "aes256" && !key) return { encrypt: true };
  if (kind === "aws:kms" && key) return { encrypt: true, kms_key_id: setting(key) };
  throw new EngineError(
    "OpenTofu cannot ask S3 for the encryption that ssetype and kmskeyid describe",
    "write ssetype=AES256, or ssetype=aws:kms&kmskeyid=KEY. The key that AWS manages is alias/aws/s3",
  );
}

export function combinedS3Settings(query: URLSearchParams): Body {
  const has = (name: string): boolean => isOn(query.get(name) ?? "false", name);
  const endpoint = query.get("endpoint");
  const plain = ["disable_https", "disableSSL"].find(has);
  if (plain !== undefined && !endpoint) throw noSetting(plain, "true");
  return {
    ...encryption(query.get("ssetype"), query.get("kmskeyid")),
    // The bucket's name cannot go in front of a host that must stay as it is.
    ...(has("hostname_immutable") && endpoint && { use_path_style: true }),
    ...(plain !== undefined &&
      endpoint?.includes("://") === false && { endpoints: { s3: setting(`http://${endpoint}`) } }),
  };
}
