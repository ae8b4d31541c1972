import * as z from "zod";
import type { PulumiRun } from "../run/session.ts";
import { environmentsIn } from "./backend.ts";

const listing = z.array(z.object({ name: z.string() }));

async function environments(session: PulumiRun): Promise<string[]> {
  const { backend, project, meta } = session;
  if (backend.kind === "folder") return environmentsIn(backend, project);
  const owner = backend.kind === "service" && meta.organization ? [`--organization=${meta.organization}`] : [];
  const answer = await session.ask("stack", "ls", "--json", ...owner);
  return answer.failed ? [] : listing.parse(JSON.parse(answer.stdout)).map(({ name }) => name.replace(/^.*\//, ""));
}

/** The project's other environments, for a hint. */
export async function otherEnvironments(session: PulumiRun): Promise<string[]> {
  return (await environments(session)).filter((name) => name !== session.meta.env);
}
