// Pulumi decides a resource's step from its inputs and its state. So a registration that has the inputs which the preview saw
// leads to the step that was approved, and any other is stopped before Pulumi hears of it.
import * as pulumi from "@pulumi/pulumi";
import type { RegisterResourceRequest } from "@pulumi/pulumi/proto/resource_pb.js";
import { isRecord, isSpecial, revealed, secretsIn, UNKNOWN, type Properties } from "../properties.ts";
import { COMMAND_TYPE, declarationKey, type Approval, type FromChild, type Job } from "./protocol.ts";
import { resourceMonitor, type Reply } from "./registrations.ts";

/** Whether `real` is `planned`, with its unknown parts filled in. */
function fulfils(real: unknown, planned: unknown): boolean {
  if (planned === UNKNOWN) return true;
  if (Array.isArray(planned))
    return (
      Array.isArray(real) && real.length === planned.length && planned.every((item, at) => fulfils(real[at], item))
    );
  if (!isRecord(planned) || !isRecord(real)) return (real ?? null) === (planned ?? null);
  // A reference to a resource has no id in a preview.
  const keys = isSpecial(planned) && "urn" in planned ? ["urn"] : Object.keys({ ...real, ...planned });
  return keys.every((key) => fulfils(real[key], planned[key]));
}

/** `ignored` are the paths of `ignoreChanges`. An input that is ignored in part counts as ignored. */
export function isApproved(real: Properties, ignored: readonly string[], { inputs, changing = [] }: Approval): boolean {
  const free = [...changing, ...ignored.map((path) => /^[^.[]*/.exec(path)?.[0])];
  if (!inputs || free.includes("*")) return true;
  const keys = Object.keys({ ...real, ...inputs }).filter((key) => !free.includes(key));
  return keys.every((key) => fulfils(revealed(real[key]), revealed(inputs[key])));
}

function objection(request: RegisterResourceRequest, inputs: Properties, { program, target }: Job): string | undefined {
  if (!program?.approvals) return undefined;
  const approvals = program.approvals.get(declarationKey(request.getType(), request.getName()));
  // Pulumi skips a new resource that the targets do not name.
  if (!approvals) return target ? undefined : `the plan did not list the ${request.getType()} "${request.getName()}"`;
  if (approvals.some((approval) => isApproved(inputs, request.getIgnorechangesList(), approval))) return undefined;
  return `${approvals[0]?.address} would get other values than the plan gave it`;
}

/** In a preview it reports each registration. Afterwards it calls `stop` in place of one that was not approved. */
export function holdToPlan(job: Job, report: (message: FromChild) => void, stop: (error: Error) => void): void {
  const monitor = resourceMonitor();
  const register: (request: RegisterResourceRequest, reply: Reply) => unknown = monitor.registerResource.bind(monitor);

  Object.assign(monitor, {
    registerResource(request: RegisterResourceRequest, reply: Reply) {
      // A provider is no real object, and may well be given a new token in each run.
      const isReal = (request.getCustom() || request.getRemote()) && !request.getType().startsWith("pulumi:");
      if (!isReal) return register(request, reply);
      const inputs: Properties = request.getObject()?.toJavaScript() ?? {};
      const problem = objection(request, inputs, job);
      // It gets no reply, so the program never ends, and Pulumi never comes to its deletes.
      if (problem !== undefined)
        return stop(
          new pulumi.RunError(`${problem}, so the apply stopped before it. What had finished is in state: plan again`),
        );
      const key = declarationKey(request.getType(), request.getName());
      if (request.getType() === COMMAND_TYPE) report({ kind: "command", key, secrets: secretsIn(inputs) });
      return register(request, (error, response) => {
        const ignoresChanges = request.getIgnorechangesList().length > 0;
        if (response && job.verb === "preview")
          report({ kind: "registration", urn: response.getUrn(), key, inputs, ignoresChanges });
        reply(error, response);
      });
    },
  });
}
