import type { ExprOf } from "@ubx/ir";
import { call, type Entry, identifier, object, string, type Syntax } from "../typescript/syntax.ts";
import { literalText } from "./analysis.ts";
import { type Code, typed } from "./code.ts";
import { type EmitContext, found } from "./context.ts";
import { emit } from "./emit.ts";

const PLAIN_BACKENDS = new Map([
  ["env", "envSecrets"],
  ["file", "fileSecrets"],
  ["vault", "vaultSecrets"],
]);

/** Each with its provider's package, and the version to use where the program has no other. */
const CLOUD_BACKENDS = new Map([
  ["aws_secrets_manager", { package: "aws", version: "7.48.0" }],
  ["gcp_secret_manager", { package: "gcp", version: "10.1.0" }],
  ["azure_key_vault", { package: "azure", version: "6.40.0" }],
]);

/** The package whose provider serves a call of `secret`. */
export function secretProvider(expr: ExprOf<"call">): string | undefined {
  return expr.function === "secret" ? CLOUD_BACKENDS.get(literalText(expr.arguments[0]) ?? "")?.package : undefined;
}

function emitBackend(name: string, { file, declared }: EmitContext): Syntax {
  const cloud = CLOUD_BACKENDS.get(name);
  if (!cloud) return identifier(file.use(found(PLAIN_BACKENDS.get(name), `the secret backend ${name}`)));
  const provider = declared.others.get(`provider.${cloud.package}`);
  const version = file.program.schema.packages.find((used) => used.name === cloud.package)?.npm?.version;
  const options: Entry[] = [["version", string(version ?? cloud.version)]];
  if (provider !== undefined) options.unshift(["provider", identifier(provider)]);
  if (declared.inComponent) options.unshift(["parent", identifier("this")]);
  return call(file.use(`${cloud.package}Secrets`), object(options));
}

export function emitSecret({ arguments: [backend, ...rest] }: ExprOf<"call">, context: EmitContext): Code {
  const { callback, file } = context;
  const args = [emitBackend(literalText(backend) ?? "", context), ...rest.map((argument) => emit(argument, context))];
  if (!callback) {
    const secret = call("pulumi.secret", call(file.use("readSecret"), ...args));
    return { ...typed(secret, "exact"), output: true, secret: true, wishes: ["secret"] };
  }
  callback.conceals ||= !context.lifted;
  callback.secretReader ??= context.names.allocate("read");
  return typed(call(callback.secretReader, ...args), "exact");
}
