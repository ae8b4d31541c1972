import type { Program, SchemaSource } from "@ubx/ir";
import type { Call, CompileRequest, Engine, RefreshRequest, StackRequest, StateService } from "@ubx/plugin-sdk/engine";
import { PlanMemory } from "@ubx/plugin-sdk/rules";
import type { Reading } from "./child/protocol.ts";
import type { Contract } from "./operations/contract.ts";
import type { Compiled } from "./project/artifact.ts";
import type { PulumiRun } from "./run/session.ts";
import type { Variables } from "./run/surroundings.ts";

export interface PulumiEngineOptions {
  /** For ubx's own settings, and for every process that the engine starts. By default, this process's. */
  readonly variables?: Variables;
  /** Gives the names of nested attributes for resources that the current program does not declare. */
  readonly schemas?: (stackDir: string) => Promise<SchemaSource>;
}

// Each call loads only what it uses: a compile needs no process, and reading state needs no code generator.
const artifacts = () => import("./project/artifact.ts");
const stateCommands = () => import("./operations/state-commands.ts");
const refresh = async (session: PulumiRun, request: RefreshRequest) =>
  (await import("./operations/refresh.ts")).refresh(session, request);
const destruction = () => import("./operations/destroy.ts");

/** One engine may serve many stacks and environments at once. */
export function createPulumiEngine({ variables = process.env, schemas }: PulumiEngineOptions = {}): Engine {
  /** One command compiles, plans and applies the same program, which is generated once. */
  let last:
    | { readonly program: Program; readonly meta: string; readonly compiled: Compiled; readonly artifactUri: string }
    | undefined;
  /** By `StackMeta`, what the lookups for the latest plan have found. The plan and its apply get the same. */
  const awaited = new Map<string, readonly Reading[]>();

  async function compile(request: CompileRequest): Promise<NonNullable<typeof last>> {
    const meta = JSON.stringify(request.meta);
    if (last?.program === request.program && last.meta === meta) return last;
    const { generate, store } = await artifacts();
    const compiled = { ...generate(request), awaited: request.program.answers && awaited.get(meta) };
    const artifactUri = await store(request, compiled);
    return (last = { program: request.program, meta, compiled, artifactUri });
  }

  const contracts = new PlanMemory<Contract>();

  function inSession<Request extends StackRequest, Result>(
    work: (session: PulumiRun, request: Request) => Promise<Result>,
  ) {
    return async (request: Request, call: Call): Promise<Result> => {
      const sessions = await import("./run/session.ts");
      const source = await schemas?.(request.meta.stackDir);
      const setup = { variables, schemas: source && (() => source) };
      return sessions.inSession(setup, request.meta, call, (session) => work(session, request));
    };
  }

  /** `inSession`, for what writes state. */
  function changing<Request extends StackRequest, Result>(
    work: (session: PulumiRun, request: Request) => Promise<Result>,
  ) {
    return inSession(async (session, request: Request) =>
      (await import("./state/claim.ts")).claiming(session, () => work(session, request)),
    );
  }

  const state: StateService = {
    outputs: inSession(async (session, { showSecrets }) => (await stateCommands()).outputs(session, showSecrets)),
    planDestroy: inSession(async (session, request) => (await destruction()).planDestroy(session, request)),
    refresh: (request, call) => (request.save ? changing : inSession)(refresh)(request, call),
    list: inSession(async (session, { targets }) => (await stateCommands()).list(session, targets)),
    remove: changing(async (session, { targets }) => (await stateCommands()).remove(session, targets)),
    move: changing(async (session, request) => (await stateCommands()).rename(session, request)),
    export: inSession(async (session) => (await stateCommands()).exportState(session)),
    import: changing(async (session, request) => (await stateCommands()).importState(session, request.state)),
    unlock: inSession(async (session) => (await stateCommands()).unlock(session)),
  };

  return {
    compile: async (request) => ({ artifactUri: (await compile(request)).artifactUri }),
    lookup: inSession(async (session, request) => {
      const { lookups, stacks } = request.program.answers ?? {};
      const key = JSON.stringify(request.meta);
      const earlier = Object.keys({ ...lookups, ...stacks }).length > 0 ? awaited.get(key) : undefined;
      const { answers, readings } = await (
        await import("./operations/lookup.ts")
      ).lookup(session, request, earlier ?? []);
      awaited.set(key, readings);
      return answers;
    }),
    readObject: inSession(async (session, request) =>
      (await import("./operations/read-object.ts")).readObject(session, request),
    ),
    plan: inSession(async (session, request) => {
      const { compiled, artifactUri } = await compile(request);
      const { plan, contract } = await (await import("./operations/plan.ts")).plan(session, compiled, request);
      contracts.keep({ ...request, artifactUri, stateFingerprint: plan.stateFingerprint }, contract);
      return plan;
    }),
    apply: changing(async (session, request) => {
      const compiled =
        last?.artifactUri === request.artifactUri ? last.compiled : (await artifacts()).load(request.artifactUri);
      return (await import("./operations/apply.ts")).apply(session, compiled, request, contracts.take(request));
    }),
    destroy: changing(async (session, request) => (await destruction()).destroy(session, request)),
    state,
  };
}
