// When `secrets_provider` changes, the state is read with the key that it has, and the next write gives it the new one.
import type { TofuRun } from "../run/session.ts";
import type { Snapshot } from "../state/snapshot.ts";

/** It also fails, before anything else is done, if the key of the settings cannot be had. */
export async function announceNewKey({ keyring, call }: TofuRun): Promise<void> {
  const [{ source }, { stored }] = [await keyring.writing(), keyring];
  if (!stored?.isDeployed || !(await keyring.isOutdated())) return;
  const message = `the state is encrypted with the key from ${stored.key.source}, and an apply encrypts it with a key from ${source}`;
  call.report({ kind: "diagnostic", severity: "info", message });
}

/** OpenTofu need not write a state that an apply has left as it was. */
export async function moveToNewKey(session: TofuRun, { file }: Snapshot): Promise<void> {
  if (file && (await session.keyring.isOutdated())) await session.writeState({ ...file, serial: file.serial + 1 });
}
