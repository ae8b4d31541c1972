// What the chosen engine can do. No plugin is started to ask it.
import type { CheckResult } from "@ubx/checker";
import { catalogue, hasErrors, type Diagnostic } from "@ubx/diagnostics";
import type { EngineCheck, EngineManifest, EngineRefusal } from "@ubx/ir";
import type { Lock } from "../lock/lock-file.ts";
import type { Stack } from "./open-stack.ts";

const pulumi: EngineManifest = {
  binding: "pulumi",
  backends: ["file", "s3", "gs", "azblob", "https", "http"],
  remote_backends: true,
};

/** The OpenTofu engine finds what it refuses by translating the program, in its `EngineCheck`. */
const SHIPPED: ReadonlyMap<string, EngineManifest> = new Map([
  ["pulumi", pulumi],
  ["pulumi-plugin", pulumi],
  ["opentofu", { reserved_keys: [], logical_names: false, remote_backends: true }],
]);

export interface ChosenEngine {
  readonly manifest: EngineManifest;
  /** A plugin in `ubx.lock` takes the place of a shipped engine of the same name. */
  readonly isShipped: boolean;
}

export function chosenEngine({ settings: { engine } }: Stack, lock: Lock | undefined): ChosenEngine {
  const plugin = lock?.plugins && Object.hasOwn(lock.plugins, engine) ? lock.plugins[engine] : undefined;
  return { manifest: (plugin ? plugin.manifest : SHIPPED.get(engine)) ?? {}, isShipped: !plugin };
}

function backendRefusals({ backend, engine }: Stack["settings"], { backends }: EngineManifest): EngineRefusal[] {
  const starts = backends?.map((scheme) => `${scheme}://`);
  if (!starts || starts.some((start) => backend.startsWith(start))) return [];
  const message = `the engine "${engine}" cannot keep state in ${backend.replace(/:.*/, "")}:// backends`;
  return [{ message, help: `use one of ${starts.join(", ")}`, setting: "backend" }];
}

/** Where no engine is chosen, the stack may be deployed with `--engine`, so the default engine's refusals only warn. */
export function engineDiagnostics(
  stack: Stack,
  checked: CheckResult,
  engine: ChosenEngine,
  check?: EngineCheck,
): Diagnostic[] {
  const { settings, stateSpans, reader, engineIsChosen } = stack;
  const canCheck =
    check && engine.isShipped && !hasErrors(reader.diagnostics.filter(({ code }) => !catalogue[code].cloud));
  const refusals = [
    ...backendRefusals(settings, engine.manifest),
    ...(canCheck ? check(checked.program, settings) : []),
  ];
  return refusals.map((refusal) => ({
    ...checked.diagnose(refusal),
    ...(refusal.setting && { span: stateSpans[refusal.setting], message: refusal.message }),
    severity: engineIsChosen ? "error" : "warning",
  }));
}
