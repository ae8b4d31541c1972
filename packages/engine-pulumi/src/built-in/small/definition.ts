// A type of a small provider is defined on plain values. The functions here add what Pulumi needs: secrets, unknown values
// and the comparison with state.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { secret, UNKNOWN, type Properties } from "../../properties.ts";
import { holdsSecret, type Awaitable, type Deployed, type Lookup, type ResourceType } from "../resource-type.ts";
import { enforce, isKnown, plainValues, type Rule } from "./rules.ts";

type Effect = "updates" | "replaces";

interface Arguments {
  readonly defaults?: Properties;
  readonly rules?: readonly Rule[];
  /** Brings known arguments into the form in which they are compared and given back, as by sorting a set. */
  readonly canonical?: (args: Properties) => Properties;
}

export interface LookupDefinition<Args> extends Arguments {
  /** Gives what it computes. The arguments are given back beside that. */
  read(args: Args): Awaitable<Properties>;
}

export interface ResourceDefinition<Args> extends Arguments {
  readonly name: string;
  /** What a change of each argument does. */
  readonly changes: Readonly<Record<string, Effect>>;
  /**
   * The outputs that it computes, with `id` among them, and the arguments that each is made from and is as secret as. An
   * argument that is listed here keeps its value while it is not set.
   */
  readonly computed: Readonly<Record<string, readonly string[]>>;
  /** What this very change does, where that is not what `changes` says. */
  effectOf?(args: Properties, old: Properties): Effect | undefined;
  /** It is told of every unit that stays, before anything is deleted. `old` is empty for a new object. */
  notice?(args: Properties, old: Properties): void;
  create(args: Args): Awaitable<Properties>;
  /** Gives the outputs that change. A preview calls it too, so it has no effect. */
  update?(args: Args, old: Properties): Properties;
  /** Gives the outputs that have changed, or nothing if the object is gone. */
  refresh?(old: Args & Properties): Awaitable<Properties | undefined>;
  delete?(old: Args): Awaitable<void>;
  /** The arguments and the outputs that the id of an import stands for. */
  adopt?(id: string): Properties;
}

/** For `changes` and `computed`: a table that says the same of each name. */
export function alike<const Entry>(names: readonly string[], entry: Entry): Record<string, Entry> {
  return Object.fromEntries(names.map((name) => [name, entry]));
}

/** The checker and the generated program have given each value the type that the schema says. */
const typed = <Args>(values: Properties): Args & Properties => values as Args & Properties;

function argumentsOf({ canonical }: Arguments, inputs: Properties): Properties {
  const plain = plainValues(inputs);
  const known = Object.fromEntries(Object.entries(plain).filter(([, value]) => isKnown(value)));
  const unknown = Object.fromEntries(Object.entries(plain).filter(([, value]) => !isKnown(value)));
  return { ...known, ...plainValues(canonical?.(known) ?? {}), ...unknown };
}

function checked({ defaults = {}, rules = [] }: Arguments, given: Properties): Properties {
  const plain = plainValues(given);
  const missing = Object.fromEntries(Object.entries(defaults).filter(([name]) => plain[name] === undefined));
  enforce(rules, { ...plain, ...missing });
  return { ...given, ...missing };
}

/** Pulumi's SDK takes the secrets out of a lookup's arguments, and makes the whole result secret if there were any. */
export function lookupOf<Args>(definition: LookupDefinition<Args>): Lookup {
  return async (given) => {
    const args = argumentsOf(definition, checked(definition, given));
    return plainValues({ ...args, ...(await definition.read(typed(args))) });
  };
}

export function resourceOf<Args>(definition: ResourceDefinition<Args>): ResourceType {
  const { changes, computed } = definition;
  const names = Object.keys(changes);

  /**
   * Pulumi's own id is held in clear and cannot change, so it is a random one. The provider's is the output `id`, which is
   * repeated as `__id` because the SDK passes over the first. An output that is left out would be unknown in every preview.
   */
  function outputsOf(inputs: Properties, values: Properties): Properties {
    const outputs = Object.fromEntries(
      [...names, ...Object.keys(computed)].map((name) => {
        const isSecret = [name, ...(computed[name] ?? [])].some((source) => holdsSecret(inputs[source]));
        return [name, isSecret ? secret(values[name] ?? null) : (values[name] ?? null)];
      }),
    );
    return { ...outputs, __id: outputs.id };
  }

  function changed(args: Properties, old: Properties): string[] {
    const isKept = (name: string): boolean => args[name] === undefined && name in computed;
    return names.filter((name) => !isKept(name) && !isDeepStrictEqual(args[name], old[name]));
  }

  const unknowns = (isUnknown: (sources: readonly string[]) => boolean): Properties =>
    Object.fromEntries(Object.entries(computed).flatMap(([name, from]) => (isUnknown(from) ? [[name, UNKNOWN]] : [])));

  function updated(inputs: Properties, { outputs }: Deployed): Properties {
    const [args, old] = [argumentsOf(definition, inputs), plainValues(outputs)];
    const kept = Object.fromEntries(Object.keys(computed).map((name) => [name, old[name]]));
    const differing = changed(args, old);
    if (!isKnown(args)) {
      const waiting = unknowns((sources) => sources.some((name) => differing.includes(name)));
      return outputsOf(inputs, { ...kept, ...waiting, ...args });
    }
    return outputsOf(inputs, { ...kept, ...(differing.length > 0 && definition.update?.(typed(args), old)), ...args });
  }

  function adopted(id: string): Deployed {
    if (!definition.adopt) throw new Error(`${definition.name} cannot be imported`);
    const values = definition.adopt(id);
    const inputs = plainValues(Object.fromEntries(names.map((name) => [name, values[name]])));
    return { id, inputs: checked(definition, inputs), outputs: outputsOf(inputs, values) };
  }

  return {
    check(_urn, olds, news) {
      const inputs = checked(definition, news);
      definition.notice?.(plainValues(inputs), plainValues(olds));
      return inputs;
    },

    diff({ inputs, outputs }, news) {
      const [args, old] = [argumentsOf(definition, news), plainValues(outputs)];
      const differing = changed(args, old);
      const replaces = differing.filter((name) => (definition.effectOf?.(args, old) ?? changes[name]) === "replaces");
      // An argument that only becomes secret is updated, so that state encrypts what is made from it.
      const isHiddenAnew = (name: string): boolean =>
        args[name] !== undefined && holdsSecret(inputs[name]) !== holdsSecret(news[name]);
      const updates = names.filter((name) => differing.includes(name) || isHiddenAnew(name));
      return { updates: updates.filter((name) => !replaces.includes(name)), replaces, deleteFirst: false };
    },

    preview: (inputs, old) =>
      old ? updated(inputs, old) : outputsOf(inputs, { ...unknowns(() => true), ...argumentsOf(definition, inputs) }),

    async create(_urn, inputs) {
      const args = argumentsOf(definition, inputs);
      return { id: randomUUID(), outputs: outputsOf(inputs, { ...(await definition.create(typed(args))), ...args }) };
    },

    update: updated,

    async read(old) {
      if (old.outputs.id === undefined) return adopted(old.id);
      if (!definition.refresh) return old;
      const stored = plainValues(old.outputs);
      const found = await definition.refresh(typed(stored));
      return found && { ...old, outputs: outputsOf(old.inputs, { ...stored, ...found }) };
    },

    delete: ({ outputs }) => definition.delete?.(typed(plainValues(outputs))),
  };
}
