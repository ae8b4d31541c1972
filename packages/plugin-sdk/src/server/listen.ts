import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import type { Engine } from "../engine.ts";
import type { Variables } from "../secrets/variables.ts";
import { Calls } from "./calls.ts";

export interface Listening {
  readonly calls: Calls;
  close(): void;
}

/**
 * Serves an engine on a free port of this machine. `variables` hold its token, if any, and its secret inputs.
 * `announce` gets the port before gRPC has loaded, so that the host connects meanwhile.
 */
export async function listen(
  engine: Engine,
  variables: Variables,
  announce: (port: number) => void,
): Promise<Listening> {
  const calls = new Calls();
  const door = createServer().listen(0, "127.0.0.1");
  await once(door, "listening");
  announce((door.address() as AddressInfo).port);

  const loading = import("./grpc-server.ts").then(({ grpcServer }) => grpcServer(engine, calls, variables));
  door.on("connection", async (socket) => {
    socket.on("error", () => undefined);
    const { accept } = await loading;
    if (!socket.destroyed) accept(socket);
  });
  const server = await loading;
  return {
    calls,
    close() {
      door.close();
      server.close();
    },
  };
}
