// What a killed run leaves: operations that were begun, and whose end nobody recorded.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { formatAddress } from "@ubx/ir";
import { secretsIn } from "../properties.ts";
import type { PulumiRun } from "../run/session.ts";
import { replaceState } from "./access.ts";
import { AddressBook, isManaged } from "./addresses.ts";
import { parseExport, resourcesOf, type Deployment, type StateResource } from "./deployment.ts";
import { withoutDestroyedCommands } from "./destroyed-commands.ts";
import { inDependencyOrder } from "./edits.ts";

/** A file is written whole or not at all, so one with the intended content is the one that was being created. */
function finishedFile(
  stackDir: string,
  resource: StateResource,
  decrypted: StateResource | undefined,
): StateResource | undefined {
  const id = resource.inputs?.path;
  if (resource.type !== "ubx:index:File" || typeof id !== "string") return undefined;
  const given = decrypted?.inputs?.content;
  const [content = given] = secretsIn(given);
  const file = path.resolve(stackDir, id);
  return existsSync(file) && readFileSync(file, "utf8") === content
    ? { ...resource, id, outputs: resource.inputs }
    : undefined;
}

/** Clears them from state. What was being updated or deleted is still there, and a refresh reads it. */
export async function resolveHalfDone(session: PulumiRun, state: Deployment): Promise<Deployment> {
  const book = new AddressBook(state);
  const decrypted = parseExport(await session.pulumi("stack", "export", "--show-secrets"));
  const adopted = new Map<string, StateResource>();
  for (const { type, resource } of state.pending_operations ?? []) {
    if (type !== "creating" || !isManaged(resource)) continue;
    const plain = decrypted.pending_operations?.find((operation) => operation.resource.urn === resource.urn)?.resource;
    const file = finishedFile(session.meta.stackDir, resource, plain);
    if (file) adopted.set(file.urn, file);
    if (resource.type.startsWith("ubx:")) continue;
    const message =
      "it was being created, and state cannot tell whether it exists. " +
      "If it does, adopt it with an import block or delete it, or the next apply makes a second";
    session.call.report({
      kind: "diagnostic",
      severity: "warning",
      address: formatAddress(book.before(resource.urn)),
      message,
    });
  }
  // A file that an adopted one was replacing is gone if it had the same path, and otherwise waits to be deleted.
  const others = resourcesOf(state).flatMap((resource) => {
    const replacement = adopted.get(resource.urn);
    return !replacement ? resource : replacement.id === resource.id ? [] : { ...resource, delete: true };
  });
  const resolved = withoutDestroyedCommands({
    ...state,
    resources: inDependencyOrder([...others, ...adopted.values()]),
    pending_operations: undefined,
  });
  await replaceState(session, state, resolved);
  return resolved;
}
