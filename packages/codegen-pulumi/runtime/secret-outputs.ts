// Pulumi encrypts the output that has a secret input's name. A provider may repeat the value in another output, and
// what an import reads comes back in clear. This sets `additionalSecretOutputs` so that state encrypts those too.
import * as pulumi from "@pulumi/pulumi";
import type { Dynamic } from "@ubx/stdlib";

/** By input, the outputs that repeat it. An object with a repetition inside is encrypted whole. */
type Repeats = Readonly<Record<string, readonly string[]>>;

/** By package. Google's SDK marks its `effectiveLabels` by itself. */
const OF_RESOURCES: Readonly<Record<string, Repeats>> = {
  aws: { tags: ["tagsAll"], rootBlockDevice: ["rootBlockDevice"], ebsBlockDevices: ["ebsBlockDevices"] },
  gcp: { annotations: ["effectiveAnnotations"], metadata: ["metadata"] },
  ubx: { content: ["sha256", "size"] },
};

/** By package. A provider's settings are repeated in every resource that it makes. */
const OF_PROVIDERS: Readonly<Record<string, Repeats>> = {
  aws: { defaultTags: ["tagsAll", "rootBlockDevice", "ebsBlockDevices"] },
  gcp: { defaultLabels: ["metadata"] },
};

/** For each input that is set: the outputs that repeat it, if it turns out to hold a secret. */
function repeating(props: pulumi.Inputs, repeats: Repeats = {}): Promise<readonly string[]>[] {
  return Object.entries(repeats)
    .filter(([input]) => props[input] !== undefined)
    .map(async ([input, outputs]) => ((await pulumi.isSecret(pulumi.output(props[input]))) ? outputs : []));
}

/** Call it before the first resource. It also reaches the resources that a component from npm makes. */
export function encryptRepeatedSecrets(): void {
  // A unit test under Pulumi's mocks may have no stack, and then has no state either.
  if (!pulumi.runtime.getStackResource()) return;
  const settings = new Map<pulumi.Resource | undefined, pulumi.Inputs>();

  pulumi.runtime.registerStackTransformation(({ resource, type, props = {}, opts }) => {
    if (type.startsWith("pulumi:providers:")) settings.set(resource, props);
    const packageName = type.replace(/:.*/, "");
    const own: pulumi.CustomResourceOptions = opts;
    const imported = own.import ? Object.keys(props).map((input) => [input, [input]]) : [];
    const coming = [
      ...repeating(props, OF_RESOURCES[packageName]),
      ...repeating(props, Object.fromEntries(imported)),
      ...repeating(settings.get(own.provider ?? own.parent?.getProvider(type)) ?? {}, OF_PROVIDERS[packageName]),
    ];
    if (coming.length === 0) return undefined;

    // Whether a value is secret is known only once it arrives. Pulumi reads this list after it has awaited `dependsOn`.
    const additionalSecretOutputs = [...(own.additionalSecretOutputs ?? [])];
    const dependsOn = Promise.all(coming).then((lists): Dynamic => {
      for (const output of lists.flat())
        if (!additionalSecretOutputs.includes(output)) additionalSecretOutputs.push(output);
      return own.dependsOn;
    });
    return { props, opts: { ...own, additionalSecretOutputs, dependsOn } };
  });
}
