import { rmSync } from "node:fs";
import path from "node:path";
import type { TofuRun } from "../run/session.ts";
import { inWorkdir, workdirOf, type Prepared, type Workdir } from "../run/workdir.ts";
import type { StateFile } from "../state/snapshot.ts";
import { SAYS } from "../versions.ts";

/** For plans on a state that is not the environment's own. That state is empty until `write` gives them one, which is encrypted like any other. */
export async function onCopy<Result>(
  session: TofuRun,
  configuration: Prepared,
  work: (workdir: Workdir, write: (file: StateFile) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const said = await session.tryLock();
  if (SAYS.noLock.test(said)) throw session.failure(said);
  const place = { file: path.join(workdirOf(session.meta), "copy.tfstate") };
  const removeCopy = (): void => rmSync(place.file, { force: true });
  const write = (file: StateFile): Promise<void> => {
    removeCopy();
    return session.writeState(file, place);
  };
  return inWorkdir(session, { ...configuration, place }, (workdir) => {
    // A run that was killed may have left its copy.
    removeCopy();
    return work(workdir, write).finally(removeCopy);
  });
}
