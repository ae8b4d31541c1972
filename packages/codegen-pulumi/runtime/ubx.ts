// The resources of the provider that ships with ubx.
import * as pulumi from "@pulumi/pulumi";

export interface FileArgs {
  /** From the stack's directory. */
  path: pulumi.Input<string>;
  content: pulumi.Input<string>;
  /** In octal digits. The default is "0644". */
  mode?: pulumi.Input<string | undefined>;
}

/** A file on the machine that deploys. Its digest and size are secret when its content is. */
export class File extends pulumi.CustomResource {
  declare readonly path: pulumi.Output<string>;
  declare readonly content: pulumi.Output<string>;
  declare readonly mode: pulumi.Output<string>;
  declare readonly sha256: pulumi.Output<string>;
  declare readonly size: pulumi.Output<number>;

  constructor(name: string, args: FileArgs, opts?: pulumi.CustomResourceOptions) {
    super("ubx:index:File", name, { mode: undefined, ...args, sha256: undefined, size: undefined }, opts);
    const secrecy = pulumi.isSecret(pulumi.output(args.content));
    const likeContent = <T>(value: pulumi.Output<T>): pulumi.Output<T> =>
      pulumi.output(secrecy).apply((secret) => (secret ? (pulumi.secret(value) as pulumi.Output<T>) : value));
    this.sha256 = likeContent(this.sha256);
    this.size = likeContent(this.size);
  }
}

export interface PasswordArgs {
  length: pulumi.Input<number>;
  /** Whether it may hold punctuation. The default is true. */
  special?: pulumi.Input<boolean | undefined>;
  /** A change to these makes a new password. */
  keepers?: pulumi.Input<Record<string, pulumi.Input<string>> | undefined>;
}

/** A random password, made once and kept encrypted in state. */
export class Password extends pulumi.CustomResource {
  declare readonly length: pulumi.Output<number>;
  declare readonly special: pulumi.Output<boolean>;
  declare readonly keepers: pulumi.Output<Record<string, string> | undefined>;
  declare readonly result: pulumi.Output<string>;

  constructor(name: string, args: PasswordArgs, opts?: pulumi.CustomResourceOptions) {
    const props = { special: undefined, keepers: undefined, ...args, result: undefined };
    super("ubx:index:Password", name, props, pulumi.mergeOptions(opts, { additionalSecretOutputs: ["result"] }));
    this.result = pulumi.secret(this.result);
  }
}

export class Provider extends pulumi.ProviderResource {
  constructor(name: string, args: Record<string, never> = {}, opts?: pulumi.ResourceOptions) {
    super("ubx", name, args, opts);
  }
}
