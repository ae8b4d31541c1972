import type { MethodDefinition } from "@grpc/grpc-js";
import { IR_SCHEMA_VERSION, serializeProgram, type Program } from "@ubx/ir";
import { FEATURES, featuresOf } from "@ubx/ir/internal";
import {
  EngineError,
  type Action,
  type Call,
  type CompileRequest,
  type DeployOptions,
  type DestroyRequest,
  type Engine,
  type Plan,
  type StackMeta,
  type StateEdit,
  type StateService,
} from "../engine.ts";
import { changeFromWire, outputFromWire, storedFromWire } from "../protocol/changes.ts";
import { answersFromWire, questionsToWire } from "../protocol/lookups.ts";
import { planFromWire } from "../protocol/plan.ts";
import { UbxPluginExtrasService as extras, UbxPluginService as plugin } from "../protocol/wire.ts";
import type * as wire from "../protocol/wire.ts";
import type { Connection } from "./connection.ts";
import { Progress } from "./progress.ts";

type Result = NonNullable<wire.Reply["kind"]>;
type Results = { [Kind in Result as Kind["$case"]]: Kind["value"] };

const VERSION_HELP = `this ubx sends IR version "${IR_SCHEMA_VERSION}"; install a release of the plugin that reads it`;

function metaToWire({
  stackNameIsDefault = false,
  secretsProvider = "",
  organization = "",
  stackArguments = "",
  parallelism = 0,
  verbose = false,
  ...meta
}: StackMeta): wire.StackMeta {
  return { ...meta, stackNameIsDefault, secretsProvider, organization, stackArguments, parallelism, verbose };
}

const serialized = new WeakMap<Program, Buffer>();

function programToWire(program: Program | undefined): Pick<wire.CompileRequest, "irJson" | "irSchemaVersion"> {
  if (!program) return { irJson: Buffer.alloc(0), irSchemaVersion: "" };
  const irJson = serialized.get(program) ?? Buffer.from(serializeProgram(program));
  serialized.set(program, irJson);
  return { irJson, irSchemaVersion: IR_SCHEMA_VERSION };
}

export function compileToWire({ meta, program }: CompileRequest): wire.CompileRequest {
  return { stackDir: meta.stackDir, meta: metaToWire(meta), ...programToWire(program) };
}

function destroyToWire({
  meta,
  artifactUri,
  targets,
  program,
  stateFingerprint = "",
}: DestroyRequest): wire.DestroyRequest {
  return { meta: metaToWire(meta), artifactUri, targets: [...targets], stateFingerprint, ...programToWire(program) };
}

function editFromWire({ changes, backup }: wire.StateEdit): StateEdit {
  return { changes: changes.map((change) => changeFromWire(change, "update")), backup: backup || undefined };
}

/** An engine whose every call crosses the connection. Secret inputs do not: the plugin has them from its launch. */
export function remoteEngine(connection: Connection): Engine {
  const { name } = connection.peer;
  let planned = new Map<string, Action>();

  async function unary<Request, Response>(method: MethodDefinition<Request, Response>, request: Request, call: Call) {
    let answer: Response | undefined;
    await connection.call(method, request, call, (response) => (answer = response));
    if (answer === undefined) throw await connection.unexplained("ended a call without an answer");
    return answer;
  }

  /** Makes a call of the optional service, whose result is of the kind `wanted`. */
  async function ask<Request, Case extends Result["$case"]>(
    method: MethodDefinition<Request, wire.Reply>,
    request: Request,
    call: Call,
    wanted: Case,
  ): Promise<Results[Case]> {
    const progress = new Progress(connection, call);
    const isWanted = (
      kind: { $case: string; value: unknown } | undefined,
    ): kind is { $case: Case; value: Results[Case] } => kind?.$case === wanted;
    let result: { readonly value: Results[Case] } | undefined;
    await connection.call(method, request, call, ({ kind }) => {
      if (kind?.$case === "progress") progress.receive(kind.value);
      else if (isWanted(kind)) result = kind;
    });
    if (progress.fatal) throw progress.fatal;
    if (!result) throw await connection.unexplained("ended a call without an answer");
    return result.value;
  }

  function requireNoError({ error, help }: wire.CompileResponse | wire.PlanResponse, verb: string): void {
    if (error === "") return;
    const guess = /\b(ir|schema)\b.*version|schema_version/i.test(error) ? VERSION_HELP : undefined;
    const advice = help ? connection.scrub(help) : guess;
    throw new EngineError(`the engine "${name}" cannot ${verb}: ${connection.scrub(error)}`, advice);
  }

  function planOf(response: wire.PlanResponse, assumed: Action): Plan {
    requireNoError(response, "plan");
    return planFromWire({ ...response, summary: connection.scrub(response.summary) }, assumed);
  }

  /** A plugin that does not know these fields would pass over them in silence. */
  function deploying({ meta, targets, replace = [], refresh = false }: DeployOptions) {
    if ((replace.length > 0 || refresh) && !connection.extras.replaceAndRefresh)
      throw new EngineError(`the engine "${name}" does not support ${refresh ? "--refresh" : "--replace"}`);
    return { meta: metaToWire(meta), targets: [...targets], replace: [...replace], refresh };
  }

  function requireParallelism({ parallelism }: StackMeta): void {
    if (parallelism !== undefined && !connection.extras.parallelism)
      throw new EngineError(`the engine "${name}" does not support --parallelism`);
  }

  function requireFeatures(program: Program): void {
    const lacking = featuresOf(program).find((feature) => !connection.extras.irFeatures.includes(feature));
    if (lacking)
      throw new EngineError(
        `the engine "${name}" cannot deploy a program that ${FEATURES[lacking]}`,
        `install a release of the plugin that supports "${lacking}"`,
      );
  }

  const lookup: Engine["lookup"] = async (request, call) => {
    const message = { ...compileToWire(request), ...questionsToWire(request) };
    return answersFromWire(await ask(extras.lookup, message, call, "answers"));
  };

  const readObject: Engine["readObject"] = async (request, call) => {
    requireFeatures(request.program);
    const found = await ask(extras.readObject, { ...compileToWire(request), address: request.address }, call, "object");
    return { attributes: JSON.parse(found.attributesJson || "{}"), secrets: JSON.parse(found.secretsJson || "[]") };
  };

  const adopt: StateService["adopt"] = async (request, call) => {
    requireFeatures(request.program);
    const message = { ...compileToWire(request), state: request.state };
    const adoption = await ask(extras.adoptState, message, call, "adoption");
    return { ...adoption, remaining: adoption.remaining.map((change) => changeFromWire(change, "update")) };
  };

  const targeted = (meta: StackMeta, targets: readonly string[] = []): wire.StateRequest => ({
    meta: metaToWire(meta),
    targets: [...targets],
  });

  const state: StateService = {
    async outputs({ meta, showSecrets }, call) {
      const { deployed, outputs } = await ask(extras.outputs, { meta: metaToWire(meta), showSecrets }, call, "outputs");
      return deployed ? outputs.map((output) => outputFromWire(output, showSecrets)) : undefined;
    },
    planDestroy: async (request, call) =>
      planOf(await ask(extras.planDestroy, destroyToWire(request), call, "plan"), "delete"),
    async refresh({ meta, targets, save, program, watched = [] }, call) {
      requireParallelism(meta);
      const message = { ...targeted(meta, targets), save, watched: [...watched], ...programToWire(program) };
      return editFromWire(await ask(extras.refresh, message, call, "edit")).changes;
    },
    list: async ({ meta, targets }, call) =>
      (await ask(extras.listState, targeted(meta, targets), call, "resources")).resources.map(storedFromWire),
    remove: async ({ meta, targets }, call) =>
      editFromWire(await ask(extras.removeState, targeted(meta, targets), call, "edit")),
    move: async ({ meta, from: fromAddress, to: toAddress }, call) =>
      editFromWire(await ask(extras.moveState, { meta: metaToWire(meta), fromAddress, toAddress }, call, "edit")),
    untaint: connection.extras.untaint
      ? async ({ meta, targets }, call) =>
          editFromWire(await ask(extras.untaintState, targeted(meta, targets), call, "edit"))
      : undefined,
    export: ({ meta }, call) => ask(extras.exportState, targeted(meta), call, "exported"),
    import: async (request, call) =>
      editFromWire(await ask(extras.importState, { ...request, meta: metaToWire(request.meta) }, call, "edit")),
    adopt: connection.extras.adopt ? adopt : undefined,
    unlock: async ({ meta }, call) => (await ask(extras.unlockState, targeted(meta), call, "unlocked")).names,
  };

  return {
    async compile(request, call) {
      requireParallelism(request.meta);
      requireFeatures(request.program);
      const message = compileToWire(request);
      const response = await (connection.extras.progress
        ? ask(extras.compileWithProgress, message, call, "compiled")
        : unary(plugin.compile, message, call));
      requireNoError(response, "compile");
      return { artifactUri: response.artifactUri };
    },

    async plan(request, call) {
      const { undeployedStacks = [], changingOutputs = [], sealSalt = "", savedSeal = "" } = request;
      const message = {
        ...compileToWire(request),
        ...deploying(request),
        undeployedStacks: [...undeployedStacks],
        changingOutputs: [...changingOutputs],
        sealSalt,
        savedSeal,
      };
      const response = await (connection.extras.progress
        ? ask(extras.planWithProgress, message, call, "plan")
        : unary(plugin.plan, message, call));
      const plan = planOf(response, "update");
      planned = new Map(plan.changes.map(({ address, action }) => [address, action]));
      return plan;
    },

    async apply(request, call) {
      const { artifactUri, stateFingerprint = "" } = request;
      const progress = new Progress(connection, call, (address) => planned.get(address) ?? "update");
      const message = { ...deploying(request), artifactUri, stateFingerprint };
      await connection.call(plugin.apply, message, call, (event) => progress.receive(event));
      return { outputs: (await progress.summary("Apply")).outputs.map((output) => outputFromWire(output, false)) };
    },

    async destroy(request, call) {
      requireParallelism(request.meta);
      const progress = new Progress(connection, call, () => "delete");
      await connection.call(plugin.destroy, destroyToWire(request), call, (event) => progress.receive(event));
      await progress.summary("Destroy");
    },

    lookup: connection.extras.lookup ? lookup : undefined,
    readObject: connection.extras.readObject ? readObject : undefined,
    state: connection.extras.state ? state : undefined,
  };
}
