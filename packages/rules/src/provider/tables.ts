import type { TypeLimits } from "../limits/limits.ts";
import { rowsOf } from "../limits/tables.ts";

/** Where the Pulumi SDK, which wraps a later version of the provider, does not bear out an attribute's probed limits. */
export interface SdkNote {
  /** The values that it names besides. */
  readonly also?: readonly string[];
  /** It does not spell out the list of values, which may have grown. */
  readonly isOpen?: true;
  /** It names this number, which is above the probed maximum. */
  readonly max?: number;
}

/** What the Terraform provider refuses, at the version in the registry's manifest. */
export const providerLimits = rowsOf<TypeLimits>("provider");

/** The keys are those of `TypeLimits.attributes`. */
export const sdkNotes = rowsOf<Readonly<Record<string, SdkNote>>>("sdk");
