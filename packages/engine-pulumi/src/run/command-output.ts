import type { EngineEvent } from "@pulumi/pulumi/automation/index.js";
import { formatAddress } from "@ubx/ir";
import { labelled, SecretParts } from "@ubx/plugin-sdk/commands";
import { Scrubber, type SecretInputs } from "@ubx/plugin-sdk/secrets";
import { COMMAND_TYPE, declarationKey } from "../child/protocol.ts";
import { holds, isSecret, secretsIn } from "../properties.ts";
import type { AddressBook } from "../state/addresses.ts";
import { parseExport, resourcesOf, ROOT_TYPE, type Deployment } from "../state/deployment.ts";
import { parseUrn } from "../state/urn.ts";
import type { PulumiRun } from "./session.ts";

const keyOf = (urn: string): string => declarationKey(COMMAND_TYPE, parseUrn(urn).name);

/**
 * Shows what the commands of one operation print. The provider has removed each command's secret arguments, and this
 * removes the secrets that those were made from. A secret `stdout` must not hide the very lines that it consists of, and
 * those may arrive after it. So a command's lines lose only the secrets that were known before it ran.
 */
export class CommandOutput {
  readonly #session: PulumiRun;
  readonly #book: AddressBook;
  readonly #secrets: unknown[];
  /** By `declarationKey`: how many secrets were known when the program registered it. */
  readonly #knownBefore = new Map<string, number>();
  /** By `declarationKey`: its secret arguments, in the program and in state. */
  readonly #arguments = new Map<string, unknown[]>();
  readonly #explained: unknown;
  /** By URN, the steps of commands that have started. */
  readonly #steps = new Map<
    string,
    { readonly address: string; readonly scrubber: Scrubber; readonly parts: SecretParts }
  >();

  constructor(session: PulumiRun, book: AddressBook, secretInputs: SecretInputs = {}, wording: readonly string[] = []) {
    this.#explained = [secretInputs, wording];
    this.#secrets = [secretInputs];
    this.#session = session;
    this.#book = book;
  }

  /** A `destroy` runs with the values in state, which the program may no longer have. */
  async learnStored(state: Deployment | undefined): Promise<void> {
    const mayPrintSecret = resourcesOf(state).some(
      ({ type, inputs }) => type === COMMAND_TYPE && inputs?.destroy != null && holds(inputs, isSecret),
    );
    if (!mayPrintSecret) return;
    const decrypted = parseExport(await this.#session.pulumi("stack", "export", "--show-secrets"));
    for (const { urn, type, inputs, outputs } of resourcesOf(decrypted)) {
      if (type !== ROOT_TYPE) this.learn(secretsIn(type === COMMAND_TYPE ? inputs : [inputs, outputs]));
      if (type === COMMAND_TYPE) this.#addArguments(keyOf(urn), secretsIn(inputs));
    }
  }

  #addArguments(key: string, secrets: readonly unknown[]): void {
    this.#arguments.set(key, [...(this.#arguments.get(key) ?? []), secrets]);
  }

  learn(secrets: readonly unknown[]): void {
    this.#secrets.push(secrets);
  }

  registered(key: string, secretArguments: readonly unknown[]): void {
    this.#addArguments(key, secretArguments);
    this.#knownBefore.set(key, this.#secrets.length);
  }

  add({ resourcePreEvent, diagnosticEvent }: EngineEvent): void {
    if (resourcePreEvent?.metadata.type === COMMAND_TYPE && resourcePreEvent.metadata.op !== "same") {
      const { urn, old, new: next } = resourcePreEvent.metadata;
      const scrubber = new Scrubber();
      scrubber.learn(this.#secrets.slice(0, this.#knownBefore.get(keyOf(urn))));
      const address = formatAddress(next ? this.#book.after(urn, next.parent) : this.#book.before(urn));
      // A command that has moved may be replaced with the arguments that state has under its old name.
      const given = [urn, old?.urn ?? urn].map((one) => this.#arguments.get(keyOf(one)));
      this.#steps.set(urn, { address, scrubber, parts: new SecretParts(given, this.#explained) });
    }
    const step = diagnosticEvent?.severity === "info" && this.#steps.get(diagnosticEvent.urn ?? "");
    if (!step) return;
    // Pulumi ends each message with a newline.
    const scrubbed = step.scrubber.scrub(diagnosticEvent.message.replace(/\n$/, ""));
    // With `--verbose`, the same lines are shown again among what Pulumi has printed.
    const text = step.parts.hide(scrubbed, (piece) => this.#session.scrubber.learn(piece));
    this.#session.call.report({ kind: "log", text: labelled(step.address, text) });
  }
}
