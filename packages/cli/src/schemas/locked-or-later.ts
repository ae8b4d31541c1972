// Terraform's lock file may name a version that OpenTofu's registry, or a mirror, does not have.
import type { RequiredProvider } from "@ubx/convert";
import { NoSuchVersion } from "@ubx/engine-opentofu/providers";
import type { CommandContext } from "../context.ts";
import { fetchSchema } from "./sync-terraform.ts";

/** No older, since state that a provider has written may not open in an earlier one, and with no breaking change. */
function compatibleWith(version: string): string {
  const [major, minor] = version.split(".");
  return `>= ${version}, ~> ${major}.${minor}${major === "0" ? ".0" : ""}`;
}

/** Stores the schema of the locked version, or else of the newest that the constraints allow in its place. */
export async function fetchLockedOrLater(
  provider: RequiredProvider,
  context: CommandContext,
): Promise<RequiredProvider> {
  const { constraint, locked } = provider;
  try {
    const kept = locked && { version: locked.version, hashes: [...locked.hashes] };
    return { ...provider, locked: await fetchSchema({ ...provider, constraint: constraint ?? "*" }, kept, context) };
  } catch (error) {
    if (!(error instanceof NoSuchVersion) || !locked) throw error;
    const later = [constraint ?? [], compatibleWith(locked.version)].flat().join(", ");
    const found = await fetchSchema({ ...provider, constraint: later }, undefined, context).catch((other: unknown) => {
      throw other instanceof NoSuchVersion ? error : other;
    });
    return { ...provider, locked: found };
  }
}
