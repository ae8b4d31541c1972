import {
  evaluate,
  Unknown,
  type Deferral,
  type EngineRefusal,
  type Evaluation,
  type Input,
  type Instance,
  type LookupRequest,
  type PartialValue,
  type Program,
  type Value,
} from "@ubx/plugin-sdk";
import { requireEvaluated, wordingAroundSecrets } from "@ubx/plugin-sdk/rules";
import { FILE_TYPE } from "../built-in/names.ts";
import { holdsSecretField } from "../expressions/hidden-secrets.ts";
import { homesIn, type Home } from "../expressions/homes.ts";
import { call, embed, embedText } from "../expressions/syntax.ts";
import { asValue, Postponed } from "../expressions/term.ts";
import { CONFIG_GROUP } from "../kubernetes/bindings.ts";
import { checkServedObjects } from "../kubernetes/checks.ts";
import type { Refusal } from "../refusal.ts";
import type { Marked } from "../state/marked.ts";
import { snapshotOf, type Snapshot } from "../state/snapshot.ts";
import { Catalog } from "./catalog.ts";
import { explicitDependencies, lineage, validationsAwaited } from "./dependencies.ts";
import { conditionsOf } from "./conditions.ts";
import { Draft, type Configuration } from "./draft.ts";
import { lateValidations } from "./late-validations.ts";
import { ProgramOutside, type OtherStacks } from "./outside.ts";
import { Refusals } from "./refusals.ts";
import { tofuAddressOf, writeInstance, type DeclaredUnit, type Source } from "./resources.ts";
import { stagingIn } from "./staged-files.ts";
import { writeMoves, writeOrphans } from "./stored-units.ts";

export interface Translation extends Configuration {
  /** Units and lookups. */
  readonly units: readonly DeclaredUnit[];
  /** From the present address to the one in state. */
  readonly moves: ReadonlyMap<string, string>;
  /** The block for which each of the configuration's locals was written. */
  readonly owners: ReadonlyMap<string, Home>;
}

export interface Situation {
  readonly stackDir: string;
  readonly stored: Snapshot;
  readonly stacks: OtherStacks;
  readonly secretInputs: Readonly<Record<string, Value>>;
  /** By address: the units as state has them, or as a plan has found them. */
  readonly deployed: ReadonlyMap<string, Marked>;
}

/** A validation of a component's input that waits for a Pending argument. */
interface Check {
  readonly component: string;
  readonly input: Input;
  readonly holds: PartialValue;
  readonly message: () => PartialValue;
}

/** The record that fails unless an input is valid. */
interface Gate {
  readonly input: Input;
  readonly record: string;
}

/** Stands for the component in a check of one of the stack's own inputs. Every unit waits for such a check. */
const STACK = "stack";

class ProgramTranslation {
  readonly #program: Program;
  readonly #source: Source;
  readonly #stored: Snapshot;
  readonly #draft: Draft;
  readonly #outside: ProgramOutside;
  readonly #evaluation: Evaluation;
  readonly #checks: Check[] = [];
  readonly #refusals: Refusals;
  readonly #owners = new Map<string, Home>();

  constructor(program: Program, situation: Situation, isOnlyChecking = false) {
    const { stackDir, stored, stacks, secretInputs, deployed } = situation;
    this.#refusals = new Refusals(
      (address, work) => this.#attempt(address, work),
      isOnlyChecking && hasUnsetInputs(program),
    );
    this.#source = { program, stackDir, deployed, stage: isOnlyChecking ? (_kind, file) => file : stagingIn(stackDir) };
    this.#program = program;
    this.#stored = stored;
    const outside = (this.#outside = new ProgramOutside(program, stacks, () => ({
      draft: this.#draft,
      evaluation: this.#evaluation,
    })));
    this.#draft = new Draft(Catalog.of(program).over(stored.manifest.schema), outside);

    const validations = new Map(
      program.modules.flatMap(({ inputs }) =>
        inputs.flatMap((input) =>
          input.validations.map(({ condition, message }) => [condition, { input, message }] as const),
        ),
      ),
    );
    const homeOf = homesIn(program);
    const defer = (deferral: Deferral): PartialValue => {
      const holds = this.#draft.translator.defer(deferral, homeOf(deferral));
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
    for (const { input, condition, message } of lateValidations(program)) {
      const holds = this.#evaluation.valueOf(condition);
      this.#checks.push({ component: STACK, input, holds, message: () => this.#evaluation.valueOf(message) });
    }
  }

  #attempt(address: string, work: () => void): readonly Refusal[] {
    const { locals, refusals } = this.#draft.translator.attempt(work);
    for (const [name, home = { address }] of locals) this.#owners.set(name, home);
    return refusals;
  }

  #writeChecks(): Map<string, Gate[]> {
    const gates = new Map<string, Gate[]>();
    for (const { component, input, holds, message } of this.#checks) {
      this.#refusals.at({ address: component, location: input.location }, () => {
        const said = message();
        const text = `input "${input.name}" is invalid: ${said instanceof Unknown ? "it fails its validation" : String(said)}`;
        const precondition = {
          condition: embed(this.#draft.translator.term(holds).code),
          error_message: embedText(text),
        };
        const earlier = gates.get(component) ?? [];
        gates.set(component, [
          ...earlier,
          {
            input,
            record: this.#draft.record(`check_${earlier.length}.${component}`, { lifecycle: { precondition } }),
          },
        ]);
      });
    }
    return gates;
  }

  #writeInstances(instances: readonly Instance[]): DeclaredUnit[] {
    const { catalog } = this.#draft;
    const gates = this.#writeChecks();
    const dependenciesOf = explicitDependencies(instances);
    const waitsFor = validationsAwaited(this.#program);
    const units: DeclaredUnit[] = [];
    for (const instance of instances) {
      this.#refusals.inInstance(instance, this.#source, this.#draft, () => {
        checkServedObjects(catalog.typeOf(instance.resource).terraform, instance.props);
        const dependencies = [
          ...dependenciesOf(instance).map((other) => tofuAddressOf(other, catalog)),
          ...lineage(instance)
            .flatMap((one) => gates.get(one.address)?.filter(({ input }) => waitsFor(instance, one, input)) ?? [])
            .map(({ record }) => record),
          ...(gates.get(STACK) ?? []).map(({ record }) => record),
        ];
        const conditions = conditionsOf(instance, this.#evaluation, this.#outside, this.#draft.translator);
        units.push(writeInstance(instance, [...new Set(dependencies)], this.#source, this.#draft, conditions));
      });
    }
    return units;
  }

  #writeOutputs(): void {
    // The source of another stack may be out of reach, and then only its state says which outputs are secret.
    const readsStacks = this.#program.cross_stacks.length > 0;
    const { translator, catalog } = this.#draft;
    // What is read from a file, or from a group of manifests, is as secret as its content.
    const hasFiles = [FILE_TYPE, CONFIG_GROUP].some((type) => catalog.find("resource", type));
    for (const { name, sensitive, location, value: expr } of this.#program.outputs) {
      const value = this.#evaluation.outputs.get(name);
      const mayHideSecrets = (): boolean =>
        readsStacks || hasFiles || translator.hasHiddenSecrets || holdsSecretField(expr.type, catalog.objects);
      const secret = (json: string): string =>
        !sensitive && mayHideSecrets() ? call("issensitive", json) : String(sensitive);
      const address = `output.${name}`;
      if (value !== undefined) this.#refusals.at({ address, location }, () => this.#draft.output(name, value, secret));
    }
  }

  /** Writes all that the source declares. */
  write(): { readonly units: DeclaredUnit[]; readonly refusals: EngineRefusal[] } {
    const units = this.#writeInstances(
      this.#evaluation.instances.filter(({ resource }) => resource.module === undefined),
    );
    this.#writeOutputs();
    return { units, refusals: this.#refusals.all() };
  }

  /** Each lookup that can be asked by now, and an output for each of `asked`. The rest of the source is left out. */
  translateLookups(asked: LookupRequest["lookups"]): Configuration & { readonly targets: readonly string[] } {
    const { catalog } = this.#draft;
    const known = new Set([
      ...asked.map(({ address }) => address),
      ...Object.keys(this.#program.answers?.lookups ?? {}),
    ]);
    const instances = new Map(
      this.#evaluation.instances.flatMap((one) => (known.has(one.address) ? [[one.address, one]] : [])),
    );
    const targets: string[] = [];
    for (const [address, instance] of instances) {
      const write = (): void => {
        writeInstance(instance, [], this.#source, this.#draft);
        const { attributes } = asked.find((question) => question.address === address) ?? {};
        if (!attributes) return;
        const answer = attributes.map((name) => [name, asValue(this.#outside.read(instance, name))]);
        this.#draft.output(address, Object.fromEntries(answer), (json) => call("issensitive", json));
        targets.push(tofuAddressOf(instance, catalog));
      };
      this.#refusals.at({ address, location: instance.resource.location }, write, instance.resource);
    }
    this.#refusals.requireNone();
    this.#draft.storedProviders(this.#stored);
    return { ...this.#draft.finish(this.#stored.manifest), targets };
  }

  translate(): Translation {
    requireEvaluated(this.#evaluation);
    const { units } = this.write();
    this.#refusals.requireNone();

    const moves = writeMoves(units, this.#stored, this.#program, this.#draft);
    const kept = new Set([...units.map(({ address }) => address), ...moves.values()]);
    const manifest = writeOrphans(kept, this.#evaluation.instances, this.#stored, this.#program, this.#draft);
    this.#draft.storedProviders(this.#stored);
    const configuration = this.#draft.finish(manifest);
    return { ...configuration, units, moves, owners: this.#owners, wording: wordingAroundSecrets(this.#program) };
  }
}

/**
 * Whether an input has no value, or a plan's answers are missing, as in `ubx validate`. A secret input is Pending whether
 * it has a value or not.
 */
export const hasUnsetInputs = ({ inputs, answers }: Program): boolean =>
  (answers !== undefined && answers.time === undefined) ||
  inputs.some((input) => !input.sensitive && input.value === undefined && input.default === undefined);

/** Before a first deploy, and with no other stack at hand. */
export const fresh = (stackDir: string): Situation => ({
  stackDir,
  stored: snapshotOf(""),
  stacks: new Map(),
  secretInputs: {},
  deployed: new Map(),
});

/** What `translateProgram` would refuse, whatever values the unset inputs are given. */
export function refusalsOf(program: Program, stackDir: string): EngineRefusal[] {
  return new ProgramTranslation(program, fresh(stackDir), true).write().refusals;
}

/** It throws an `EngineError` that names each block which OpenTofu cannot express. */
export function translateProgram(program: Program, situation: Situation): Translation {
  return new ProgramTranslation(program, situation).translate();
}

export function translateLookups(
  request: LookupRequest,
  situation: Situation,
): ReturnType<ProgramTranslation["translateLookups"]> {
  return new ProgramTranslation(request.program, situation).translateLookups(request.lookups);
}
