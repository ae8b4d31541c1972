import {
  EngineError,
  evaluate,
  Unknown,
  type Deferral,
  type EngineRefusal,
  type Evaluation,
  type Input,
  type Instance,
  type Location,
  type LookupRequest,
  type PartialValue,
  type Program,
  type Value,
} from "@ubx/plugin-sdk";
import { guardsOf, type Guard } from "@ubx/plugin-sdk/storage";
import { isCovered, requireEvaluated, wordingAroundSecrets } from "@ubx/plugin-sdk/rules";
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
import { Catalog, providerOf } from "./catalog.ts";
import { explicitDependencies, lineage, validationsAwaited } from "./dependencies.ts";
import { conditionsOf } from "./conditions.ts";
import { Draft, type Configuration } from "./draft.ts";
import { lateValidations } from "./late-validations.ts";
import { ProgramOutside, type OtherStacks } from "./outside.ts";
import { providerBody } from "./providers.ts";
import { tofuAddressOf, writeInstance, type DeclaredUnit, type Source } from "./resources.ts";
import { stagingIn } from "./staged-files.ts";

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

/** A block, or one attribute of it. */
interface Place {
  readonly address: string;
  readonly location: Location;
  readonly attribute?: readonly string[];
}

type Refused = EngineRefusal & Place;

/** Stands for the component in a check of one of the stack's own inputs. Every unit waits for such a check. */
const STACK = "stack";

const SHOWN_REFUSALS = 20;

class ProgramTranslation {
  readonly #program: Program;
  readonly #source: Source;
  readonly #stored: Snapshot;
  readonly #draft: Draft;
  readonly #outside: ProgramOutside;
  readonly #evaluation: Evaluation;
  readonly #checks: Check[] = [];
  /** By place and message, so that a loop is named by its first instance. */
  readonly #refusals = new Map<string, Refused>();
  #refused = 0;
  readonly #mayBeUnset: boolean;
  readonly #owners = new Map<string, Home>();

  constructor(program: Program, situation: Situation, isOnlyChecking = false) {
    const { stackDir, stored, stacks, secretInputs, deployed } = situation;
    this.#mayBeUnset = isOnlyChecking && hasUnsetInputs(program);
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

  /** A type is refused at its own block, which is `own`, and not again wherever that block is read. */
  #refuse(place: Place, refusals: readonly Refusal[], own?: Instance["resource"]): void {
    if (this.#mayBeUnset && refusals.some(({ details }) => details.unknown)) return;
    this.#refused += refusals.length;
    for (const { message, expr, details } of refusals) {
      const attribute = [...(place.attribute ?? []), ...(details.attribute ? [details.attribute] : [])];
      const key = JSON.stringify([place.location, attribute, message]);
      if ((details.block ?? own) === own && !this.#refusals.has(key))
        this.#refusals.set(key, { ...place, attribute, expr, message, help: details.help });
    }
  }

  /** A refusal ends the translation of its block. So each part is tried alone, to find them all and say where they are. */
  #refuseParts(instance: Instance): void {
    const { address, resource } = instance;
    const { location } = resource;
    const ofType = this.#attempt(address, () => this.#draft.catalog.typeOf(resource));
    if (ofType.length > 0) return this.#refuse({ address, location }, ofType, resource);

    const lifecycle = { ...resource.lifecycle, ignore_changes: [], replace_on_changes: [] };
    const bare = { ...instance, resource: { ...resource, lifecycle }, props: {}, timeouts: {}, importId: undefined };
    const alone = (place: Place, work: () => void): void => this.#refuse(place, this.#attempt(place.address, work));
    const part = (name: string, given: Partial<Instance>): void =>
      alone({ address, location, attribute: [name] }, () =>
        writeInstance({ ...bare, ...given }, [], this.#source, this.#draft),
      );
    for (const [name, value] of Object.entries(instance.props)) part(name, { props: { [name]: value } });
    part("lifecycle", { resource });
    part("timeouts", { timeouts: instance.timeouts });
    part("import", { importId: instance.importId });

    const terraform = providerOf(this.#draft.catalog.typeOf(resource).terraform);
    for (const { provider, props } of instance.providers)
      for (const [name, value] of Object.entries(props))
        alone({ address: provider.address, location: provider.location, attribute: [name] }, () =>
          providerBody(terraform, provider.package, { [name]: value }, this.#draft),
        );
  }

  #writeChecks(): Map<string, Gate[]> {
    const gates = new Map<string, Gate[]>();
    for (const { component, input, holds, message } of this.#checks) {
      this.#refuse(
        { address: component, location: input.location },
        this.#attempt(component, () => {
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
        }),
      );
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
      const refusals = this.#attempt(instance.address, () => {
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
      if (refusals.length === 0) continue;
      const before = this.#refused;
      this.#refuseParts(instance);
      // If no part is refused alone, the block as a whole still is.
      if (this.#refused === before)
        this.#refuse({ address: instance.address, location: instance.resource.location }, refusals);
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
      if (value !== undefined)
        this.#refuse(
          { address, location },
          this.#attempt(address, () => this.#draft.output(name, value, secret)),
        );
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

  /** Writes all that the source declares. */
  write(): { readonly units: DeclaredUnit[]; readonly refusals: Refused[] } {
    const units = this.#writeInstances(
      this.#evaluation.instances.filter(({ resource }) => resource.module === undefined),
    );
    this.#writeOutputs();
    return { units, refusals: [...this.#refusals.values()] };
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
      this.#refuse({ address, location: instance.resource.location }, this.#attempt(address, write), instance.resource);
    }
    if (this.#refusals.size > 0) throw refusalError([...this.#refusals.values()]);
    this.#draft.storedProviders(this.#stored);
    return { ...this.#draft.finish(this.#stored.manifest), targets };
  }

  translate(): Translation {
    requireEvaluated(this.#evaluation);
    const instances = this.#evaluation.instances.filter(({ resource }) => resource.module === undefined);
    const { units, refusals } = this.write();
    if (refusals.length > 0) throw refusalError(refusals);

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
    return { ...configuration, units, moves, owners: this.#owners, wording: wordingAroundSecrets(this.#program) };
  }
}

function refusalError(found: readonly Refused[]): EngineError {
  const refusals = found.map(
    ({ address, location: { file, line }, message, help }) =>
      `${address} (${file}:${line}): ${message}${help ? `; ${help}` : ""}`,
  );
  const more = refusals.length > SHOWN_REFUSALS ? [`and ${refusals.length - SHOWN_REFUSALS} more`] : [];
  return new EngineError(
    ["the OpenTofu engine does not support:", ...refusals.slice(0, SHOWN_REFUSALS), ...more].join("\n  "),
    "nothing was changed. docs/opentofu.md lists what this engine refuses",
  );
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
