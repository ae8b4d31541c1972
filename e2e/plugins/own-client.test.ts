// SDK plugins, started and called by a client that is not ubx and knows only the required fields.
import { spawn, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { promisify } from "node:util";
import { credentials, Metadata, status } from "@grpc/grpc-js";
import { afterAll, expect, test } from "@jest/globals";
import { execa } from "execa";
import { project, repository, type Project } from "../support/cli.ts";
import { deployable } from "../support/deploy.ts";
import { UbxPlugin } from "./fixtures/required.js";
import { fixture, ONE_FILE } from "./support.ts";

const pulumi = path.join(repository, "bin", "ubx-plugin-pulumi");
const endings: (() => void)[] = [];
afterAll(() => endings.forEach((end) => end()));

async function start(file: string, stack: Project, variables: object, stdio: StdioOptions) {
  const env = { ...stack.env, UBX_PLUGIN_LAUNCH: "1", LOG: stack.path("log"), ...variables };
  const child = spawn(process.execPath, [file], { env, stdio });
  const [port] = await once(child.stdout ?? child, "data");
  const client = new UbxPlugin(`127.0.0.1:${Number(port)}`, credentials.createInsecure(), {
    "grpc.enable_http_proxy": 0,
  });
  endings.push(
    () => client.close(),
    () => child.kill(),
  );
  const meta = { stack_name: "demo", backend_uri: "file://.ubx/state", env: "dev", stack_dir: stack.directory };
  const ir_json = Buffer.from((await stack.run(["ir"])).stdout);
  return {
    child,
    client,
    request: { stack_dir: stack.directory, meta, ir_json, ir_schema_version: "1" },
    call: (method: string, ...args: unknown[]) => promisify(client[method].bind(client))(...args),
  };
}

test.concurrent("started by hand, it says how it is meant to be started", async () => {
  const { exitCode, stderr } = await execa(pulumi, { reject: false });
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining("UBX_PLUGIN_LAUNCH=1")]);
});

test.concurrent(
  "it refuses calls without its token, and an IR that it cannot read, and ends with its input",
  async () => {
    const stack = project({ "main.iac": ONE_FILE });
    const { child, client, request, call } = await start(
      fixture("sdk-plugin.js"),
      stack,
      { UBX_PLUGIN_TOKEN: "right" },
      "pipe",
    );
    const token = (text: string): Metadata => Metadata.fromHttp2Headers({ "ubx-plugin-token": text });
    const refused = { code: status.UNAUTHENTICATED };
    await expect(call("Compile", request)).rejects.toMatchObject(refused);
    await expect(call("Compile", request, token("wrong"))).rejects.toMatchObject(refused);
    await expect(client.Apply(request).toArray()).rejects.toMatchObject(refused);

    const compile = (change: object) => call("Compile", { ...request, ...change }, token("right"));
    expect(await compile({})).toEqual({ artifact_uri: "memo://" });
    expect((await compile({ ir_schema_version: "2" })).error).toBe(
      'this plugin reads IR version "1", and was given version "2"',
    );
    expect((await compile({ ir_json: Buffer.from("{") })).error).toBe("the IR is not valid: it is not JSON");
    expect((await compile({ ir_json: Buffer.from("{}") })).error).toMatch(/^the IR is not valid: .* 'stack_name'$/);

    child.stdin?.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  },
);

test.concurrent(
  "ubx-plugin-pulumi deploys with no token, no standard input, and a secret from its variables",
  async () => {
    const source =
      'input "word" { sensitive = true }\nunit "ubx_file" "a" {\n path = "a.txt"\n content = input.word\n}\n';
    const stack = await deployable({ "main.iac": source });
    const { client, request, call } = await start(pulumi, stack, { UBX_INPUT_word: "hush" }, [
      "ignore",
      "pipe",
      "ignore",
    ]);

    const run = { ...(await call("Compile", request)), meta: request.meta };
    const address = "unit.ubx_file.a";
    expect(await call("Plan", request)).toEqual({ summary: `create ${address}`, changes: [{ address, action: 1 }] });
    const events = await client.Apply(run).toArray();
    expect(events).toContainEqual({ resource: { address, action: 1, status: 2 } });
    expect([events.at(-1), stack.read("a.txt")]).toEqual([{ summary: { success: true } }, "hush"]);
    expect((await client.Destroy(run).toArray()).at(-1)).toEqual({ summary: { success: true } });
    expect(stack.exists("a.txt")).toBe(false);
  },
);
