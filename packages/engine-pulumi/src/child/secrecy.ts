// Two cases in which Pulumi would store a secret in clear.
import { isDeepStrictEqual } from "node:util";
import type { RegisterResourceRequest } from "@pulumi/pulumi/proto/resource_pb.js";
import { holds, isSecret, secret, secretsIn, type Properties } from "../properties.ts";
import { declarationKey, type InlineProgram } from "./protocol.ts";
import { encode } from "./targeted-outputs.ts";

/** A step that changes nothing keeps the old outputs, and Pulumi marks one only if its whole input has become a secret. */
function concealOldOutputs(request: RegisterResourceRequest, inputs: Properties, { echoes }: InlineProgram): void {
  const stored = echoes?.get(declarationKey(request.getType(), request.getName())) ?? {};
  for (const [key, output] of Object.entries(stored))
    if (secretsIn(inputs[key]).some((value) => holds(output, (part) => isDeepStrictEqual(part, value))))
      request.addAdditionalsecretoutputs(key);
}

/** Gives the function that amends each registration of one run. */
export function keepingSecrets(program: InlineProgram): (request: RegisterResourceRequest, inputs: Properties) => void {
  const providersWithSecretTags = new Set<string>();

  /**
   * pulumi-aws copies a resource's tags and its provider's into the input `tagsAll`, without their secrecy. Given a secret
   * null of that name, the provider sees nothing, and Pulumi marks whatever it puts there.
   */
  function concealCopiedTags(request: RegisterResourceRequest, inputs: Properties): void {
    const { tags, defaultTags } = inputs;
    if (request.getType() === "pulumi:providers:aws" && holds(defaultTags, isSecret))
      providersWithSecretTags.add(request.getName());
    const provider = request.getProvider().split("::").slice(3, -1).join("::");
    if (!request.getCustom() || !request.getType().startsWith("aws:")) return;
    if (!holds(tags, isSecret) && !providersWithSecretTags.has(provider)) return;
    request.setObject(encode({ ...inputs, tagsAll: secret(null) }));
  }

  return (request, inputs) => {
    concealOldOutputs(request, inputs, program);
    concealCopiedTags(request, inputs);
  };
}
