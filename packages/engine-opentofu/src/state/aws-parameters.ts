// The parameters that the URLs of S3 and of KMS have in common. OpenTofu has the same settings for both.
import { EngineError } from "@ubx/plugin-sdk";
import type { Body } from "../configuration/writing.ts";
import { isOn, onlyOff, type Parameters } from "./url-settings.ts";

export const AWS_PARAMETERS: Parameters<Body> = {
  region: (region) => ({ region }),
  profile: (profile) => ({ profile }),
  role(arn) {
    if (arn.startsWith("arn:")) return { assume_role: { role_arn: arn } };
    throw new EngineError(`the parameter "role" must be an ARN, and is "${arn}"`);
  },
  dualstack: (value, name) => ({ use_dualstack_endpoint: isOn(value, name) }),
  fips: (value, name) => ({ use_fips_endpoint: isOn(value, name) }),
  anonymous: onlyOff,
  // These two tune Pulumi's client, and do not change where a request goes.
  awssdk: () => ({}),
  rate_limiter_capacity: () => ({}),
};
