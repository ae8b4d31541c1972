import { program } from "./programs.ts";
import { freePort, startServer } from "./server.ts";

/** A Consul in development mode, on loopback. It gives the address of its HTTP API. */
export async function startConsul(): Promise<string> {
  const [http, server, serf] = [await freePort(), await freePort(), await freePort()];
  const settings = `disable_update_check = true
    ports { http = ${http}, server = ${server}, serf_lan = ${serf}, serf_wan = -1, dns = -1, grpc = -1 }`;
  const url = `http://127.0.0.1:${http}`;
  await startServer(await program("consul", "consul"), ["agent", "-dev", "-bind=127.0.0.1", "-hcl", settings], {
    isReady: async () => (await (await fetch(`${url}/v1/status/leader`)).json()) !== "",
  });
  return url;
}
