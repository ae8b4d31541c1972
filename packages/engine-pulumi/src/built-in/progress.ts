import type * as Grpc from "@grpc/grpc-js";
import stubs from "@pulumi/pulumi/proto/engine_grpc_pb.js";
import messages from "@pulumi/pulumi/proto/engine_pb.js";
import type { ShowProgress } from "./command.ts";

/** Progress goes to the log of the Pulumi engine at `address`, which keeps it in order with its steps. */
export function progressTo(address: string, credentials: Grpc.ChannelCredentials): ShowProgress {
  let engine: stubs.EngineClient | undefined;
  let last = Promise.resolve();
  return (urn, text) => {
    const request = new messages.LogRequest()
      .setSeverity(messages.LogSeverity.INFO)
      .setUrn(urn)
      .setMessage(text)
      .setEphemeral(true);
    // A program that has done its work must be recorded, whether or not its output could be shown.
    const send = (): Promise<void> =>
      new Promise((resolve) => (engine ??= new stubs.EngineClient(address, credentials)).log(request, () => resolve()));
    return (last = last.then(send));
  };
}
