import type { Call, Engine, StackRequest } from "@ubx/plugin-sdk";
import { PlanMemory } from "@ubx/plugin-sdk/rules";
import { readObject } from "./importing/read-object.ts";
import { adopt } from "./operations/adopt.ts";
import { compile } from "./operations/artifact.ts";
import { apply, plan, type Plans } from "./operations/deploy.ts";
import { lookup } from "./operations/lookup.ts";
import { destroy, planDestroy } from "./operations/destroy.ts";
import {
  exportState,
  importState,
  list,
  move,
  outputs,
  refresh,
  remove,
  unlock,
  untaint,
} from "./operations/state-commands.ts";
import { DataKeys } from "./run/keyring.ts";
import { TofuRun } from "./run/session.ts";
import type { Variables } from "./state/backend.ts";

/** `variables` are for ubx's own settings, and for `tofu`. */
export function createOpenTofuEngine(variables: Variables = process.env): Engine {
  const memory: Plans = new PlanMemory();
  const dataKeys = new DataKeys();
  function inSession<Request extends StackRequest, Result>(
    work: (session: TofuRun, request: Request) => Promise<Result>,
  ) {
    return async (request: Request, call: Call): Promise<Result> =>
      work(new TofuRun(request.meta, call, variables, dataKeys), request);
  }
  return {
    compile: async (request) => compile(request),
    lookup: inSession(lookup),
    readObject: inSession(readObject),
    plan: inSession((session, request) => plan(session, request, memory)),
    apply: inSession((session, request) => apply(session, request, memory)),
    destroy: inSession(destroy),
    state: {
      outputs: inSession((session, { showSecrets }) => outputs(session, showSecrets)),
      planDestroy: inSession(planDestroy),
      refresh: inSession(refresh),
      list: inSession((session, { targets }) => list(session, targets)),
      remove: inSession((session, { targets }) => remove(session, targets)),
      move: inSession(move),
      untaint: inSession((session, { targets }) => untaint(session, targets)),
      export: inSession(exportState),
      import: inSession((session, { state }) => importState(session, state)),
      adopt: inSession(adopt),
      unlock: inSession(unlock),
    },
  };
}
