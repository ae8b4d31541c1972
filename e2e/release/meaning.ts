// What a program asks an engine to deploy, as plain data that two releases can be compared by.
import type { evaluate, Instance, Program, Unknown } from "@ubx/ir";

export interface Evaluator {
  readonly evaluate: typeof evaluate;
  readonly Unknown: typeof Unknown;
}

/** The file `sdk.mjs`: the code with which a plugin built on a release's SDK reads and runs the IR. */
export interface ReleasedSdk extends Evaluator {
  readonly IR_SCHEMA_VERSION: string;
  parseProgram(json: string): { readonly program?: Program; readonly problem?: string };
}

/** A resource gives back what it was given, and an id. Its other attributes stay unknown. */
const attributesOf = ({ resource, props, address }: Instance) =>
  resource.kind === "component" ? undefined : { ...props, id: `id of ${address}` };

export function meaningOf(program: Program, { evaluate, Unknown }: Evaluator): unknown {
  const { instances, unexpanded, outputs, failures } = evaluate(program, { secret: () => "made-up" }, attributesOf);
  const described = instances.map(({ address, logicalName, props, lifecycle, timeouts, importId, providers }) => [
    address,
    { logicalName, props, lifecycle, timeouts, importId, providers: providers.map((provider) => provider.props) },
  ]);
  const meaning = {
    instances: Object.fromEntries(described),
    unexpanded,
    outputs: Object.fromEntries(outputs),
    secretOutputs: program.outputs.filter(({ sensitive }) => sensitive).map(({ name }) => name),
    failures: failures.map(({ kind, address }) => ({ kind, address })),
  };
  return JSON.parse(JSON.stringify(meaning, (_, value) => (value instanceof Unknown ? "(unknown)" : value)));
}
