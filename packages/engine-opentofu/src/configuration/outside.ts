// How a program's expressions reach attributes, secrets and other stacks.
import {
  awaited,
  EngineError,
  type Deferral,
  type Evaluation,
  type Instance,
  type Program,
  type StackOutput,
  type Type,
} from "@ubx/plugin-sdk";
import type { Term } from "../expressions/term.ts";
import type { Outside } from "../expressions/translator.ts";
import type { Draft } from "./draft.ts";
import { pendingSecret } from "./pending-secrets.ts";
import { readResource } from "./reading.ts";
import { tofuAddressOf } from "./resources.ts";
import { secretProvider } from "./secret-providers.ts";
import { cloudSecret, vaultSecret } from "./secret-stores.ts";

export interface OtherStack {
  readonly outputs: readonly StackOutput[];
  /** The outputs that the plan of a workspace changes before it comes to this stack. */
  readonly changing: readonly string[];
}

/** By the name that follows the `@`. `later` is a stack that a workspace will deploy first. */
export type OtherStacks = ReadonlyMap<string, OtherStack | "later">;

/** The code for an output that is yet to come. It is unknown throughout a plan, and such a plan is never applied. */
export const AWAITED_OUTPUT = "jsondecode(timestamp())";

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
    if (other === "later" || other.changing.includes(name)) return AWAITED_OUTPUT;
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

  secret(backend: string, path: string, field: string | undefined, call: Deferral): string {
    const { draft, evaluation } = this.#translation();
    if (backend === "env" || backend === "file")
      return draft.variable(`secret.${JSON.stringify([backend, path, field])}`, { kind: backend, path, field });
    const secret = { backend, path, field };
    if (backend === "vault") return vaultSecret(secret, draft);
    return cloudSecret(secret, (packageName) => secretProvider(packageName, call, this.#program, evaluation), draft);
  }

  pendingSecret(backend: string, path: Term, field: Term | undefined, call: Deferral): string {
    const { draft, evaluation } = this.#translation();
    return pendingSecret(
      { backend, path, field },
      (packageName) => secretProvider(packageName, call, this.#program, evaluation),
      draft,
    );
  }
}
