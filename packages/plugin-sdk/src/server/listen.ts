import { timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { Server, ServerCredentials, ServerInterceptingCall, status, type ServerInterceptor } from "@grpc/grpc-js";
import type { Engine } from "../engine.ts";
import { channelOptions, TOKEN_KEY } from "../protocol/transport.ts";
import { UbxPluginExtrasService, UbxPluginService } from "../protocol/wire.ts";
import type { Variables } from "../secrets/variables.ts";
import { Calls } from "./calls.ts";
import { RequestReader } from "./requests.ts";
import { extrasService, pluginService } from "./services.ts";

export interface Listening {
  readonly port: number;
  readonly calls: Calls;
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

/** Serves an engine on a free port of this machine. `variables` hold its token, if any, and its secret inputs. */
export async function listen(engine: Engine, variables: Variables): Promise<Listening> {
  const token = variables.UBX_PLUGIN_TOKEN;
  const server = new Server({ ...channelOptions, interceptors: token ? [requiringToken(token)] : [] });
  const serving = { engine, calls: new Calls(), read: new RequestReader(variables) };
  server.addService(UbxPluginService, pluginService(serving));
  server.addService(UbxPluginExtrasService, extrasService(serving));
  const port = await promisify(server.bindAsync.bind(server))("127.0.0.1:0", ServerCredentials.createInsecure());
  return { port, calls: serving.calls, close: () => server.forceShutdown() };
}
