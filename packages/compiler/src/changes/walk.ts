// Evaluates one version of a stack, with a symbol for all that is Pending.
import type { CheckResult } from "@ubx/checker";
import {
  evaluate,
  type Attributes,
  type Evaluation,
  type ExprOf,
  type Input,
  type Instance,
  type PartialValue,
  type SchemaSource,
  type World,
} from "@ubx/ir";
import { ANY } from "../values/parts.ts";
import { attributeOf, identityOfLookup, type Life } from "./attributes.ts";
import { assetsOf, withContents, type Contents } from "./contents.ts";
import { deferring, type Sources } from "./deferrals.ts";
import { slotOfProps, type Slot } from "./slot.ts";
import { blockDigest } from "./source-digest.ts";
import { combined, meaningOf, setMeaning, Symbolic, type Description, type Trait } from "./symbols.ts";

export interface Version {
  readonly checked: CheckResult;
  readonly schemas: SchemaSource;
  /** Without it, a file that is named by its path is compared by that alone. */
  readonly contents?: Contents;
  /** Values for attributes that are Pending. */
  readonly attributesOf?: (instance: Instance) => Attributes;
  /** Another stack's output, by the name after the `@`, where something is known of it. */
  readonly stackOutput?: (stack: string, name: string) => PartialValue | undefined;
}

export interface Walked {
  readonly evaluation: Evaluation;
  /** The addresses of the lookups whose answers something reads, apart from those that ask no one. */
  readonly lookups: ReadonlySet<string>;
  /** What follows the `@`, for each stack that is read and of which nothing is known. */
  readonly stacks: ReadonlySet<string>;
  /** The inputs that have no value. */
  readonly unset: readonly string[];
}

/** Told of each instance, with the attributes to compare. It says how those that read the instance see it. */
type Visitor = (instance: Instance, props: Attributes) => Pick<Life, "address" | "props" | "fate">;

const named = (label: unknown, name: string, trait: Trait): Description => ({
  ...combined(label, [], trait),
  sketch: `\${${name}}`,
});

export function walk(version: Version, visit: Visitor): Walked {
  const { checked, schemas, contents } = version;
  const { program, secretInputs } = checked;
  const lives = new Map<Instance, Life>();
  const [lookups, stacks] = [new Set<string>(), new Set<string>()];
  const assets = assetsOf(program);

  function otherStack({ stack, name }: ExprOf<"stack_output">): PartialValue {
    const given = version.stackOutput?.(stack, name);
    if (given !== undefined) return given;
    stacks.add(stack);
    const source = program.cross_stacks.find((other) => other.name === stack);
    const where = [source?.project, source && meaningOf(checked.evaluation.valueOf(source.environment)).key, name];
    return new Symbolic(ANY, () => named(where, `@${stack}.${name}`, "external"));
  }

  const sources: Sources = {
    attribute(instance, name) {
      const life = lives.get(instance);
      if (!life) throw new Error(`${instance.address} is read before its turn`);
      if (instance.resource.kind === "data" && life.identity.traits.has("external")) lookups.add(instance.address);
      return attributeOf(life, name);
    },
    stackOutput: otherStack,
    unexpanded(block, within = "") {
      // Of the scopes around the reader, the innermost that has such a block.
      const scopes = [...within.matchAll(/(?<=^|\.)component\.[^.[]+(\[(\d+|"([^"\\]|\\.)*")\])?/g)];
      const prefixes = scopes.map((scope) => `${within.slice(0, scope.index + scope[0].length)}.`).reverse();
      const address = [...prefixes, ""].map((prefix) => prefix + block).find(isUnexpanded) ?? block;
      return named([address, blockDigest(program, address, "head")], address, "external");
    },
    secretFile: (path) => contents?.(path),
  };
  const unexpanded = new Set(checked.evaluation.unexpanded);
  const isUnexpanded = (address: string): boolean => unexpanded.has(address);

  // The evaluator asks its world only for an input that is sensitive.
  const valueOf = (input: Input): PartialValue | undefined => {
    const given = input.sensitive ? secretInputs.get(input.name) : input.value;
    return given === undefined ? input.default : given;
  };
  const unset = program.inputs.filter((input) => valueOf(input) === undefined).map(({ name }) => name);
  const inputs = program.inputs.map((input) => (unset.includes(input.name) ? { ...input, sensitive: true } : input));
  const world: World = {
    ...checked.world,
    secretInput: (input) =>
      unset.includes(input.name)
        ? new Symbolic(input.type, () => named([program.stack_name, input.name], `input.${input.name}`, "unset"))
        : valueOf(input),
    defer: deferring(sources),
  };

  const evaluation = evaluate({ ...program, inputs }, world, (instance) => {
    const props = contents ? withContents(instance, contents, assets) : instance.props;
    const seen = visit(instance, props);
    const isLookup = instance.resource.kind === "data";
    const identity = isLookup ? identityOfLookup(instance, props) : combined([program.stack_name, seen.address], []);
    let slot: Slot | undefined;
    const life: Life = {
      ...seen,
      ...(isLookup && { props: instance.props, fate: () => "same" }),
      instance,
      identity,
      slot: () => (slot ??= slotOfProps(schemas, [instance])),
    };
    lives.set(instance, life);
    setMeaning(instance, life.fate("id") === "new" ? combined("new", [identity], "new") : identity);
    return version.attributesOf?.(instance);
  });
  return { evaluation, lookups, stacks, unset };
}
