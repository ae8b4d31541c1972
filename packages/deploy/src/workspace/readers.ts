// Before a stack takes outputs away, by a destroy or by dropping them, the deployed stacks that read them are named.
import type { StackSettings } from "@ubx/compiler";
import { neighboursOf, type Neighbour } from "@ubx/compiler/internal";
import type { Program } from "@ubx/ir";
import { EngineError, type DiagnosticEvent, type Plan } from "@ubx/plugin-sdk/engine";
import type { DeployContext } from "../context.ts";
import { lastRead } from "../stack/last-applied.ts";
import { probeEach } from "../stack/probe.ts";

type Context = Required<DeployContext>;

/** What each one's source reads now, and what it read when this directory last applied it. */
function neighbours(producer: StackSettings): Neighbour[] {
  return neighboursOf(producer).map(({ settings, outputs }) => ({
    settings,
    outputs: [...new Set([...outputs, ...lastRead(settings, producer)])].sort(),
  }));
}

/** `isDeployed` is an error if the reader's state cannot be read. */
function described(producer: StackSettings, { settings }: Neighbour, isDeployed: true | EngineError): string {
  const where = settings.environment === producer.environment ? "" : ` of environment "${settings.environment}"`;
  const stack = `stack "${settings.project}"${where}`;
  return isDeployed === true ? `the deployed ${stack}` : `${stack}, which may be deployed,`;
}

/** A warning never stops the run, so an engine that does not start leaves only the source to go by. */
async function warnings(
  readers: readonly Neighbour[],
  context: Context,
  ask: Parameters<typeof probeEach<Neighbour, boolean | EngineError>>[2],
  text: (reader: Neighbour, isDeployed: true | EngineError) => string,
): Promise<DiagnosticEvent[]> {
  const answers = await probeEach(readers, context, ask).catch((error: unknown) => {
    if (!(error instanceof EngineError) || context.interrupt.aborted) throw error;
    return readers.map(({ outputs }) => outputs.length > 0 && error);
  });
  return readers.flatMap((reader, at) => {
    const answer = answers[at];
    return answer ? { kind: "diagnostic", severity: "warning", message: text(reader, answer) } : [];
  });
}

/** `together` are the labels of the stacks that the same run destroys. */
export function readersOfStack(
  producer: StackSettings,
  together: readonly string[],
  context: Context,
): Promise<DiagnosticEvent[]> {
  const left = neighbours(producer).filter(
    ({ settings }) => settings.environment !== producer.environment || !together.includes(settings.project),
  );
  return warnings(
    left,
    context,
    async (probe, { settings, outputs }) =>
      outputs.length > 0
        ? probe.isDeployed(settings)
        : (await probe.stacksRead(settings))?.includes(producer.project) === true,
    (reader, isDeployed) => {
      const what = reader.outputs.length > 0 ? ` (${reader.outputs.join(", ")})` : "";
      return `${described(producer, reader, isDeployed)} reads this stack${what}, and may still use what is deleted here. Destroy it first, or apply it without those reads`;
    },
  );
}

export async function readersOfDropped(
  producer: StackSettings,
  { outputs: declared }: Program,
  { outputChanges = [] }: Plan,
  context: Context,
): Promise<DiagnosticEvent[]> {
  const dropped = outputChanges.flatMap(({ path, new: next }) =>
    next === undefined && declared.every(({ name }) => name !== path) ? path : [],
  );
  if (dropped.length === 0) return [];
  const readers = neighbours(producer)
    .map(({ settings, outputs }) => ({ settings, outputs: outputs.filter((name) => dropped.includes(name)) }))
    .filter(({ outputs }) => outputs.length > 0);
  return warnings(
    readers,
    context,
    (probe, { settings }) => probe.isDeployed(settings),
    (reader, isDeployed) =>
      `${described(producer, reader, isDeployed)} reads ${reader.outputs.map((name) => `output "${name}"`).join(" and ")}, which this plan removes`,
  );
}
