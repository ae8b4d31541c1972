// The provider runs in the engine's own process, and OpenTofu attaches to it. So there is nothing to install.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import { EngineError } from "@ubx/plugin-sdk";
import { ProviderService } from "../generated/tfplugin6.ts";
import type { Variables } from "../state/backend.ts";
import { BUILT_IN_PROVIDER } from "./names.ts";
import { builtInProvider } from "./provider.ts";
import type { Served } from "./served-type.ts";

/** The path of a socket may have 103 bytes on macOS. This leaves room for what is added to it. */
const LONGEST_PARENT = 70;

/** Only this user can enter it, so nobody else can make the provider run a program. */
function privateFolder(): string {
  if (process.platform === "win32")
    throw new EngineError(
      "on Windows, the OpenTofu engine has no ubx_command, ubx_file, ubx_password, manifests or custom resources, cannot read Vault, and cannot compute what OpenTofu has no function for",
      "use WSL, or the Pulumi engine",
    );
  const parent = path.resolve(tmpdir());
  return mkdtempSync(path.join(Buffer.byteLength(parent) > LONGEST_PARENT ? "/tmp" : parent, "ubx-commands-"));
}

/** The user may be attaching providers of their own. */
function attaching(socket: string, { TF_REATTACH_PROVIDERS: given }: Variables): Variables {
  // With `Test`, OpenTofu leaves the process running when it has finished with it.
  const ours = {
    Protocol: "grpc",
    ProtocolVersion: 6,
    Pid: process.pid,
    Test: true,
    Addr: { Network: "unix", String: socket },
  };
  try {
    return {
      TF_REATTACH_PROVIDERS: JSON.stringify({ ...JSON.parse(given || "{}"), [BUILT_IN_PROVIDER.source]: ours }),
    };
  } catch {
    throw new EngineError("TF_REATTACH_PROVIDERS is not JSON");
  }
}

const asIs = (bytes: Buffer): Buffer => bytes;

/** OpenTofu opens a connection for each provider block, and no request names its block. So each has a server of its own. */
function serverFor(served: Served): Server {
  const server = new Server({ "grpc.max_receive_message_length": -1 });
  server.addService(ProviderService, builtInProvider(served));
  // While this call is open, the connection is not idle. Otherwise a long apply would replace it, and lose the settings.
  server.register("/plugin.GRPCStdio/StreamStdio", () => undefined, asIs, asIs, "serverStream");
  return server;
}

/** Serves the provider while `work` runs. That is given the variables that lead `tofu` to it. */
export async function servingProvider<Result>(
  served: Served,
  variables: Variables,
  work: (added: Variables) => Promise<Result>,
): Promise<Result> {
  const folder = privateFolder();
  const socket = path.join(folder, "provider.sock");
  const servers: Server[] = [];
  const listener = createServer((connection) => {
    const server = serverFor(served);
    servers.push(server);
    server.createConnectionInjector(ServerCredentials.createInsecure()).injectConnection(connection);
  });
  try {
    await once(listener.listen(socket), "listening");
    return await work(attaching(socket, variables));
  } finally {
    listener.close();
    for (const server of servers) server.forceShutdown();
    rmSync(folder, { recursive: true, force: true });
  }
}
