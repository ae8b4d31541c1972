import { ANY, asValue } from "../expressions/term.ts";
import type { Snapshot, StoredUnit } from "../state/snapshot.ts";
import { Catalog } from "./catalog.ts";
import { Draft, type Configuration } from "./draft.ts";

function nothing(): never {
  throw new Error("a configuration from state holds no expression");
}

/** A configuration with providers and no resources. Applied, it deletes them all; refreshed, it reads them all. */
export function translateState(
  stored: Snapshot,
  options: { readonly keepOutputs: boolean; readonly forget?: readonly StoredUnit[] },
): Configuration {
  const draft = new Draft(new Catalog(stored.manifest.schema), {
    read: nothing,
    secret: nothing,
    pendingSecret: nothing,
    stackOutput: nothing,
  });
  draft.storedProviders(stored);
  for (const { tofuAddress } of options.forget ?? []) draft.forget(tofuAddress);
  for (const { name, value, secret } of options.keepOutputs ? stored.outputs : []) {
    if (!secret) draft.output(name, value, () => "false");
    else {
      const code = draft.variable(`output.${name}`, { kind: "value", subject: `output "${name}"`, value, secret });
      draft.output(name, asValue({ code, type: ANY }), () => "true");
    }
  }
  return draft.finish(stored.manifest);
}
