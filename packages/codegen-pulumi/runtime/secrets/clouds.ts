// These go through the cloud's Pulumi provider, so they use the same account and region as the stack's resources.
import * as pulumi from "@pulumi/pulumi";
import type { Dynamic } from "@ubx/stdlib";
import { azureSecretPath, gcpSecretPath } from "@ubx/stdlib/secrets";
import { isUnanswered } from "../lookups.ts";
import { NotYetReadable, type SecretBackend } from "./secret.ts";

async function ask(token: string, args: pulumi.Inputs, opts: pulumi.InvokeOptions): Promise<Dynamic> {
  const result: unknown = await pulumi.runtime.invoke(token, args, opts);
  if (isUnanswered(result)) throw new NotYetReadable();
  return result;
}

/** A path is a secret's name or ARN. */
export function awsSecrets(opts: pulumi.InvokeOptions): SecretBackend {
  return {
    name: "aws_secrets_manager",
    async read(secretId) {
      const region = /^arn:[^:]+:secretsmanager:([^:]+):/.exec(secretId)?.[1];
      const token = "aws:secretsmanager/getSecretVersion:getSecretVersion";
      const { secretString, secretBinary } = await ask(token, { secretId, region }, opts);
      return secretString || secretBinary || secretString;
    },
  };
}

export function gcpSecrets(opts: pulumi.InvokeOptions): SecretBackend {
  return {
    name: "gcp_secret_manager",
    async read(path) {
      const { project, name: secret, version } = gcpSecretPath(path);
      const token = "gcp:secretmanager/getSecretVersionAccess:getSecretVersionAccess";
      return (await ask(token, { project, secret, version }, opts)).secretData;
    },
  };
}

export function azureSecrets(opts: pulumi.InvokeOptions): SecretBackend {
  return {
    name: "azure_key_vault",
    async read(path) {
      const { vault, name, version } = azureSecretPath(path);
      const search = { name: vault, type: "Microsoft.KeyVault/vaults" };
      const { resources } = await ask("azure:core/getResources:getResources", search, opts);
      const keyVaultId: unknown = resources?.[0]?.id;
      if (keyVaultId === undefined) throw new Error(`the subscription has no key vault "${vault}"`);
      const token = "azure:keyvault/getSecret:getSecret";
      return (await ask(token, { keyVaultId, name, version }, opts)).value;
    },
  };
}
