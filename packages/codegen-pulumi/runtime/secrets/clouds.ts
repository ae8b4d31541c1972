// These go through the cloud's Pulumi provider, so they use the same account and region as the stack's resources.
import * as pulumi from "@pulumi/pulumi";
import type { Dynamic } from "@ubx/stdlib";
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

/** A path is `NAME` or `projects/PROJECT/secrets/NAME`, perhaps followed by `/versions/VERSION`. */
export function gcpSecrets(opts: pulumi.InvokeOptions): SecretBackend {
  return {
    name: "gcp_secret_manager",
    async read(path) {
      const parts = /^(?:projects\/([^/]+)\/secrets\/)?([^/]+)(?:\/versions\/([^/]+))?$/.exec(path);
      if (!parts) throw new Error("the path must be NAME or projects/PROJECT/secrets/NAME[/versions/VERSION]");
      const [, project, secret, version] = parts;
      const token = "gcp:secretmanager/getSecretVersionAccess:getSecretVersionAccess";
      return (await ask(token, { project, secret, version }, opts)).secretData;
    },
  };
}

/** A path is `VAULT/NAME` or the secret's URL, perhaps followed by `/VERSION`. */
export function azureSecrets(opts: pulumi.InvokeOptions): SecretBackend {
  return {
    name: "azure_key_vault",
    async read(path) {
      const short = path.replace(/^https:\/\/([^./]+)\.[^/]+\/secrets\//, "$1/");
      const [, vault, name, version] = /^([^/]+)\/([^/]+)(?:\/([^/]+))?$/.exec(short) ?? [];
      if (!vault) throw new Error("the path must be VAULT/NAME[/VERSION]");
      const search = { name: vault, type: "Microsoft.KeyVault/vaults" };
      const { resources } = await ask("azure:core/getResources:getResources", search, opts);
      const keyVaultId: unknown = resources?.[0]?.id;
      if (keyVaultId === undefined) throw new Error(`the subscription has no key vault "${vault}"`);
      const token = "azure:keyvault/getSecret:getSecret";
      return (await ask(token, { keyVaultId, name, version }, opts)).value;
    },
  };
}
