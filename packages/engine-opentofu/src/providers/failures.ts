// Why a provider could not be installed, in plain words.
import { EngineError } from "@ubx/plugin-sdk";
import { SAYS } from "../versions.ts";
import type { ProviderRequest } from "./install.ts";

/** The registry or the mirror has answered, and has the provider, but not at a version that fits. */
export class NoSuchVersion extends EngineError {}

export function wrongHashError(source: string, version: string | undefined): EngineError {
  return new EngineError(
    `the package of provider ${source} ${version} matches none of the hashes in ubx.lock`,
    "it was changed, or ubx.lock was made from another mirror or for another platform. If you trust this package, run `ubx schema sync --upgrade`",
  );
}

/** `said` has what OpenTofu answered on each route. The route that got furthest has the most to tell. */
export function installationError({ source, constraint }: ProviderRequest, said: readonly string[]): EngineError {
  if (said.some((text) => SAYS.wrongHash.test(text))) return wrongHashError(source, constraint);
  const unexpected = said.find((text) => !SAYS.noVersion.test(text) && !SAYS.unknownProvider.test(text));
  if (unexpected !== undefined)
    return new EngineError(
      `tofu cannot install provider ${source}: ${unexpected || "it did not say why"}`,
      "check the source, the version and the network, or name a mirror in OpenTofu's CLI configuration",
    );
  if (said.some((text) => SAYS.noVersion.test(text)))
    return new NoSuchVersion(
      constraint === undefined
        ? `provider ${source} has no released version`
        : `no version of provider ${source} fits "${constraint}"`,
      "choose a version that the registry or your mirror has",
    );
  return new EngineError(
    `there is no provider ${source} where tofu looks for providers`,
    "check the source, and the mirrors in OpenTofu's CLI configuration",
  );
}
