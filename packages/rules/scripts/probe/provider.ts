// Runs a real Terraform provider in a network namespace of its own, where it can reach nothing, and calls it.
import { once } from "node:events";
import { readdirSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Client, credentials, type MethodDefinition } from "@grpc/grpc-js";
import { loadSync, type MessageTypeDefinition } from "@grpc/proto-loader";
import { decode, encode } from "@msgpack/msgpack";
import { execa } from "execa";

export type Kind = "resource" | "lookup";

export interface WireBlock {
  readonly attributes: readonly {
    readonly name: string;
    /** JSON, such as `["list","string"]`. */
    readonly type: Buffer;
    readonly required: boolean;
    readonly optional: boolean;
  }[];
  readonly blocks: readonly {
    readonly name: string;
    readonly block: WireBlock;
    readonly nesting: number;
    readonly minItems: number;
    readonly maxItems: number;
    /** An attribute that holds objects, which is null where a block would be an empty list. */
    readonly isAttribute?: true;
  }[];
}

/** The encoded schema of each type. */
export type Schemas = Readonly<Record<Kind, Readonly<Record<string, Buffer>>>> & { readonly provider: Buffer };

/** An error, and the dotted path of its attribute. The protocol cuts a path short at the first set. */
export type Complaint = readonly [path: string, text: string];

export interface Plan {
  readonly errors: readonly Complaint[];
  readonly state: unknown;
  /** The dotted paths that force a replacement. */
  readonly replacing: readonly string[];
}

type WirePath = { readonly steps: readonly { readonly attribute: string }[] } | null;

interface Verdict {
  readonly diagnostics: readonly {
    readonly severity: number;
    readonly summary: string;
    readonly detail: string;
    readonly path: WirePath;
  }[];
}

interface WirePlan extends Verdict {
  readonly planned: { readonly msgpack: Buffer } | null;
  readonly replacing: readonly WirePath[];
}

const ERROR_SEVERITY = 1;
const PATIENCE_MS = 120_000;

const packed = (value: unknown): object => ({ msgpack: encode(value) });
const dotted = (path: WirePath): string => (path?.steps ?? []).flatMap(({ attribute }) => attribute || []).join(".");
const errorsIn = ({ diagnostics }: Verdict): Complaint[] =>
  diagnostics
    .filter(({ severity }) => severity === ERROR_SEVERITY)
    .map(({ summary, detail, path }) => [dotted(path), detail ? `${summary}: ${detail}` : summary]);

const VALIDATE = { resource: "ValidateResourceTypeConfig", lookup: "ValidateDataSourceConfig" } as const;
const LOGS = ["PROVIDER", "SDK", "SDK_PROTO", "SDK_MUX", "SDK_FRAMEWORK", "SDK_HELPER_SCHEMA"];
const VARIABLES = {
  TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
  PLUGIN_PROTOCOL_VERSIONS: "5",
  AWS_EC2_METADATA_DISABLED: "true",
  // Some plans call the API. The namespace has no other address than its own, and nothing listens there.
  AWS_ENDPOINT_URL: "http://127.0.0.1:1",
  GOGC: "600",
  ...Object.fromEntries(LOGS.map((log) => [`TF_LOG_${log}`, "off"])),
};

const protocol = loadSync(fileURLToPath(new URL("tfplugin5.proto", import.meta.url)), { defaults: true });
const service = protocol["tfplugin5.Provider"] as Readonly<Record<string, MethodDefinition<object, unknown>>>;
const schemaMessage = protocol["tfplugin5.Schema"] as MessageTypeDefinition<object, { block: WireBlock }>;

type WireType = string | readonly [kind: string, inner: WireType | Readonly<Record<string, WireType>>];

/** Some blocks, such as a security group's `ingress`, are given as attributes that hold objects. */
function withObjectsAsBlocks({ attributes, blocks }: WireBlock): WireBlock {
  const plain: WireBlock["attributes"][number][] = [];
  const nested = [...blocks];
  for (const attribute of attributes) {
    const [collection, element]: WireType = JSON.parse(attribute.type.toString());
    const nesting = { list: 2, set: 3 }[String(collection)];
    if (!nesting || !Array.isArray(element) || element[0] !== "object" || !(attribute.optional || attribute.required)) {
      plain.push(attribute);
      continue;
    }
    const inner = Object.entries(element[1]).map(([name, type]) => {
      return { name, type: Buffer.from(JSON.stringify(type)), required: false, optional: true };
    });
    const block = { attributes: inner, blocks: [] };
    nested.push({ name: attribute.name, block, nesting, minItems: 0, maxItems: 0, isAttribute: true });
  }
  return { attributes: plain, blocks: nested.map((one) => ({ ...one, block: withObjectsAsBlocks(one.block) })) };
}

export const decodeSchema = (bytes: Buffer): WireBlock => withObjectsAsBlocks(schemaMessage.deserialize(bytes).block);

/** Where a conda environment has a provider. */
export function executableIn(prefix: string, name: string, version: string): string {
  const folder = path.resolve(prefix, "plugins/registry.terraform.io/hashicorp", name, version);
  return path.join(folder, readdirSync(folder)[0] ?? "", `terraform-provider-${name}_v${version}`);
}

interface Running {
  readonly client: Client;
  stop(): Promise<void>;
}

async function start(executable: string, settings: object | undefined): Promise<Running> {
  const child = execa("unshare", ["--map-root-user", "--net", executable], {
    env: { PATH: process.env.PATH, ...VARIABLES },
    extendEnv: false,
    stderr: "ignore",
    reject: false,
  });
  // It says where it listens: `1|5|unix|/tmp/plugin123|grpc|`.
  const greeting = await Promise.race([once(createInterface(child.stdout), "line"), child]);
  if (!Array.isArray(greeting)) throw new Error(`${executable} did not start: ${greeting.message}`);
  const client = new Client(`unix:${greeting[0].split("|")[3]}`, credentials.createInsecure(), {
    "grpc.max_receive_message_length": -1,
    "grpc.enable_channelz": 0,
    "grpc.enable_retries": 0,
  });
  if (settings) {
    const errors = errorsIn((await call(client, "Configure", { config: packed(settings) })) as Verdict);
    if (errors.length > 0) throw new Error(`${executable} refused its settings: ${errors.join("; ")}`);
  }
  return {
    client,
    async stop() {
      client.close();
      child.kill();
      await child;
    },
  };
}

function call(client: Client, method: string, request: object): Promise<unknown> {
  const { path, requestSerialize, responseDeserialize } = service[method] as MethodDefinition<object, unknown>;
  return new Promise((resolve, reject) => {
    const limit = { deadline: Date.now() + PATIENCE_MS };
    client.makeUnaryRequest(path, requestSerialize, responseDeserialize, request, limit, (failure, reply) =>
      reply ? resolve(reply) : reject(failure),
    );
  });
}

interface Request {
  readonly method: string;
  readonly message: { readonly type?: string };
  readonly answer: (reply: unknown) => void;
}

/** It starts at the first call, and again after a crash. The calls that wait are sent together. */
export class Provider {
  readonly #executable: string;
  #settings: object | undefined;
  #running: Running | undefined;
  #waiting: Request[] = [];
  #isSending = false;

  constructor(executable: string) {
    this.#executable = executable;
  }

  /** Only a plan needs the settings of a provider block. */
  async configure(settings: object): Promise<void> {
    await this.stop();
    this.#settings = settings;
  }

  async schemas(): Promise<Schemas> {
    const schemas = await this.#call<Schemas>("GetSchema", {});
    if (!schemas) throw new Error(`${this.#executable} gave no schemas`);
    return schemas;
  }

  /** The errors, without the warnings. Undefined if the configuration crashed the provider. */
  async validate(kind: Kind, type: string, config: object): Promise<readonly Complaint[] | undefined> {
    const request = { type, config: packed(config), capabilities: { writeOnlyAttributes: true } };
    const verdict = await this.#call<Verdict>(VALIDATE[kind], request);
    return verdict && errorsIn(verdict);
  }

  /** `prior` is null for a new resource. Undefined if the provider crashed. */
  async plan(type: string, prior: unknown, proposed: unknown, config: unknown): Promise<Plan | undefined> {
    const request = { type, prior: packed(prior), proposed: packed(proposed), config: packed(config) };
    const reply = await this.#call<WirePlan>("PlanResourceChange", request);
    if (!reply) return undefined;
    const state = reply.planned?.msgpack.length ? decode(reply.planned.msgpack) : null;
    return { errors: errorsIn(reply), state, replacing: reply.replacing.map(dotted) };
  }

  async stop(): Promise<void> {
    await this.#running?.stop();
    this.#running = undefined;
  }

  #call<Reply>(method: string, message: Request["message"]): Promise<Reply | undefined> {
    return new Promise((answer) => {
      this.#waiting.push({ method, message, answer: (reply) => answer(reply as Reply | undefined) });
      if (!this.#isSending) void this.#sendAll();
    });
  }

  async #sendAll(): Promise<void> {
    this.#isSending = true;
    for (await setImmediate(); this.#waiting.length > 0; await setImmediate()) {
      // A crash fails every call that was under way, so each is tried again alone.
      for (const request of await this.#send(this.#waiting.splice(0)))
        for (const culprit of await this.#send([request])) {
          console.error(`The provider crashed on ${culprit.method} for ${culprit.message.type}`);
          culprit.answer(undefined);
        }
    }
    this.#isSending = false;
  }

  /** Returns those that failed. */
  async #send(requests: readonly Request[]): Promise<Request[]> {
    const running = (this.#running ??= await start(this.#executable, this.#settings));
    const failed: Request[] = [];
    await Promise.all(
      requests.map((one) => call(running.client, one.method, one.message).then(one.answer, () => failed.push(one))),
    );
    if (failed.length > 0) await this.stop();
    return failed;
  }
}
