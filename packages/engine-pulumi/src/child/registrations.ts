// Adds what only ubx knows to each registration: as a resource option where one exists, or else through the SDK's monitor,
// which is patched for that. test/sdk.test.ts fails if the SDK changes under a patch.
import * as pulumi from "@pulumi/pulumi";
import type {
  RegisterResourceOutputsRequest,
  RegisterResourceRequest,
  RegisterResourceResponse,
} from "@pulumi/pulumi/proto/resource_pb.js";
import source from "@pulumi/pulumi/proto/source_pb.js";
import { secretsIn, type Properties } from "../properties.ts";
import { unknownCollections, withoutStaleOutputs } from "../unknown-collections.ts";
import { ANY_COMPONENT, declarationKey, type InlineProgram, type Operation } from "./protocol.ts";
import { keepingSecrets } from "./secrecy.ts";
import { encode, keepUnknownOutputs, markIfSkipped } from "./targeted-outputs.ts";

export type Reply<Response = RegisterResourceResponse> = (error: Error | null, response?: Response) => void;

/** The options that depend on state and on the command line. The program's own transformations come after this one. */
export function amendOptions({ declarations }: InlineProgram): void {
  pulumi.runtime.registerStackTransformation(({ type, name, props, opts }) => {
    const { managed, deleteFirst } = declarations.get(declarationKey(type, name)) ?? {};
    // With an import id, Pulumi refuses to replace a resource, and deletes the old object if the id has changed.
    const amended = {
      ...opts,
      ...(managed && { import: undefined }),
      ...(deleteFirst && { deleteBeforeReplace: true }),
    };
    return { props, opts: amended };
  });
}

function recordAddress(request: RegisterResourceRequest, { declarations }: InlineProgram): void {
  const declaration =
    declarations.get(declarationKey(request.getType(), request.getName())) ??
    (request.getCustom() ? undefined : declarations.get(declarationKey(ANY_COMPONENT, request.getName())));
  // The SDK's own positions hold this run's paths, which would make every run rewrite the state.
  request.clearSourceposition();
  request.clearStacktrace();
  if (declaration) request.setSourceposition(new source.SourcePosition().setUri(declaration.sourceUri).setLine(1));
}

export function resourceMonitor(): NonNullable<ReturnType<typeof pulumi.runtime.getMonitor>> {
  const monitor = pulumi.runtime.getMonitor();
  if (!monitor) throw new Error("the program started without a resource monitor");
  return monitor;
}

/** Pulumi's events hide secrets, so this is the only place that sees the new value of a secret output. */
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

/** Records each resource's address, and collects the secrets in requests and replies so that messages can hide them. */
export function interceptRegistrations(program: InlineProgram, learn: (secrets: readonly unknown[]) => void): void {
  const monitor = resourceMonitor();
  const register: (request: RegisterResourceRequest, reply: Reply) => unknown = monitor.registerResource.bind(monitor);
  const keepSecrets = keepingSecrets(program);

  Object.assign(monitor, {
    registerResource(request: RegisterResourceRequest, reply: Reply) {
      const inputs: Properties = request.getObject()?.toJavaScript() ?? {};
      learn(secretsIn(inputs));
      recordAddress(request, program);
      keepSecrets(request, inputs);
      return register(request, (error, response) => {
        if (response && program.earlierOutputs) markIfSkipped(request, response, inputs);
        learn(secretsIn(response?.getObject()?.toJavaScript()));
        reply(error, response);
      });
    },
  });
}

/** For a preview: whatever reads a collection that an existing object is to be given finds it unknown, and not as it was. */
export function hideStaleOutputs({ target }: Operation): void {
  const monitor = resourceMonitor();
  const register: (request: RegisterResourceRequest, reply: Reply) => unknown = monitor.registerResource.bind(monitor);
  const targets = target && new Set(target);

  function hide(request: RegisterResourceRequest, response: RegisterResourceResponse): void {
    const inputs: Properties = request.getObject()?.toJavaScript() ?? {};
    const outputs: Properties = response.getObject()?.toJavaScript() ?? {};
    const ignored = request.getIgnorechangesList();
    const keys = unknownCollections(inputs, outputs).filter((key) => !ignored.includes(key) && !ignored.includes("*"));
    if (keys.length > 0) response.setObject(encode(withoutStaleOutputs(outputs, inputs, keys)));
  }

  Object.assign(monitor, {
    registerResource: (request: RegisterResourceRequest, reply: Reply) =>
      register(request, (error, response) => {
        // In a preview, only an object that stays has an id.
        if (response?.getId() && targets?.has(response.getUrn()) !== false) hide(request, response);
        reply(error, response);
      }),
  });
}
