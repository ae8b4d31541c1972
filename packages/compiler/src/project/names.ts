/** Environments, projects and engines give their names to files, and Pulumi accepts no other characters. */
export const NAME = /^\w[\w.-]{0,99}$/;
export const NAME_RULE = 'must be at most 100 of A-Z, a-z, 0-9, "_", "-" and ".", and start with neither "-" nor "."';

export const BACKEND = /^[a-z][a-z\d+.-]*:\/\/((?!\$\{)[^\p{Cc}])+$/u;
export const BACKEND_RULE = "must be a URL without ${}, such as file://.ubx/state or s3://bucket";

export const SECRETS_PROVIDER = /^((?!\$\{)\S)+$/;
export const SECRETS_PROVIDER_RULE = "must be a provider's name or URL without ${}";

/** The nearest valid name to a directory's: `Café 2` gives `Cafe-2`. */
export function projectNameFor(directoryName: string): string {
  const plain = directoryName.normalize("NFD").replace(/\p{M}/gu, "");
  return (
    plain
      .replace(/[^\w.-]+/g, "-")
      .replace(/^[.-]+/, "")
      .slice(0, 100) || "project"
  );
}
