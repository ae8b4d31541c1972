// OpenTofu needs every provider that state names. So when a provider's source changes, its units are first given to the new one.
import type { Configuration } from "../configuration/draft.ts";
import type { TofuRun } from "../run/session.ts";
import { inWorkdir, type Prepared, type Workdir } from "../run/workdir.ts";
import { providerUnder } from "../state/provider-addresses.ts";
import type { Snapshot, StateFile } from "../state/snapshot.ts";
import { onCopy } from "./on-copy.ts";
import { replaceState } from "./replace-state.ts";

/** Nothing if no source has changed. */
function withNewSources({ file }: Snapshot, { providers }: Configuration): StateFile | undefined {
  if (!file) return undefined;
  const resources = file.resources.map((resource) => ({
    ...resource,
    provider: providerUnder(providers, resource),
  }));
  const isSame = resources.every(({ provider }, at) => provider === file.resources[at]?.provider);
  return isSame ? undefined : { ...file, resources };
}

/** For work that only plans, and so must not write state. If a source has changed, it gets a copy. */
export async function planningIn<Result>(
  session: TofuRun,
  stored: Snapshot,
  configuration: Prepared,
  work: (workdir: Workdir) => Promise<Result>,
): Promise<Result> {
  const changed = withNewSources(stored, configuration);
  if (!changed) return inWorkdir(session, configuration, work);
  return onCopy(session, configuration, async (workdir, write) => {
    await write(changed);
    return work(workdir);
  });
}

/** Writes the new sources into state, once their providers are installed. It gives `stored` itself if there are none. */
export async function recordNewSources(
  session: TofuRun,
  stored: Snapshot,
  configuration: Configuration,
  workdir: Workdir,
): Promise<Snapshot> {
  const changed = withNewSources(stored, configuration);
  if (!changed) return stored;
  await workdir.initialise();
  await replaceState(session, stored.file, changed);
  return session.readState();
}
