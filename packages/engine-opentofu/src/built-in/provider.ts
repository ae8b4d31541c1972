// The built-in provider's side of OpenTofu's protocol.
import type { handleUnaryCall } from "@grpc/grpc-js";
import type {
  Applied,
  Change,
  Current,
  Diagnostic,
  Found,
  Imported,
  Planned,
  ProviderServer,
  Stored,
  Wanted,
} from "../generated/tfplugin6.ts";
import { callFunction } from "./functions.ts";
import { SCHEMA_VERSION } from "./schema.ts";
import { PartlyApplied, type Served, type ServedType } from "./served-type.ts";
import { decodeAttributes, encodeAttributes, type Attributes } from "./values.ts";

const errorOf = (summary: string): Diagnostic[] => [{ severity: 1, summary }];

/** Whatever is thrown becomes the reply's diagnostic, and the reply then has the fields of `failed`. */
function answering<Request, Reply>(
  answer: (request: Request) => Reply | Promise<Reply>,
  failed: (request: Request, error: unknown) => NoInfer<Reply>,
): handleUnaryCall<Request, Reply> {
  return ({ request }, reply) => {
    new Promise<Reply>((resolve) => resolve(answer(request))).then(
      (answered) => reply(null, answered),
      (error: unknown) =>
        reply(null, {
          ...failed(request, error),
          diagnostics: errorOf(error instanceof Error ? error.message : String(error)),
        }),
    );
  };
}

function upgrade({ version, state }: Stored): Found {
  if (version !== SCHEMA_VERSION || !state) throw new Error("it was deployed by a newer ubx");
  return { state: { json: state.json, msgpack: Buffer.alloc(0) }, diagnostics: [] };
}

function named<Type>(types: Readonly<Record<string, Type>>, name: string): Type {
  const type = types[name];
  if (!type) throw new Error(`the built-in provider has no ${name}`);
  return type;
}

const found = (attributes: Attributes | null): Found => ({ state: encodeAttributes(attributes), diagnostics: [] });

async function plan(change: Change, type: ServedType): Promise<Planned> {
  const config = decodeAttributes(change.config);
  if (!config || !decodeAttributes(change.next)) return { state: change.next, requiresReplace: [], diagnostics: [] };
  const { attributes, replaces } = await type.plan(decodeAttributes(change.prior), config);
  const requiresReplace = replaces.map((path) => ({ steps: path.split(".").map((attribute) => ({ attribute })) }));
  return { ...found(attributes), requiresReplace };
}

async function apply(change: Change, type: ServedType, settings: Attributes): Promise<Applied> {
  const [prior, next] = [decodeAttributes(change.prior), decodeAttributes(change.next)];
  if (next) return found(await (prior ? type.update(next, settings, prior) : type.create(next, settings)));
  if (prior) await type.delete(prior, settings);
  return found(null);
}

export function builtInProvider(served: Served): ProviderServer {
  const { schemas, resources, dataSources } = served;
  const accept: handleUnaryCall<object, object> = (_call, reply) => reply(null, {});
  const nothing = (): Found => ({ state: undefined, diagnostics: [] });
  let settings: Attributes = {};
  return {
    getProviderSchema: (_call, reply) => reply(null, schemas),
    validateProviderConfig: accept,
    configureProvider({ request }, reply) {
      settings = decodeAttributes(request.state) ?? {};
      reply(null, {});
    },
    validateResourceConfig: accept,
    validateDataResourceConfig: accept,
    // A first Ctrl-C lets running programs finish.
    stopProvider: accept,
    callFunction: ({ request }, reply) => void callFunction(request, served).then((returned) => reply(null, returned)),
    upgradeResourceState: answering(upgrade, nothing),
    readResource: answering(async ({ type, state }: Current) => {
      const stored = decodeAttributes(state);
      return found(stored && (await named(resources, type).read(stored, settings)));
    }, nothing),
    readDataSource: answering(
      async ({ type, state }: Current) => found(await named(dataSources, type)(decodeAttributes(state) ?? {})),
      nothing,
    ),
    importResourceState: answering(
      ({ type, id }: Wanted): Imported => ({
        resources: [{ type, state: encodeAttributes(named(resources, type).import(id)) }],
        diagnostics: [],
      }),
      () => ({ resources: [], diagnostics: [] }),
    ),
    planResourceChange: answering(
      (change: Change) => plan(change, named(resources, change.type)),
      () => ({ ...nothing(), requiresReplace: [] }),
    ),
    // After a failure state is as it was, so the next apply takes the same step again.
    applyResourceChange: answering(
      (change: Change) => apply(change, named(resources, change.type), settings),
      ({ prior }, error) =>
        error instanceof PartlyApplied ? found(error.attributes) : { state: prior, diagnostics: [] },
    ),
  };
}
