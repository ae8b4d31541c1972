import * as pulumi from "@pulumi/pulumi";
import type {
  RegisterResourceOutputsRequest,
  RegisterResourceRequest,
  RegisterResourceResponse,
} from "@pulumi/pulumi/proto/resource_pb.js";
import source from "@pulumi/pulumi/proto/source_pb.js";
import { holds, isSecret, secretsIn, type Properties } from "../properties.ts";
import { ANY_COMPONENT, declarationKey, type InlineProgram } from "./protocol.ts";
import { RepeatedSecrets } from "./repeated-secrets.ts";
import { keepUnknownOutputs, markIfSkipped } from "./targeted-outputs.ts";

type Reply = (error: Error | null, response?: RegisterResourceResponse) => void;

/** What an import reads comes back in clear, even where the program gives the same value as a secret. */
function outputsToEncrypt(token: string, inputs: Properties): string[] {
  const secretInputs = Object.keys(inputs).filter((key) => holds(inputs[key], isSecret));
  const derived = token === "ubx:index:File" && secretInputs.includes("content") ? ["sha256", "size"] : [];
  return [...secretInputs, ...derived];
}

function amend(request: RegisterResourceRequest, inputs: Properties, { declarations }: InlineProgram): void {
  const declaration =
    declarations.get(declarationKey(request.getType(), request.getName())) ??
    (request.getCustom() ? undefined : declarations.get(declarationKey(ANY_COMPONENT, request.getName())));
  // The SDK's own positions hold this run's paths, which would make every run rewrite the state.
  request.clearSourceposition();
  request.clearStacktrace();
  if (!declaration) return;

  request.setSourceposition(new source.SourcePosition().setUri(declaration.sourceUri).setLine(1));
  if (declaration.deleteFirst) request.setDeletebeforereplace(true).setDeletebeforereplacedefined(true);
  // With an import id, Pulumi refuses to replace a resource, and takes a changed id as leave to delete the old object.
  if (declaration.managed) request.setImportid("");
  if (request.getImportid() !== "")
    for (const key of outputsToEncrypt(request.getType(), inputs)) request.addAdditionalsecretoutputs(key);
}

function resourceMonitor(): NonNullable<ReturnType<typeof pulumi.runtime.getMonitor>> {
  const monitor = pulumi.runtime.getMonitor();
  if (!monitor) throw new Error("the program started without a resource monitor");
  return monitor;
}

/** Events blind every secret alike, so only here can one see what a secret output is to become. */
export function watchOutputs({ earlierOutputs }: InlineProgram, see: (outputs: Properties) => void): void {
  const monitor = resourceMonitor();
  const register: (request: RegisterResourceOutputsRequest, reply: () => void) => unknown =
    monitor.registerResourceOutputs.bind(monitor);
  Object.assign(monitor, {
    registerResourceOutputs(request: RegisterResourceOutputsRequest, reply: () => void) {
      const isStack = request.getUrn().split("::")[2] === "pulumi:pulumi:Stack";
      if (earlierOutputs) keepUnknownOutputs(request, isStack ? earlierOutputs : {});
      if (isStack) see(request.getOutputs()?.toJavaScript() ?? {});
      return register(request, reply);
    },
  });
}

/** Stands between the program and the engine: it adds what only ubx knows, and learns the secrets that pass. */
export function interceptRegistrations(program: InlineProgram, learn: (secrets: readonly unknown[]) => void): void {
  const monitor = resourceMonitor();
  const register: (request: RegisterResourceRequest, reply: Reply) => unknown = monitor.registerResource.bind(monitor);
  const repeated = new RepeatedSecrets();

  Object.assign(monitor, {
    registerResource(request: RegisterResourceRequest, reply: Reply) {
      const inputs: Properties = request.getObject()?.toJavaScript() ?? {};
      learn(secretsIn(inputs));
      amend(request, inputs, program);
      for (const key of repeated.outputsOf(request.getType(), inputs, request.getProvider()))
        request.addAdditionalsecretoutputs(key);
      return register(request, (error, response) => {
        if (response) repeated.registered(response.getUrn(), request.getType(), inputs);
        if (response && program.earlierOutputs) markIfSkipped(request, response, inputs);
        learn(secretsIn(response?.getObject()?.toJavaScript()));
        reply(error, response);
      });
    },
  });
}
