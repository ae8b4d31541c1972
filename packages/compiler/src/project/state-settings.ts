// Where one environment of a stack keeps its state, and what encrypts it.
import path from "node:path";
import { diagnostic, type Span } from "@ubx/diagnostics";
import type { StackSettings } from "../api.ts";
import type { Placement } from "../workspace/placement.ts";
import { setting, type Config } from "./config.ts";
import { declarationOf, fits, type DeclaredEnvironment } from "./declared-environments.ts";

const DEFAULT_BACKEND = "file://.ubx/state";

export interface StateSettings {
  readonly values: Pick<StackSettings, "backend" | "otherBackends" | "secretsProvider">;
  /** Where each is written. */
  readonly spans: Readonly<Record<"backend" | "secrets_provider", Span | undefined>>;
}

/** All that may have a say. `override` is the environment's own `ubx.yaml`. */
interface Sources {
  readonly base: Config;
  readonly override: Config;
  readonly declared: readonly DeclaredEnvironment[];
}

/** A relative `file://` backend is written from the workspace's directory, and used from the stack's. */
function fromStack({ reader, workspace }: Placement, backend: string): string {
  const [, relative] = /^file:\/\/([^/~].*)$/.exec(backend) ?? [];
  if (!workspace || relative === undefined) return backend;
  return `file://${path.posix.join(reader.relative(workspace.directory), relative)}`;
}

export function stateSettings(
  placement: Placement,
  name: string,
  { base, override, declared }: Sources,
): StateSettings {
  const { reader, workspace } = placement;
  const own = declarationOf(name, declared, reader.report);
  const [ofStack, ofFile] = [setting(base, "backend"), setting(override, "backend")];
  const common = workspace ? workspace.backend : ofStack;
  const chosen = own?.backend ?? (workspace ? undefined : ofFile) ?? common;
  const backend = fromStack(placement, chosen?.value ?? DEFAULT_BACKEND);

  const rival = workspace ? (ofFile ?? ofStack) : ofFile;
  if (rival && rival.value !== backend) {
    const [message, help] = workspace
      ? [
          "all stacks of a workspace share its backend",
          "remove it here, and set `backend` in the workspace block or in one of its environment blocks",
        ]
      : [`\`environments\` in ubx.yaml gives "${name}" another backend`, "keep only one of the two"];
    reader.report(diagnostic("invalid-config", rival.span, message, { help }));
  }

  // Another environment's bucket may be in another account, where a read would be refused and raise alarms.
  const near = declared.flatMap((one) =>
    one.backend && (fits(name, one.name) || one.backend.value.startsWith("file://")) ? one.backend.value : [],
  );
  const candidates =
    declared.length > 0 || chosen !== common ? [common?.value ?? DEFAULT_BACKEND, ...near, DEFAULT_BACKEND] : [];
  const others = [...new Set(candidates.map((one) => fromStack(placement, one)))].filter((one) => one !== backend);
  const provider =
    setting(override, "secrets_provider") ??
    own?.secretsProvider ??
    setting(base, "secrets_provider") ??
    workspace?.secretsProvider;
  return {
    values: { backend, secretsProvider: provider?.value, ...(others.length > 0 && { otherBackends: others }) },
    spans: { backend: chosen?.span, secrets_provider: provider?.span },
  };
}
