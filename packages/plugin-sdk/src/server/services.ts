// The two gRPC services, over one engine.
import type { handleServerStreamingCall, handleUnaryCall } from "@grpc/grpc-js";
import { FEATURES } from "@ubx/ir/internal";
import {
  EngineError,
  type Action,
  type Applied,
  type Call,
  type Engine,
  type StateEdit,
  type StateService,
  type TargetedRequest,
} from "../engine.ts";
import { changeToWire, outputToWire, storedToWire } from "../protocol/changes.ts";
import { eventToWire, failureToWire } from "../protocol/events.ts";
import { answersToWire } from "../protocol/lookups.ts";
import { planToWire } from "../protocol/plan.ts";
import type * as wire from "../protocol/wire.ts";
import type { Calls } from "./calls.ts";
import type { RequestReader } from "./requests.ts";

export interface Serving {
  readonly engine: Engine;
  readonly calls: Calls;
  readonly read: RequestReader;
}

type Work<Request, Result> = (request: Request, call: Call) => Promise<Result>;

function compiling({ engine, read }: Serving): Work<wire.CompileRequest, wire.CompileResponse> {
  return async (request, call) => {
    const { artifactUri } = await engine.compile(read.compile(request), call);
    return { artifactUri, error: "", help: "" };
  };
}

function planning({ engine, read }: Serving): Work<wire.PlanRequest, wire.PlanResponse> {
  return async (request, call) => planToWire(await engine.plan(read.plan(request), call));
}

export function pluginService(serving: Serving): wire.UbxPluginServer {
  const { engine, calls, read } = serving;

  function unary<Request, Response>(
    work: Work<Request, Response>,
    empty: Response,
  ): handleUnaryCall<Request, Response> {
    // These calls have no way to carry progress.
    const report: Call["report"] = (event) => event.kind === "diagnostic" && console.error(event.message);
    return async (client, reply) => {
      const { result, failure } = await calls.run(client, report, (call) => work(client.request, call));
      reply(null, failure ? { ...empty, error: failure.message, help: failure.help ?? "" } : result);
    };
  }

  function run<Request>(
    work: Work<Request, Applied | undefined>,
  ): handleServerStreamingCall<Request, wire.ProgressEvent> {
    return async (stream) => {
      const started = performance.now();
      const done: Partial<Record<Action, number>> = {};
      const report: Call["report"] = (event) => {
        if (event.kind === "resource" && event.status === "done") done[event.action] = (done[event.action] ?? 0) + 1;
        if (stream.writable) stream.write(eventToWire(event));
      };
      const { result: outputs = [], failure } = await calls.run(stream, report, async (call) =>
        (await work(stream.request, call))?.outputs?.map((output) => outputToWire(output, false)),
      );
      if (failure) stream.write(failureToWire(failure));
      const { create: created = 0, update: updated = 0, replace: replaced = 0, delete: deleted = 0 } = done;
      const durationMs = Math.round(performance.now() - started);
      const value = { success: !failure, created, updated, replaced, deleted, durationMs, outputs };
      stream.write({ event: { $case: "summary", value } });
      stream.end();
    };
  }

  return {
    compile: unary(compiling(serving), { artifactUri: "", error: "", help: "" }),
    plan: unary(planning(serving), { ...planToWire({ changes: [] }), summary: "" }),
    apply: run(async (request: wire.ApplyRequest, call) => engine.apply(read.apply(request), call)),
    destroy: run(async (request: wire.DestroyRequest, call) => {
      await engine.destroy(read.destroy(request), call);
      return undefined;
    }),
  };
}

type Result = NonNullable<wire.Reply["kind"]>;

function edited({ changes, backup = "" }: StateEdit): Result {
  return { $case: "edit", value: { changes: changes.map(changeToWire), backup } };
}

export function extrasService(serving: Serving): wire.UbxPluginExtrasServer {
  const { engine, calls, read } = serving;

  function replying<Request>(work: Work<Request, Result>): handleServerStreamingCall<Request, wire.Reply> {
    return async (stream) => {
      const send = (kind: Result): boolean => stream.writable && stream.write({ kind });
      const report: Call["report"] = (event) => send({ $case: "progress", value: eventToWire(event) });
      const { result, failure } = await calls.run(stream, report, (call) => work(stream.request, call));
      send(failure ? { $case: "progress", value: failureToWire(failure) } : result);
      stream.end();
    };
  }

  function state(): StateService {
    if (engine.state) return engine.state;
    throw new EngineError("this engine has no commands for state");
  }

  const targeted = ({ meta, targets }: wire.StateRequest): TargetedRequest => ({ meta: read.meta(meta), targets });

  return {
    describe: (_, reply) =>
      reply(null, {
        interrupt: true,
        progress: true,
        state: engine.state !== undefined,
        replaceAndRefresh: true,
        parallelism: true,
        untaint: engine.state?.untaint !== undefined,
        adopt: engine.state?.adopt !== undefined,
        lookup: engine.lookup !== undefined,
        readObject: engine.readObject !== undefined,
        irFeatures: Object.keys(FEATURES),
      }),
    interrupt(_, reply) {
      calls.interrupt();
      reply(null, {});
    },
    compileWithProgress: replying(async (request, call) => ({
      $case: "compiled",
      value: await compiling(serving)(request, call),
    })),
    planWithProgress: replying(async (request, call) => ({
      $case: "plan",
      value: await planning(serving)(request, call),
    })),
    lookup: replying(async (request, call) => {
      const answers = await engine.lookup?.(read.lookup(request), call);
      if (answers) return { $case: "answers", value: answersToWire(answers) };
      throw new EngineError("this engine answers no lookup before a plan");
    }),
    readObject: replying(async (request, call) => {
      const found = await engine.readObject?.(read.object(request), call);
      if (!found) throw new EngineError("this engine cannot read an object to import");
      const value = { attributesJson: JSON.stringify(found.attributes), secretsJson: JSON.stringify(found.secrets) };
      return { $case: "object", value };
    }),
    outputs: replying(async ({ meta, showSecrets }, call) => {
      const found = await state().outputs({ meta: read.meta(meta), showSecrets }, call);
      const outputs = found?.map((output) => outputToWire(output, showSecrets)) ?? [];
      return { $case: "outputs", value: { deployed: found !== undefined, outputs } };
    }),
    planDestroy: replying(async (request, call) => ({
      $case: "plan",
      value: planToWire(await state().planDestroy(read.destroy(request), call)),
    })),
    refresh: replying(async (request, call) => edited({ changes: await state().refresh(read.refresh(request), call) })),
    listState: replying(async (request, call) => ({
      $case: "resources",
      value: { resources: (await state().list(targeted(request), call)).map(storedToWire) },
    })),
    removeState: replying(async (request, call) => edited(await state().remove(targeted(request), call))),
    moveState: replying(async ({ meta, fromAddress, toAddress }, call) =>
      edited(await state().move({ meta: read.meta(meta), from: fromAddress, to: toAddress }, call)),
    ),
    untaintState: replying(async (request, call) => {
      const edit = await state().untaint?.(targeted(request), call);
      if (edit) return edited(edit);
      throw new EngineError("this engine marks no object as tainted");
    }),
    exportState: replying(async ({ meta }, call) => ({
      $case: "exported",
      value: await state().export({ meta: read.meta(meta) }, call),
    })),
    importState: replying(async (request, call) =>
      edited(await state().import({ ...request, meta: read.meta(request.meta) }, call)),
    ),
    adoptState: replying(async (request, call) => {
      const adoption = await state().adopt?.(read.adopt(request), call);
      if (!adoption) throw new EngineError("this engine cannot take over a Terraform state");
      const { adopted, alreadyRun, leftOut, remaining } = adoption;
      const lists = { adopted: [...adopted], alreadyRun: [...alreadyRun], leftOut: [...leftOut] };
      return { $case: "adoption", value: { ...lists, remaining: remaining.map(changeToWire) } };
    }),
    unlockState: replying(async ({ meta }, call) => ({
      $case: "unlocked",
      value: { names: [...(await state().unlock({ meta: read.meta(meta) }, call))] },
    })),
  };
}
