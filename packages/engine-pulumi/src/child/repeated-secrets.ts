// Pulumi encrypts the output that has a secret input's name. A provider may repeat the value in another one.
import { holds, isSecret, type Properties } from "../properties.ts";

/** By input, the outputs that repeat it. An object with a repetition inside is encrypted whole. */
type Repeats = Readonly<Record<string, readonly string[]>>;

/** By package. Google's SDK marks its `effectiveLabels` by itself. */
const OF_RESOURCES: Readonly<Record<string, Repeats>> = {
  aws: { tags: ["tagsAll"], rootBlockDevice: ["rootBlockDevice"], ebsBlockDevices: ["ebsBlockDevices"] },
  gcp: { annotations: ["effectiveAnnotations"], metadata: ["metadata"] },
};

/** By a provider's token. Its settings are repeated in every resource that it makes. */
const OF_PROVIDERS: Readonly<Record<string, Repeats>> = {
  "pulumi:providers:aws": { defaultTags: ["tagsAll", "rootBlockDevice", "ebsBlockDevices"] },
  "pulumi:providers:gcp": { defaultLabels: ["metadata"] },
};

function repeating(repeats: Repeats | undefined, inputs: Properties): string[] {
  return Object.entries(repeats ?? {}).flatMap(([input, outputs]) => (holds(inputs[input], isSecret) ? outputs : []));
}

/** Follows the registrations of one run. */
export class RepeatedSecrets {
  readonly #byProvider = new Map<string, readonly string[]>();

  registered(urn: string, token: string, inputs: Properties): void {
    if (token in OF_PROVIDERS) this.#byProvider.set(urn, repeating(OF_PROVIDERS[token], inputs));
  }

  /** `provider` is a reference, `URN::ID`, or empty for the default provider. */
  outputsOf(token: string, inputs: Properties, provider: string): string[] {
    const inherited = this.#byProvider.get(provider.replace(/::[^:]*$/, "")) ?? [];
    return [...new Set([...repeating(OF_RESOURCES[token.split(":")[0] ?? ""], inputs), ...inherited])];
  }
}
