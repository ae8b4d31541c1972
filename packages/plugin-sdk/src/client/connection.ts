import { Client, credentials, Metadata, status, type MethodDefinition, type StatusObject } from "@grpc/grpc-js";
import { EngineError, InterruptedError, type Call } from "../engine.ts";
import { channelOptions, TOKEN_KEY } from "../protocol/transport.ts";
import { UbxPluginExtrasService, type DescribeResponse } from "../protocol/wire.ts";

export interface Peer {
  /** The engine's name, for messages. */
  readonly name: string;
  readonly port: number;
  readonly token: string | undefined;
  /** Completes the message of a failure for which the plugin gave no reason. `lost`: the connection broke. */
  explain?(message: string, lost: boolean): Promise<string>;
  /** Takes secrets out of what the plugin says. */
  scrub?(text: string): string;
}

type Signals = Pick<Call, "interrupt" | "kill">;

const NO_EXTRAS: DescribeResponse = {
  interrupt: false,
  progress: false,
  state: false,
  replaceAndRefresh: false,
  parallelism: false,
  untaint: false,
  adopt: false,
  lookup: false,
  readObject: false,
  irFeatures: [],
};

/** Calls to one plugin. Whatever goes wrong with one is an `EngineError`. */
export class Connection {
  readonly peer: Peer;
  readonly #client: Client;
  #extras = NO_EXTRAS;
  #isInterrupted = false;

  constructor(peer: Peer) {
    this.peer = peer;
    this.#client = new Client(`ipv4:127.0.0.1:${peer.port}`, credentials.createInsecure(), {
      ...channelOptions,
      // Neither the token nor the program may go to a proxy, and an Apply is never sent twice.
      "grpc.enable_http_proxy": 0,
      "grpc.enable_retries": 0,
      "grpc.initial_reconnect_backoff_ms": 20,
      "grpc.max_reconnect_backoff_ms": 200,
    });
  }

  get extras(): DescribeResponse {
    return this.#extras;
  }

  /** Waits for the plugin's first answer, and says whether one came. A refusal is an answer: it has no extras. */
  async open(giveUp: AbortSignal): Promise<boolean> {
    const learn = (extras: DescribeResponse): void => void (this.#extras = extras);
    const { code } = await this.#exchange(UbxPluginExtrasService.describe, {}, learn, [giveUp], true);
    return !giveUp.aborted && code !== status.UNAVAILABLE;
  }

  /** Makes a call, unary or streamed, and hands each message of the answer to `receive`. */
  async call<Request, Response>(
    method: MethodDefinition<Request, Response>,
    request: Request,
    { interrupt, kill }: Signals,
    receive: (response: Response) => void,
  ): Promise<void> {
    if (interrupt.aborted) throw new InterruptedError();
    const ask = (): void => this.#interrupt();
    const cancelOn = this.#extras.interrupt ? [kill] : [interrupt, kill];
    if (this.#extras.interrupt) interrupt.addEventListener("abort", ask);
    const ending = await this.#exchange(method, request, receive, cancelOn);
    interrupt.removeEventListener("abort", ask);
    if (ending.code === status.OK) return;
    if (cancelOn.some(({ aborted }) => aborted)) throw new InterruptedError();
    throw await this.#failure(method.path.slice(method.path.lastIndexOf("/") + 1), ending);
  }

  scrub(text: string): string {
    return this.peer.scrub?.(text) ?? text;
  }

  /** `what` goes on from the engine's name. */
  async unexplained(
    what: string,
    { lost = false, help }: { lost?: boolean; help?: string } = {},
  ): Promise<EngineError> {
    const message = `the engine "${this.peer.name}" ${this.scrub(what)}`;
    return new EngineError((await this.peer.explain?.(message, lost)) ?? message, help);
  }

  close(): void {
    this.#client.close();
  }

  #interrupt(): void {
    if (!this.#isInterrupted) void this.#exchange(UbxPluginExtrasService.interrupt, {}, () => undefined, []);
    this.#isInterrupted = true;
  }

  /** On the wire a unary answer is a stream of one message, so one kind of call serves both. */
  async #exchange<Request, Response>(
    { path, requestSerialize, responseDeserialize }: MethodDefinition<Request, Response>,
    request: Request,
    receive: (response: Response) => void,
    cancelOn: readonly AbortSignal[],
    waitForReady = false,
  ): Promise<StatusObject> {
    const metadata = new Metadata({ waitForReady });
    if (this.peer.token) metadata.set(TOKEN_KEY, this.peer.token);
    const stream = this.#client.makeServerStreamRequest(path, requestSerialize, responseDeserialize, request, metadata);
    const cancel = (): void => stream.cancel();
    for (const signal of cancelOn) signal.addEventListener("abort", cancel);
    if (cancelOn.some(({ aborted }) => aborted)) cancel();

    // An error is also the status. Messages may still be buffered when that comes, so the end is awaited too.
    stream.on("data", receive).on("error", () => undefined);
    const [ending] = await Promise.all([
      new Promise<StatusObject>((resolve) => stream.once("status", resolve)),
      new Promise((resolve) => stream.once("end", resolve)),
    ]);
    for (const signal of cancelOn) signal.removeEventListener("abort", cancel);
    return ending;
  }

  #failure(method: string, { code, details }: StatusObject): Promise<EngineError> {
    if (code === status.UNIMPLEMENTED) return this.unexplained(`does not serve ${method}`);
    const help =
      code === status.RESOURCE_EXHAUSTED
        ? "a message may be 256 MiB, and most gRPC libraries must be told to accept more than 4"
        : code === status.UNAUTHENTICATED
          ? `ubx sends UBX_PLUGIN_TOKEN under the metadata key "${TOKEN_KEY}"`
          : undefined;
    // A process that dies shows as any of these, by how far the call had come.
    const lost = code === status.UNAVAILABLE || code === status.INTERNAL || code === status.CANCELLED;
    return this.unexplained(`failed in ${method}: ${details || status[code]}`, { lost, help });
  }
}
