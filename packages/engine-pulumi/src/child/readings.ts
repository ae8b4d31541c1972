// A preview reports what the program reads from outside, and the run that follows it gets the same answers.
import type { InvokeResponse } from "@pulumi/pulumi/proto/provider_pb.js";
import provider from "@pulumi/pulumi/proto/provider_pb.js";
import type {
  ReadResourceRequest,
  ReadResourceResponse,
  ResourceInvokeRequest,
} from "@pulumi/pulumi/proto/resource_pb.js";
import resource from "@pulumi/pulumi/proto/resource_pb.js";
import { isRecord } from "../properties.ts";
import { AWAITED, OTHER_STACK, secretSource, type Reading } from "./protocol.ts";
import { resourceMonitor, type Reply } from "./registrations.ts";

interface SecretBackend {
  readonly name: string;
  read(path: string): Promise<string | undefined>;
}

const isSecretBackend = (value: unknown): value is SecretBackend =>
  isRecord(value) && typeof value.name === "string" && typeof value.read === "function";

export class Readings {
  readonly #earlier: ReadonlyMap<string, Reading>;
  readonly #report: (reading: Reading) => void;

  constructor(earlier: readonly Reading[], report: (reading: Reading) => void) {
    this.#earlier = new Map(earlier.map((reading) => [reading.source + reading.question, reading]));
    this.#report = report;
  }

  /** Stands in front of what the program awaits before it goes on. */
  readonly traced = async (question: string, ask: () => Promise<unknown>): Promise<unknown> => {
    const earlier = this.#earlier.get(AWAITED + question)?.answer;
    if (typeof earlier === "string") return JSON.parse(earlier);
    let answer: unknown;
    try {
      return (answer = await ask());
    } finally {
      this.#report({ kind: "reading", source: AWAITED, question, answer: JSON.stringify(answer) });
    }
  };

  /** Stands in front of each secret backend among a module's exports. */
  watchSecrets(exports: Readonly<Record<string, unknown>>): void {
    for (const backend of Object.values(exports).filter(isSecretBackend)) {
      const read = backend.read.bind(backend);
      backend.read = async (path) => {
        const source = secretSource(backend.name, path);
        const earlier = this.#earlier.get(source);
        if (earlier) return earlier.answer?.toString();
        const answer = await read(path);
        this.#report({ kind: "reading", source, question: "", answer });
        return answer;
      };
    }
  }

  /** Stands in front of lookups and of other stacks' outputs. */
  watchMonitor(): void {
    const monitor = resourceMonitor();
    const invoke: (request: ResourceInvokeRequest, reply: Reply<InvokeResponse>) => unknown =
      monitor.invoke.bind(monitor);
    const read: (request: ReadResourceRequest, reply: Reply<ReadResourceResponse>) => unknown =
      monitor.readResource.bind(monitor);

    Object.assign(monitor, {
      invoke: (request: ResourceInvokeRequest, reply: Reply<InvokeResponse>) => {
        const source = request.getTok();
        // A provider's id follows its URN, and is not known in a preview.
        const question = JSON.stringify([
          request.getProvider().replace(/::[^:]*$/, ""),
          request.getArgs()?.toJavaScript(),
        ]);
        const earlier = this.#earlier.get(source + question)?.answer;
        if (earlier instanceof Uint8Array) return reply(null, provider.InvokeResponse.deserializeBinary(earlier));
        return invoke(request, (error, response) => {
          // In a preview, a provider whose settings are unknown answers with an empty object.
          if (response && Object.keys(response.getReturn()?.toJavaScript() ?? {}).length > 0)
            this.#report({ kind: "reading", source, question, answer: response.serializeBinary() });
          reply(error, response);
        });
      },
      // The request is always sent, because state records which stacks are read.
      readResource: (request: ReadResourceRequest, reply: Reply<ReadResourceResponse>) =>
        read(request, (error, response) => {
          if (!response || request.getType() !== OTHER_STACK) return reply(error, response);
          const question = request.getName();
          const earlier = this.#earlier.get(OTHER_STACK + question)?.answer;
          if (earlier instanceof Uint8Array)
            return reply(null, resource.ReadResourceResponse.deserializeBinary(earlier));
          this.#report({ kind: "reading", source: OTHER_STACK, question, answer: response.serializeBinary() });
          reply(error, response);
        }),
    });
  }
}
