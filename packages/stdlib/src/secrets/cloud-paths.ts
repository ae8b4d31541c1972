interface SecretPath {
  readonly name: string;
  readonly version: string | undefined;
}

/** A path is `NAME` or `projects/PROJECT/secrets/NAME`, perhaps followed by `/versions/VERSION`. */
export function gcpSecretPath(path: string): SecretPath & { readonly project: string | undefined } {
  const [, project, name, version] =
    /^(?:projects\/([^/]+)\/secrets\/)?([^/]+)(?:\/versions\/([^/]+))?$/.exec(path) ?? [];
  if (!name) throw new Error("the path must be NAME or projects/PROJECT/secrets/NAME[/versions/VERSION]");
  return { project, name, version };
}

/** A path is `VAULT/NAME` or the secret's URL, perhaps followed by `/VERSION`. */
export function azureSecretPath(path: string): SecretPath & { readonly vault: string } {
  const short = path.replace(/^https:\/\/([^./]+)\.[^/]+\/secrets\//, "$1/");
  const [, vault, name, version] = /^([^/]+)\/([^/]+)(?:\/([^/]+))?$/.exec(short) ?? [];
  if (!vault || !name) throw new Error("the path must be VAULT/NAME[/VERSION]");
  return { vault, name, version };
}
