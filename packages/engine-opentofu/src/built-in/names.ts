// These are stored in OpenTofu's state, and so are permanent.

export const COMMAND_TYPE = "ubx_command";
export const FILE_TYPE = "ubx_file";
export const KUBERNETES_MANIFEST_TYPE = "ubx_kubernetes_manifest";
export const KUBERNETES_OBJECT_TYPE = "ubx_kubernetes_object";
export const PASSWORD_TYPE = "ubx_password";
export const LOCAL_SECRET_TYPE = "ubx_local_secret";
export const VAULT_SECRET_TYPE = "ubx_vault_secret";

/** A custom resource, or one of the other kinds that ubx serves. The type of such a kind is its ubx name after `ubx_`. */
export const isKubernetesObject = (type: string): boolean =>
  type.startsWith("ubx_kubernetes_") && type !== KUBERNETES_MANIFEST_TYPE;

/** No host can have a name under `.invalid`, so nobody can ever publish another provider at this address. */
export const BUILT_IN_PROVIDER = { name: "ubx", source: "ubx.invalid/built-in/ubx" } as const;
