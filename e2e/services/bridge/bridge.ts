// A stand-in for one of Pulumi's provider binaries, made of the Terraform provider that the binary wraps. It is a test
// fixture: it gives no automatic names, keeps defaults and conflicts in what it imports, and knows only the names that follow Pulumi's rules.
//
//   pulumi ─ pulumi-provider.ts ─ resources.ts ─ terraform-provider.ts ─ terraform-provider-aws
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import stubs from "@pulumi/pulumi/proto/provider_grpc_pb.js";
import type { Properties } from "../../../packages/engine-pulumi/src/properties.ts";
import { startPool } from "./provider-pool.ts";
import { pulumiProvider } from "./pulumi-provider.ts";
import type { Variables } from "./terraform-provider.ts";

export interface BridgeOptions {
  /** Pulumi's name for the provider, and the version of its SDK. */
  readonly name: string;
  readonly version: string;
  /** The Terraform provider, and all the variables that it gets. */
  readonly executable: string;
  readonly variables: Variables;
  /** The settings that hold where a program gives none. */
  readonly defaults: Properties;
  /** The `PULUMI_HOME` in which the plugin is installed. */
  readonly home: string;
}

export interface Bridge {
  /** A provider whose `token` is one of these cannot be configured. */
  readonly expiredTokens: Set<unknown>;
  stop(): Promise<void>;
}

/**
 * Pulumi starts a plugin for each provider of each run, and reads a port from it. This plugin only connects to the
 * bridge, which serves a provider on a new port for as long as the connection lasts.
 */
export async function startBridge(options: BridgeOptions): Promise<Bridge> {
  const { name, version, executable, variables, defaults, home } = options;
  const pool = await startPool(executable, variables);
  const expiredTokens = new Set<unknown>();
  const plugins = createServer((plugin) => {
    const server = new Server();
    server.addService(stubs.ResourceProviderService, pulumiProvider(pool, version, defaults, expiredTokens));
    server.bindAsync("127.0.0.1:0", ServerCredentials.createInsecure(), (error, port) =>
      error ? plugin.destroy() : plugin.write(`${port}\n`),
    );
    plugin.on("error", () => plugin.destroy());
    plugin.on("close", () => server.forceShutdown());
    plugin.resume();
  });
  await once(plugins.listen(0, "127.0.0.1"), "listening");

  const { port } = plugins.address() as AddressInfo;
  const script = `#!/usr/bin/env bash\nexec cat </dev/tcp/127.0.0.1/${port}\n`;
  const folder = path.join(home, "plugins", `resource-${name}-v${version}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, `pulumi-resource-${name}`), script, { mode: 0o755 });
  return {
    expiredTokens,
    async stop() {
      plugins.close();
      await pool.stop();
    },
  };
}
