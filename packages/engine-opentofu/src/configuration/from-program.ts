import {
  EngineError,
  evaluate,
  Unknown,
  type Deferral,
  type Evaluation,
  type Input,
  type Instance,
  type Location,
  type PartialValue,
  type Program,
  type Value,
} from "@ubx/plugin-sdk";
import { guardsOf, type Guard } from "@ubx/plugin-sdk/storage";
import { isCovered, requireEvaluated } from "@ubx/plugin-sdk/rules";
import { call, embed, embedText } from "../expressions/syntax.ts";
import { Postponed } from "../expressions/term.ts";
import { Refusal } from "../refusal.ts";
import type { Snapshot } from "../state/snapshot.ts";
import { Catalog } from "./catalog.ts";
import { explicitDependencies, lineage } from "./dependencies.ts";
import { Draft, type Configuration } from "./draft.ts";
import { ProgramOutside, type OtherStacks } from "./outside.ts";
import { tofuAddressOf, writeInstance, type DeclaredUnit } from "./resources.ts";

export interface Translation extends Configuration {
  /** Units and lookups. */
  readonly units: readonly DeclaredUnit[];
  /** From the present address to the one in state. */
  readonly moves: ReadonlyMap<string, string>;
  /** The block for which each of the configuration's locals was written. */
  readonly owners: ReadonlyMap<string, string>;
}

export interface Situation {
  readonly stackDir: string;
  readonly stored: Snapshot;
  readonly stacks: OtherStacks;
  readonly secretInputs: Readonly<Record<string, Value>>;
}

/** A validation of a component's input that waits for a Pending argument. */
interface Check {
  readonly component: string;
  readonly input: Input;
  readonly holds: PartialValue;
  readonly message: () => PartialValue;
}

const SHOWN_REFUSALS = 20;

class ProgramTranslation {
  readonly #program: Program;
  readonly #stackDir: string;
  readonly #stored: Snapshot;
  readonly #draft: Draft;
  readonly #evaluation: Evaluation;
  readonly #checks: Check[] = [];
  readonly #refusals = new Map<string, string>();
  readonly #owners = new Map<string, string>();

  constructor(program: Program, { stackDir, stored, stacks, secretInputs }: Situation) {
    this.#stackDir = stackDir;
    this.#program = program;
    this.#stored = stored;
    const outside = new ProgramOutside(program, stacks, () => ({ draft: this.#draft, evaluation: this.#evaluation }));
    this.#draft = new Draft(Catalog.of(program).over(stored.manifest.schema), outside);

    const validations = new Map(
      program.modules.flatMap(({ inputs }) =>
        inputs.flatMap((input) =>
          input.validations.map(({ condition, message }) => [condition, { input, message }] as const),
        ),
      ),
    );
    const defer = (deferral: Deferral): PartialValue => {
      const holds = this.#draft.translator.defer(deferral);
      const found = validations.get(deferral.expr);
      if (found)
        this.#checks.push({
          ...found,
          holds,
          component: deferral.address ?? "",
          message: () => deferral.valueOf(found.message),
        });
      return holds;
    };
    const secretInput = ({ name, type, default: fallback }: Input): PartialValue =>
      new Postponed(type, () => {
        const value = Object.hasOwn(secretInputs, name) ? secretInputs[name] : fallback;
        return {
          code: this.#draft.variable(`input.${name}`, {
            kind: "value",
            subject: `input "${name}"`,
            value,
            secret: true,
          }),
          type,
        };
      });
    this.#evaluation = evaluate(program, { defer, secretInput });
  }

  /** Keeps a refusal, and goes on, so that one run names every block. Of a loop it names the first instance. */
  #attempt(address: string, { file, line, column }: Location, work: () => void): void {
    try {
      work();
      for (const name of this.#draft.translator.writeLocals()) this.#owners.set(name, address);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#draft.translator.dropLocals();
      const place = `${file}:${line}:${column}`;
      if (!this.#refusals.has(place)) this.#refusals.set(place, `${address} (${file}:${line}): ${error.message}`);
    }
  }

  #writeChecks(): Map<string, string[]> {
    const gates = new Map<string, string[]>();
    for (const { component, input, holds, message } of this.#checks) {
      this.#attempt(component, input.location, () => {
        const said = message();
        const text = `input "${input.name}" is invalid: ${said instanceof Unknown ? "it fails its validation" : String(said)}`;
        const precondition = {
          condition: embed(this.#draft.translator.term(holds).code),
          error_message: embedText(text),
        };
        const earlier = gates.get(component) ?? [];
        gates.set(component, [
          ...earlier,
          this.#draft.record(`check_${earlier.length}.${component}`, { lifecycle: { precondition } }),
        ]);
      });
    }
    return gates;
  }

  #writeInstances(instances: readonly Instance[]): DeclaredUnit[] {
    const { catalog } = this.#draft;
    const gates = this.#writeChecks();
    const dependenciesOf = explicitDependencies(instances);
    const source = { program: this.#program, stackDir: this.#stackDir };
    const units: DeclaredUnit[] = [];
    for (const instance of instances) {
      this.#attempt(instance.address, instance.resource.location, () => {
        const dependencies = [
          ...dependenciesOf(instance).map((other) => tofuAddressOf(other, catalog)),
          ...lineage(instance).flatMap(({ address }) => gates.get(address) ?? []),
        ];
        units.push(writeInstance(instance, [...new Set(dependencies)], source, this.#draft));
      });
    }
    return units;
  }

  #writeOutputs(): void {
    // The source of another stack may be out of reach, and then only its state says which outputs are secret.
    const mayHideSecrets = this.#program.cross_stacks.length > 0;
    for (const { name, sensitive, location } of this.#program.outputs) {
      const value = this.#evaluation.outputs.get(name);
      const secret = (json: string): string =>
        !sensitive && mayHideSecrets ? call("issensitive", json) : String(sensitive);
      if (value !== undefined) this.#attempt(`output.${name}`, location, () => this.#draft.output(name, value, secret));
    }
  }

  /** Only the moves that state calls for: OpenTofu refuses two ways to one address. */
  #writeMoves(units: readonly DeclaredUnit[]): Map<string, string> {
    const inState = new Map(this.#stored.units.map((unit) => [unit.address, unit]));
    const declared = new Map(units.map((unit) => [unit.address, unit]));
    const moves = new Map<string, string>();
    for (const { from, to } of this.#program.moves) {
      const [source, target] = [inState.get(from), declared.get(to)];
      if (!source || !target || inState.has(to) || moves.has(to)) continue;
      moves.set(to, from);
      this.#draft.statement("moved", { from: source.tofuAddress, to: target.tofuAddress });
    }
    return moves;
  }

  translate(): Translation {
    requireEvaluated(this.#evaluation);
    const instances = this.#evaluation.instances.filter(({ resource }) => resource.module === undefined);
    const units = this.#writeInstances(instances);
    this.#writeOutputs();
    if (this.#refusals.size > 0) throw refusalError([...this.#refusals.values()]);

    const moves = this.#writeMoves(units);
    const kept = new Set([...units.map(({ address }) => address), ...moves.values()]);
    const { units: deployed, manifest: before } = this.#stored;
    const orphans = deployed.filter(({ address }) => !kept.has(address));
    const guards = guardsOf(this.#program, this.#evaluation.instances);
    for (const { address, tofuAddress } of orphans)
      if (
        before.retained.includes(address) ||
        guards("retain_on_delete", address) ||
        isCovered(address, this.#program.removed)
      )
        this.#draft.forget(tofuAddress);
    this.#draft.storedProviders(this.#stored);

    // A run may be targeted, or may fail, so what is still in state keeps its marks and its schema.
    const marked = (flag: Guard, earlier: readonly string[]): string[] => [
      ...instances
        .filter(({ lifecycle, resource }) => lifecycle[flag] && resource.kind === "unit")
        .map(({ address }) => address),
      ...orphans.map(({ address }) => address).filter((address) => earlier.includes(address) || guards(flag, address)),
    ];
    const configuration = this.#draft.finish({
      version: 1,
      protected: marked("prevent_destroy", before.protected),
      retained: marked("retain_on_delete", before.retained),
      schema: (orphans.length > 0 ? this.#draft.catalog : Catalog.of(this.#program)).slice,
    });
    return { ...configuration, units, moves, owners: this.#owners };
  }
}

function refusalError(refusals: readonly string[]): EngineError {
  const more = refusals.length > SHOWN_REFUSALS ? [`and ${refusals.length - SHOWN_REFUSALS} more`] : [];
  return new EngineError(
    ["the OpenTofu engine does not support:", ...refusals.slice(0, SHOWN_REFUSALS), ...more].join("\n  "),
    "nothing was changed. docs/opentofu.md lists what this engine refuses",
  );
}

/** It throws an `EngineError` that names each block which OpenTofu cannot express. */
export function translateProgram(program: Program, situation: Situation): Translation {
  return new ProgramTranslation(program, situation).translate();
}
