import { openRegistry } from "@ubx/schema";
import validRange from "semver/ranges/valid.js";
import { UserError } from "../exit.ts";

export interface SdkSpec {
  readonly name: string;
  /** A version, a range or a tag. */
  readonly version: string | undefined;
}

const SPEC = /^(?<name>(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:@(?<version>.+))?$/;
const TAG = /^[a-z][a-z\d-]*$/;

/** A provider's name stands for its SDK: `cloudflare` is `@pulumi/cloudflare`, and `google` is `@pulumi/gcp`. */
function npmName(name: string): string {
  if (name.startsWith("@") || name.includes("pulumi")) return name;
  return openRegistry().sdkOf?.(name) ?? `@pulumi/${name.replaceAll("_", "-")}`;
}

/** Only a registry's package is taken: npm would run the build scripts of a folder or a git repository. */
export function parseSdkSpec(text: string): SdkSpec {
  const { name, version } = SPEC.exec(text)?.groups ?? {};
  if (name === undefined || (version !== undefined && !TAG.test(version) && validRange(version) === null))
    throw new UserError(
      `"${text}" is not the name of an npm package, with or without a version`,
      "write it like @pulumi/cloudflare, @pulumi/aws@6 or github@6.7.0",
    );
  return { name: npmName(name), version };
}
