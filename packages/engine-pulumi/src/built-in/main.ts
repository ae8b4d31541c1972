// The provider of the types in `types.ts`. It is served on the SDK's stubs, because `pulumi.provider.main` cannot
// report which keys changed.
import { createRequire } from "node:module";
import path from "node:path";
import type * as Grpc from "@grpc/grpc-js";
import plugin from "@pulumi/pulumi/proto/plugin_pb.js";
import stubs from "@pulumi/pulumi/proto/provider_grpc_pb.js";
import messages from "@pulumi/pulumi/proto/provider_pb.js";
import type * as EmptyModule from "google-protobuf/google/protobuf/empty_pb.js";
import type * as StructModule from "google-protobuf/google/protobuf/struct_pb.js";
import type { Properties } from "../properties.ts";
import { progressTo } from "./progress.ts";
import type { Awaitable, ResourceType } from "./resource-type.ts";
import { lookups, resourceTypes } from "./types.ts";

const requireAsSdk = createRequire(require.resolve("@pulumi/pulumi"));
const grpc: typeof Grpc = requireAsSdk("@grpc/grpc-js");
const { Empty }: typeof EmptyModule = requireAsSdk("google-protobuf/google/protobuf/empty_pb.js");
const { Struct }: typeof StructModule = requireAsSdk("google-protobuf/google/protobuf/struct_pb.js");

const root = process.env.UBX_STACK_DIRECTORY ?? path.resolve(__dirname, "..", "..");
// Pulumi gives its own address as the last argument.
const types = resourceTypes(root, progressTo(process.argv.at(-1) ?? "", grpc.credentials.createInsecure()));
const dataSources = lookups(root);

function typeOf(request: { getUrn(): string }): ResourceType {
  const token = request.getUrn().split("::")[2]?.split("$").at(-1) ?? "";
  const type = types.get(token);
  if (!type) throw new Error(`${token} is not a built-in type of this version of ubx`);
  return type;
}

const decode = (struct: StructModule.Struct | undefined): Properties => struct?.toJavaScript() ?? {};
const encode = (properties: Properties): StructModule.Struct =>
  Struct.fromJavaScript(properties as Record<string, StructModule.JavaScriptValue>);

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function unary<Request, Reply>(answer: (request: Request) => Awaitable<Reply>): Grpc.handleUnaryCall<Request, Reply> {
  return ({ request }, reply) => {
    new Promise<Reply>((resolve) => resolve(answer(request))).then(
      (answered) => reply(null, answered),
      (error: unknown) => reply({ code: grpc.status.UNKNOWN, details: messageOf(error) }),
    );
  };
}

function check(request: messages.CheckRequest): messages.CheckResponse {
  try {
    const inputs = typeOf(request).check(request.getUrn(), decode(request.getOlds()), decode(request.getNews()));
    return new messages.CheckResponse().setInputs(encode(inputs));
  } catch (error) {
    const failure = new messages.CheckFailure().setReason(messageOf(error));
    return new messages.CheckResponse().setInputs(request.getNews()).setFailuresList([failure]);
  }
}

function diff(request: messages.DiffRequest): messages.DiffResponse {
  const old = { id: request.getId(), inputs: decode(request.getOldInputs()), outputs: decode(request.getOlds()) };
  const { updates, replaces, deleteFirst } = typeOf(request).diff(old, decode(request.getNews()));
  const changed = [...replaces, ...updates];
  const { DIFF_NONE, DIFF_SOME } = messages.DiffResponse.DiffChanges;
  return new messages.DiffResponse()
    .setChanges(changed.length > 0 ? DIFF_SOME : DIFF_NONE)
    .setDiffsList(changed)
    .setReplacesList([...replaces])
    .setDeletebeforereplace(deleteFirst);
}

async function create(request: messages.CreateRequest): Promise<messages.CreateResponse> {
  const type = typeOf(request);
  const inputs = decode(request.getProperties());
  const made = request.getPreview()
    ? { id: "", outputs: type.preview(inputs) }
    : await type.create(request.getUrn(), inputs);
  return new messages.CreateResponse().setId(made.id).setProperties(encode(made.outputs));
}

async function update(request: messages.UpdateRequest): Promise<messages.UpdateResponse> {
  const old = { id: request.getId(), inputs: decode(request.getOldInputs()), outputs: decode(request.getOlds()) };
  const outputs = await typeOf(request)[request.getPreview() ? "preview" : "update"](decode(request.getNews()), old);
  return new messages.UpdateResponse().setProperties(encode(outputs));
}

async function read(request: messages.ReadRequest): Promise<messages.ReadResponse> {
  const old = { id: request.getId(), inputs: decode(request.getInputs()), outputs: decode(request.getProperties()) };
  const found = await typeOf(request).read(old);
  const reply = new messages.ReadResponse();
  return found ? reply.setId(found.id).setInputs(encode(found.inputs)).setProperties(encode(found.outputs)) : reply;
}

async function remove(request: messages.DeleteRequest): Promise<EmptyModule.Empty> {
  const old = { id: request.getId(), inputs: decode(request.getOldInputs()), outputs: decode(request.getProperties()) };
  await typeOf(request).delete(old, request.getUrn());
  return new Empty();
}

async function invoke(request: messages.InvokeRequest): Promise<messages.InvokeResponse> {
  const lookup = dataSources.get(request.getTok());
  if (!lookup) throw new Error(`${request.getTok()} is not a built-in data source of this version of ubx`);
  return new messages.InvokeResponse().setReturn(encode(await lookup(decode(request.getArgs()))));
}

const server = new grpc.Server({ "grpc.max_receive_message_length": 400 * 1024 * 1024 });
server.addService(stubs.ResourceProviderService, {
  getPluginInfo: unary(() => new plugin.PluginInfo().setVersion("1.0.0")),
  configure: unary(() => new messages.ConfigureResponse().setAcceptsecrets(true).setSupportspreview(true)),
  cancel: unary(() => new Empty()),
  check: unary(check),
  diff: unary(diff),
  create: unary(create),
  update: unary(update),
  read: unary(read),
  delete: unary(remove),
  invoke: unary(invoke),
});
server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) => {
  if (error) throw error;
  console.log(port);
});

// Pulumi gives each provider a process group of its own, so nothing else ends this one if Pulumi is killed.
const parent = process.ppid;
setInterval(() => process.ppid === parent || process.exit(1), 250);
