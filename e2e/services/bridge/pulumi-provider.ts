// Pulumi's provider protocol, for one provider of one run. Like Pulumi's own bridged providers, it does not accept
// secrets: the engine sends them in clear, and marks the outputs of the same names.
import { isDeepStrictEqual } from "node:util";
import { status, type handleUnaryCall, type UntypedServiceImplementation } from "@grpc/grpc-js";
import plugin from "@pulumi/pulumi/proto/plugin_pb.js";
import messages from "@pulumi/pulumi/proto/provider_pb.js";
import empty from "google-protobuf/google/protobuf/empty_pb.js";
import struct from "google-protobuf/google/protobuf/struct_pb.js";
import { isRecord, revealed, type Properties } from "../../../packages/engine-pulumi/src/properties.ts";
import { ignoring, refreshedInputs } from "./differences.ts";
import type { ProviderPool } from "./provider-pool.ts";
import { lookUp, Resource } from "./resources.ts";
import type { TerraformProvider } from "./terraform-provider.ts";

const { DIFF_NONE, DIFF_SOME } = messages.DiffResponse.DiffChanges;

function decode(properties: struct.Struct | undefined): Properties {
  const plain = revealed(properties?.toJavaScript());
  return isRecord(plain) ? plain : {};
}

/** What the program has asked for. Like a null, the `tagsAll` that `check` has added never reaches Terraform. */
function written(properties: struct.Struct | undefined): Properties {
  return Object.fromEntries(
    Object.entries(decode(properties)).filter(([key, value]) => key !== "tagsAll" && value !== null),
  );
}

const encode = (properties: unknown): struct.Struct =>
  struct.Struct.fromJavaScript(properties as Record<string, struct.JavaScriptValue>);

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function unary<Request, Reply>(answer: (request: Request) => Promise<Reply>): handleUnaryCall<Request, Reply> {
  return ({ request }, reply) =>
    void answer(request).then(
      (response) => reply(null, response),
      (error: unknown) => reply({ code: status.UNKNOWN, details: messageOf(error) }),
    );
}

export function pulumiProvider(
  pool: ProviderPool,
  version: string,
  defaults: Properties,
  expiredTokens: ReadonlySet<unknown>,
): UntypedServiceImplementation {
  let configured: TerraformProvider | undefined;
  let defaultTags: unknown;

  function terraform(): TerraformProvider {
    if (!configured) throw new Error("the provider is not configured");
    return configured;
  }

  function resource(request: { getUrn(): string }, olds?: struct.Struct): Resource {
    const token = request.getUrn().split("::")[2]?.split("$").at(-1) ?? "";
    return new Resource(terraform(), pool.schemas.type("resources", token), olds && decode(olds));
  }

  const wanted = (request: messages.DiffRequest | messages.UpdateRequest): unknown =>
    ignoring(request.getIgnorechangesList(), decode(request.getOlds()), written(request.getNews()));

  function settingsIn(properties: struct.Struct | undefined): Properties {
    const { version: _sdk, ...settings } = decode(properties);
    return { ...defaults, ...settings };
  }

  /** Terraform has no such question. As in pulumi-aws, a written region that changes replaces all that it made. */
  async function diffConfig(request: messages.DiffRequest): Promise<messages.DiffResponse> {
    const [old, next] = [settingsIn(request.getOldInputs()), settingsIn(request.getNews())];
    return new messages.DiffResponse()
      .setChanges(isDeepStrictEqual(old, next) ? DIFF_NONE : DIFF_SOME)
      .setReplacesList(old.region === undefined || old.region === next.region ? [] : ["region"]);
  }

  async function configure(request: messages.ConfigureRequest): Promise<messages.ConfigureResponse> {
    const settings = settingsIn(request.getArgs());
    if (expiredTokens.has(settings.token)) throw new Error("the security token has expired");
    defaultTags = isRecord(settings.defaultTags) ? settings.defaultTags.tags : undefined;
    configured = await pool.configured(settings);
    return new messages.ConfigureResponse().setSupportspreview(true);
  }

  /** As pulumi-aws does, it copies the resource's tags and the provider's into the input `tagsAll`. */
  async function check(request: messages.CheckRequest): Promise<messages.CheckResponse> {
    const inputs = written(request.getNews());
    const tagsAll = Object.assign({}, ...[defaultTags, inputs.tags].filter(isRecord));
    const copies = Object.keys(tagsAll).length > 0 && resource(request).has("tagsAll");
    const response = new messages.CheckResponse().setInputs(encode(copies ? { ...inputs, tagsAll } : inputs));
    await resource(request)
      .validate(written(request.getNews()))
      .catch((error: unknown) => response.addFailures(new messages.CheckFailure().setReason(messageOf(error))));
    return response;
  }

  async function diff(request: messages.DiffRequest): Promise<messages.DiffResponse> {
    const differences = await resource(request, request.getOlds()).differences(wanted(request));
    const response = new messages.DiffResponse().setHasdetaileddiff(true);
    if (!differences) return response.setChanges(DIFF_NONE);

    const { UPDATE, UPDATE_REPLACE } = messages.PropertyDiff.Kind;
    for (const { path, replaces } of differences)
      response.getDetaileddiffMap().set(path, new messages.PropertyDiff().setKind(replaces ? UPDATE_REPLACE : UPDATE));
    const replacing = differences.filter(({ replaces }) => replaces);
    // Two objects cannot have one name.
    const { name } = decode(request.getNews());
    const keepsName = name !== undefined && name === decode(request.getOlds()).name;
    return response
      .setChanges(DIFF_SOME)
      .setDiffsList([...new Set(differences.map(({ key }) => key))])
      .setReplacesList([...new Set(replacing.map(({ key }) => key))])
      .setDeletebeforereplace(replacing.length > 0 && keepsName);
  }

  async function create(request: messages.CreateRequest): Promise<messages.CreateResponse> {
    const outputs = await resource(request).change(written(request.getProperties()), request.getPreview());
    const id = request.getPreview() ? "" : String(outputs.id);
    return new messages.CreateResponse().setId(id).setProperties(encode(outputs));
  }

  async function update(request: messages.UpdateRequest): Promise<messages.UpdateResponse> {
    const outputs = await resource(request, request.getOlds()).change(wanted(request), request.getPreview());
    return new messages.UpdateResponse().setProperties(encode(outputs));
  }

  async function read(request: messages.ReadRequest): Promise<messages.ReadResponse> {
    if (Object.keys(decode(request.getProperties())).length === 0) {
      const found = await resource(request).import(request.getId());
      const reply = new messages.ReadResponse();
      return found
        ? reply.setId(request.getId()).setInputs(encode(found.inputs)).setProperties(encode(found.outputs))
        : reply;
    }
    const outputs = await resource(request, request.getProperties()).read();
    if (!outputs) return new messages.ReadResponse();
    const inputs = refreshedInputs(decode(request.getInputs()), outputs);
    return new messages.ReadResponse().setId(request.getId()).setInputs(encode(inputs)).setProperties(encode(outputs));
  }

  async function remove(request: messages.DeleteRequest): Promise<empty.Empty> {
    await resource(request, request.getProperties()).delete();
    return new empty.Empty();
  }

  async function invoke(request: messages.InvokeRequest): Promise<messages.InvokeResponse> {
    const type = pool.schemas.type("dataSources", request.getTok());
    return new messages.InvokeResponse().setReturn(encode(await lookUp(terraform(), type, decode(request.getArgs()))));
  }

  return {
    getPluginInfo: unary(async () => new plugin.PluginInfo().setVersion(version)),
    cancel: unary(async () => new empty.Empty()),
    diffConfig: unary(diffConfig),
    configure: unary(configure),
    check: unary(check),
    diff: unary(diff),
    create: unary(create),
    update: unary(update),
    read: unary(read),
    delete: unary(remove),
    invoke: unary(invoke),
  };
}
