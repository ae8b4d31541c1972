// How a program's expressions reach attributes, secrets and other stacks.
import {
  awaited,
  EngineError,
  type Evaluation,
  type Instance,
  type Program,
  type StackOutput,
  type Type,
} from "@ubx/plugin-sdk";
import { isOfKind } from "../expressions/conversion.ts";
import { bind, call, embedText, guard, quote } from "../expressions/syntax.ts";
import type { Term } from "../expressions/term.ts";
import type { Outside } from "../expressions/translator.ts";
import { encodeName } from "../names.ts";
import { Refusal } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import { settingsOf } from "./providers.ts";
import { readResource } from "./reading.ts";
import { tofuAddressOf } from "./resources.ts";

export interface OtherStack {
  readonly outputs: readonly StackOutput[];
  /** The outputs that the plan of a workspace changes before it comes to this stack. */
  readonly changing: readonly string[];
}

/** By the name that follows the `@`. `later` is a stack that a workspace will deploy first. */
export type OtherStacks = ReadonlyMap<string, OtherStack | "later">;

const AWS_SECRET = "aws_secretsmanager_secret_version";

export class ProgramOutside implements Outside {
  /** The instance whose postcondition is being translated. */
  self: Instance | undefined;
  readonly #program: Program;
  readonly #stacks: OtherStacks;
  /** Both exist by the time that anything is translated. */
  readonly #translation: () => { readonly draft: Draft; readonly evaluation: Evaluation };

  constructor(program: Program, stacks: OtherStacks, translation: () => { draft: Draft; evaluation: Evaluation }) {
    this.#program = program;
    this.#stacks = stacks;
    this.#translation = translation;
  }

  read(instance: Instance, attribute: string | undefined): Term {
    const { catalog } = this.#translation().draft;
    return readResource(
      instance === this.self ? "self" : tofuAddressOf(instance, catalog),
      catalog.typeOf(instance.resource).outputs,
      attribute,
      catalog.objects,
    );
  }

  stackOutput(stack: string, name: string, type: Type): string {
    const other = this.#stacks.get(stack) ?? "later";
    // It is unknown throughout a plan, and such a plan is never applied.
    if (other === "later" || other.changing.includes(name)) return "jsondecode(timestamp())";
    const output = other.outputs.find((candidate) => candidate.name === name);
    // OpenTofu stores no output that is null.
    const { nullable, kind } = awaited(type);
    if (!output && (nullable || kind === "null")) return "null";
    if (!output)
      throw new EngineError(`stack "${stack}" has no output "${name}" in its state`, "apply that stack first");
    const { value, secret } = output;
    return this.#translation().draft.variable(`stack.${stack}.${name}`, {
      kind: "value",
      subject: `~@${stack}.${name}`,
      value,
      secret,
    });
  }

  secret(backend: string, path: string, field: string | undefined): string {
    const { draft } = this.#translation();
    if (backend === "env" || backend === "file")
      return draft.variable(`secret.${JSON.stringify([backend, path, field])}`, { kind: backend, path, field });
    if (backend !== "aws_secrets_manager")
      throw new Refusal(`it reads a secret from ${backend}`, { help: "pass the secret as a sensitive input" });

    // The provider leaves one of the two empty.
    const version = this.#awsSecret(path);
    const text = call("sensitive", `join("", compact([${version}.secret_string, ${version}.secret_binary]))`);
    if (field === undefined) return text;
    return bind(`try(jsondecode(${text})[${quote(field)}], null)`, (value) =>
      guard(
        `${value} != null`,
        `(${isOfKind(value, "string")} ? try(tostring(${value}), "") : jsonencode(${value}))`,
        `the secret ${path} has no field ${field}`,
      ),
    );
  }

  #awsSecret(id: string): string {
    const { draft, evaluation } = this.#translation();
    const provider = this.#program.providers.find(({ address }) => address === "provider.aws");
    const props = Object.fromEntries(provider?.props.map(({ key, value }) => [key, evaluation.valueOf(value)]) ?? []);
    draft.provider(
      "aws",
      settingsOf("aws", provider && { provider, props, address: provider.address }, draft.translator),
    );
    const region = /^arn:[^:]+:secretsmanager:([a-z\d-]+):/.exec(id)?.[1] ?? null;
    draft.block("data", AWS_SECRET, `secret.${id}`, { secret_id: embedText(id), region });
    return `data.${AWS_SECRET}.${encodeName(`secret.${id}`)}`;
  }
}
