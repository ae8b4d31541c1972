// The provider of `ubx_command`.
import { randomUUID } from "node:crypto";
import type { handleUnaryCall } from "@grpc/grpc-js";
import { checkCommand, NOT_IMPORTABLE, NOT_YET_KNOWN, replacingArguments } from "@ubx/plugin-sdk/commands";
import type { Applied, Change, Diagnostic, Found, Planned, ProviderServer, Stored } from "../generated/tfplugin6.ts";
import { SCHEMA_VERSION, SCHEMAS } from "./schema.ts";
import { decodeAttributes, encodeAttributes, type Attributes } from "./values.ts";

/** Runs one step of a command, and gives its standard output. */
export type RunStep = (step: "create" | "destroy", attributes: Attributes) => Promise<string>;

const errorOf = (summary: string): Diagnostic[] => [{ severity: 1, summary }];

/** Whatever is thrown becomes the reply's diagnostic, and the reply then has the fields of `failed`. */
function answering<Request, Reply>(
  answer: (request: Request) => Reply | Promise<Reply>,
  failed: (request: Request) => NoInfer<Reply>,
): handleUnaryCall<Request, Reply> {
  return ({ request }, reply) => {
    new Promise<Reply>((resolve) => resolve(answer(request))).then(
      (answered) => reply(null, answered),
      (error: unknown) =>
        reply(null, {
          ...failed(request),
          diagnostics: errorOf(error instanceof Error ? error.message : String(error)),
        }),
    );
  };
}

function upgrade({ version, state }: Stored): Found {
  if (version !== SCHEMA_VERSION || !state) throw new Error("it was deployed by a newer ubx");
  return { state: { json: state.json, msgpack: Buffer.alloc(0) }, diagnostics: [] };
}

/** For a replacement, OpenTofu asks a second time, with no prior object. */
function plan(change: Change): Planned {
  const [prior, next] = [decodeAttributes(change.prior), decodeAttributes(change.next)];
  if (!next) return { state: change.next, requiresReplace: [], diagnostics: [] };
  checkCommand(next);
  // A move is no change, so the address stays the one that it was created at.
  const { id = NOT_YET_KNOWN, stdout = NOT_YET_KNOWN, address = next.address } = prior ?? {};
  return {
    state: encodeAttributes({ ...next, id, stdout, address }),
    requiresReplace: (prior ? replacingArguments(prior, next) : []).map((attribute) => ({ steps: [{ attribute }] })),
    diagnostics: [],
  };
}

async function apply(change: Change, run: RunStep): Promise<Applied> {
  const [prior, next] = [decodeAttributes(change.prior), decodeAttributes(change.next)];
  if (prior && !next) await run("destroy", prior);
  if (prior || !next) return { state: change.next, diagnostics: [] };
  const stdout = await run("create", next);
  return { state: encodeAttributes({ ...next, id: randomUUID(), stdout }), diagnostics: [] };
}

export function commandProvider(run: RunStep): ProviderServer {
  const accept: handleUnaryCall<object, object> = (_call, reply) => reply(null, {});
  const nothing = { state: undefined, diagnostics: [] };
  return {
    getProviderSchema: (_call, reply) => reply(null, SCHEMAS),
    validateProviderConfig: accept,
    configureProvider: accept,
    validateResourceConfig: accept,
    // A first Ctrl-C lets running programs finish.
    stopProvider: accept,
    upgradeResourceState: answering(upgrade, () => nothing),
    readResource: ({ request }, reply) => reply(null, { state: request.state, diagnostics: [] }),
    importResourceState: (_call, reply) => reply(null, { state: undefined, diagnostics: errorOf(NOT_IMPORTABLE) }),
    planResourceChange: answering(plan, () => ({ ...nothing, requiresReplace: [] })),
    // After a failure state is as it was, so the next apply takes the same step again.
    applyResourceChange: answering(
      (change: Change) => apply(change, run),
      ({ prior }) => ({ state: prior, diagnostics: [] }),
    ),
  };
}
