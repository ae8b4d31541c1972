// The provider of ubx_file and ubx_password. It is served on the SDK's stubs, because `pulumi.provider.main` cannot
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
import { fileType } from "./file.ts";
import { password } from "./password.ts";
import type { ResourceType } from "./resource-type.ts";

const requireAsSdk = createRequire(require.resolve("@pulumi/pulumi"));
const grpc: typeof Grpc = requireAsSdk("@grpc/grpc-js");
const { Empty }: typeof EmptyModule = requireAsSdk("google-protobuf/google/protobuf/empty_pb.js");
const { Struct }: typeof StructModule = requireAsSdk("google-protobuf/google/protobuf/struct_pb.js");

const types = new Map<string, ResourceType>([
  ["ubx:index:File", fileType(process.env.UBX_STACK_DIRECTORY ?? path.resolve(__dirname, "..", ".."))],
  ["ubx:index:Password", password],
]);

function typeOf(request: { getUrn(): string }): ResourceType {
  const token = request.getUrn().split("::")[2]?.split("$").at(-1) ?? "";
  const type = types.get(token);
  if (!type) throw new Error(`${token} is not a built-in type of this version of ubx`);
  return type;
}

const decode = (struct: StructModule.Struct | undefined): Properties => struct?.toJavaScript() ?? {};
const encode = (properties: Properties): StructModule.Struct =>
  Struct.fromJavaScript(properties as Record<string, StructModule.JavaScriptValue>);

function unary<Request, Reply>(answer: (request: Request) => Reply): Grpc.handleUnaryCall<Request, Reply> {
  return ({ request }, reply) => {
    try {
      reply(null, answer(request));
    } catch (error) {
      reply({ code: grpc.status.UNKNOWN, details: error instanceof Error ? error.message : String(error) });
    }
  };
}

function check(request: messages.CheckRequest): messages.CheckResponse {
  try {
    const inputs = typeOf(request).check(request.getUrn(), decode(request.getOlds()), decode(request.getNews()));
    return new messages.CheckResponse().setInputs(encode(inputs));
  } catch (error) {
    const failure = new messages.CheckFailure().setReason(error instanceof Error ? error.message : String(error));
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

function create(request: messages.CreateRequest): messages.CreateResponse {
  const type = typeOf(request);
  const inputs = decode(request.getProperties());
  const made = request.getPreview() ? { id: "", outputs: type.preview(inputs) } : type.create(request.getUrn(), inputs);
  return new messages.CreateResponse().setId(made.id).setProperties(encode(made.outputs));
}

function update(request: messages.UpdateRequest): messages.UpdateResponse {
  const outputs = typeOf(request)[request.getPreview() ? "preview" : "update"](decode(request.getNews()));
  return new messages.UpdateResponse().setProperties(encode(outputs));
}

function read(request: messages.ReadRequest): messages.ReadResponse {
  const old = { id: request.getId(), inputs: decode(request.getInputs()), outputs: decode(request.getProperties()) };
  const found = typeOf(request).read(old);
  const reply = new messages.ReadResponse();
  return found ? reply.setId(found.id).setInputs(encode(found.inputs)).setProperties(encode(found.outputs)) : reply;
}

function remove(request: messages.DeleteRequest): EmptyModule.Empty {
  typeOf(request).delete({ id: request.getId(), inputs: {}, outputs: decode(request.getProperties()) });
  return new Empty();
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
});
server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) => {
  if (error) throw error;
  console.log(port);
});

// Pulumi gives each provider a process group of its own, so nothing else ends this one if Pulumi is killed.
const parent = process.ppid;
setInterval(() => process.ppid === parent || process.exit(1), 250);
