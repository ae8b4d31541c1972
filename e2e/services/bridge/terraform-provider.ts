// Starts a real Terraform provider, and calls it as Terraform would.
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Client, credentials } from "@grpc/grpc-js";
import { loadSync, type MessageTypeDefinition, type ServiceDefinition } from "@grpc/proto-loader";
import { decode, encode } from "@msgpack/msgpack";
import { execa } from "execa";
import { blockShape, terraformNames, type ObjectShape, type WireBlock } from "./schema.ts";

export interface Packed {
  readonly msgpack: Uint8Array;
}

/** An object's state, and the bytes that the provider wants back with it. */
export interface Outcome {
  readonly state: Packed;
  readonly memo: Buffer;
}

interface Replies {
  GetSchema: { provider: Buffer; resources: Record<string, Buffer>; dataSources: Record<string, Buffer> };
  Configure: object;
  ValidateResourceTypeConfig: object;
  PlanResourceChange: Outcome & { requiresReplace: { steps: { attribute: string }[] }[] };
  ApplyResourceChange: Outcome;
  ReadResource: Outcome;
  ImportResourceState: { objects: Outcome[] };
  ReadDataSource: Outcome;
}

interface Diagnosed {
  readonly diagnostics: readonly { severity: number; summary: string; detail: string }[];
}

export interface TerraformType {
  readonly name: string;
  readonly shape: ObjectShape;
}

export interface TerraformProvider {
  /** The provider's errors are thrown. */
  call<Method extends keyof Replies>(method: Method, request: object): Promise<Replies[Method]>;
  stop(): Promise<void>;
}

export interface ProviderSchemas {
  readonly settings: ObjectShape;
  type(kind: "resources" | "dataSources", token: string): TerraformType;
}

export type Variables = Readonly<Record<string, string | undefined>>;

const ERROR_SEVERITY = 1;
const HANDSHAKE = {
  TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
  PLUGIN_PROTOCOL_VERSIONS: "5",
};

const protocol = loadSync(fileURLToPath(new URL("tfplugin5.proto", import.meta.url)), { defaults: true });
const service = protocol["tfplugin5.Provider"] as ServiceDefinition;
const schemaMessage = protocol["tfplugin5.Schema"] as MessageTypeDefinition<object, { block: WireBlock }>;

export const pack = (value: unknown): Packed => ({ msgpack: encode(value) });
export const unpack = ({ msgpack }: Packed): unknown => decode(msgpack);

export async function startProvider(executable: string, variables: Variables): Promise<TerraformProvider> {
  const child = execa(executable, {
    env: { ...variables, ...HANDSHAKE, TF_LOG_SDK: "off", TF_LOG_PROVIDER: "off" },
    extendEnv: false,
    stderr: "ignore",
    reject: false,
  });
  // It says where it listens: `1|5|unix|/tmp/plugin123|grpc|`.
  const greeting = await Promise.race([once(createInterface(child.stdout), "line"), child]);
  if (!Array.isArray(greeting)) throw new Error(`${executable} did not start: ${greeting.message}`);
  const client = new Client(`unix:${greeting[0].split("|")[3]}`, credentials.createInsecure(), {
    "grpc.max_receive_message_length": -1,
  });

  return {
    call: (method, request) =>
      new Promise((resolve, reject) => {
        const { path, requestSerialize, responseDeserialize } = service[method] as ServiceDefinition[string];
        const read = responseDeserialize as (bytes: Buffer) => Replies[typeof method] & Diagnosed;
        client.makeUnaryRequest(path, requestSerialize, read, request, (failure, reply) => {
          if (!reply) return reject(failure);
          const errors = reply.diagnostics.filter(({ severity }) => severity === ERROR_SEVERITY);
          if (errors.length === 0) return resolve(reply);
          reject(
            new Error(errors.map(({ summary, detail }) => (detail ? `${summary}: ${detail}` : summary)).join("\n")),
          );
        });
      }),
    async stop() {
      client.close();
      child.kill();
      await child;
    },
  };
}

export async function schemasOf(provider: TerraformProvider): Promise<ProviderSchemas> {
  const schemas = await provider.call("GetSchema", {});
  const shapeOf = (bytes: Buffer): ObjectShape => blockShape(schemaMessage.deserialize(bytes).block);
  return {
    settings: shapeOf(schemas.provider),
    type(kind, token) {
      for (const name of terraformNames(token)) {
        const bytes = schemas[kind][name];
        if (bytes) return { name, shape: shapeOf(bytes) };
      }
      throw new Error(`the provider has no type for ${token}`);
    },
  };
}
