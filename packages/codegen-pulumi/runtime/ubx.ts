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

export interface CommandArgs {
  /** The program and its arguments. No shell reads them. A change runs `destroy`, and then `create`. */
  create: pulumi.Input<pulumi.Input<string>[]>;
  destroy?: pulumi.Input<pulumi.Input<string>[] | undefined>;
  /** Laid over the variables that the deploy has. */
  environment?: pulumi.Input<Record<string, pulumi.Input<string | undefined>> | undefined>;
  /** From the stack's directory, which is the default. */
  dir?: pulumi.Input<string | undefined>;
  stdin?: pulumi.Input<string | undefined>;
  /** A change to these runs `destroy`, and then `create`. */
  triggers?: pulumi.Input<Record<string, pulumi.Input<string | undefined>> | undefined>;
}

/** A program that runs on the machine that deploys. Its `stdout` is secret when any argument is. */
export class Command extends pulumi.CustomResource {
  declare readonly create: pulumi.Output<string[]>;
  declare readonly destroy: pulumi.Output<string[] | undefined>;
  declare readonly environment: pulumi.Output<Record<string, string> | undefined>;
  declare readonly dir: pulumi.Output<string | undefined>;
  declare readonly stdin: pulumi.Output<string | undefined>;
  declare readonly triggers: pulumi.Output<Record<string, string> | undefined>;
  declare readonly stdout: pulumi.Output<string>;

  constructor(name: string, args: CommandArgs, opts?: pulumi.CustomResourceOptions) {
    const unset = { destroy: undefined, environment: undefined, dir: undefined, stdin: undefined, triggers: undefined };
    // Pulumi does not ask the provider for the order of a replacement that is forced.
    const options = { ...opts, deleteBeforeReplace: opts?.deleteBeforeReplace ?? true };
    super("ubx:index:Command", name, { ...unset, ...args, stdout: undefined }, options);
    const { stdout } = this;
    const secrecy = pulumi.isSecret(pulumi.output(args));
    this.stdout = pulumi.output(secrecy).apply((secret) => (secret ? pulumi.secret(stdout) : stdout));
  }
}

export class Provider extends pulumi.ProviderResource {
  constructor(name: string, args: Record<string, never> = {}, opts?: pulumi.ResourceOptions) {
    super("ubx", name, args, opts);
  }
}
