import { timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import { Server, ServerCredentials, ServerInterceptingCall, status, type ServerInterceptor } from "@grpc/grpc-js";
import type { Engine } from "../engine.ts";
import { channelOptions, TOKEN_KEY } from "../protocol/transport.ts";
import { UbxPluginExtrasService, UbxPluginService } from "../protocol/wire.ts";
import type { Variables } from "../secrets/variables.ts";
import type { Calls } from "./calls.ts";
import { RequestReader } from "./requests.ts";
import { extrasService, pluginService } from "./services.ts";

export interface GrpcServer {
  accept(socket: Socket): void;
  close(): void;
}

/** It refuses by the metadata alone, before a stranger's message is read. */
function requiringToken(token: string): ServerInterceptor {
  const expected = Buffer.from(token);
  return (_method, call) =>
    new ServerInterceptingCall(call, {
      start: (listen) =>
        listen({
          onReceiveMetadata(metadata, accept) {
            const given = Buffer.from(String(metadata.get(TOKEN_KEY)[0] ?? ""));
            if (given.length === expected.length && timingSafeEqual(given, expected)) return accept(metadata);
            const details = `send UBX_PLUGIN_TOKEN under the metadata key "${TOKEN_KEY}"`;
            call.sendStatus({ code: status.UNAUTHENTICATED, details });
          },
        }),
    });
}

export function grpcServer(engine: Engine, calls: Calls, variables: Variables): GrpcServer {
  const token = variables.UBX_PLUGIN_TOKEN;
  const server = new Server({ ...channelOptions, interceptors: token ? [requiringToken(token)] : [] });
  const serving = { engine, calls, read: new RequestReader(variables) };
  server.addService(UbxPluginService, pluginService(serving));
  server.addService(UbxPluginExtrasService, extrasService(serving));
  const injector = server.createConnectionInjector(ServerCredentials.createInsecure());
  return { accept: (socket) => injector.injectConnection(socket), close: () => server.forceShutdown() };
}
