// What `ubx schema sync` learns about a Terraform provider.
import { EngineError, type Call } from "@ubx/plugin-sdk";
import * as z from "zod";
import { inScratchFolder } from "../run/scratch.ts";
import { findTofu, runTofu, tofuVariables } from "../run/tofu.ts";
import type { Variables } from "../state/backend.ts";
import { installProvider, writeRequirement, type ProviderRequest } from "./install.ts";
import { writeLockFile } from "./lock-file.ts";

export interface FetchedProvider {
  readonly version: string;
  /** Those of the request too. A registry gives a `zh:` for each platform, and a mirror only this platform's `h1:`. */
  readonly hashes: string[];
  /** The provider's entry in `tofu providers schema -json`. */
  readonly schema?: unknown;
}

const schemas = z.object({ provider_schemas: z.record(z.string(), z.unknown()) });

export async function fetchProvider(
  request: ProviderRequest,
  variables: Variables,
  options: { readonly withSchema: boolean },
): Promise<FetchedProvider> {
  const tofu = findTofu(variables);
  const { signal: never } = new AbortController();
  const call: Call = { report: () => undefined, interrupt: never, kill: never };
  return inScratchFolder(async (directory) => {
    const { address, version, hashes } = await installProvider(request, directory, { variables, call });
    if (!options.withSchema) return { version, hashes: [...hashes] };

    writeRequirement(directory, request, address);
    // The package was checked a moment ago, and with hashes here OpenTofu would read all of it again.
    writeLockFile(directory, [{ address, version, hashes: [] }]);
    const invocation = { directory, variables: tofuVariables(variables) };
    const { failed, stdout, stderr } = await runTofu(tofu, ["providers", "schema", "-json"], invocation, call);
    if (failed)
      throw new EngineError(`provider ${request.source} ${version} did not give its schema: ${stderr.trim()}`);
    // OpenTofu may print warnings about its CLI configuration first.
    const json = stdout.slice(stdout.lastIndexOf("\n") + 1);
    return { version, hashes: [...hashes], schema: schemas.parse(JSON.parse(json)).provider_schemas[address] };
  });
}
