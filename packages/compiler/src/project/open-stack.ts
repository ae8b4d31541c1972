import path from "node:path";
import { diagnostic, hasErrors, type SourceFile } from "@ubx/diagnostics";
import type { LoadedSettings, SettingsOptions, StackSettings } from "../api.ts";
import { parseLevels, type Levels } from "../checks/levels.ts";
import type { Entry } from "../data/datum.ts";
import { placeInWorkspace, type Placement } from "../workspace/placement.ts";
import { overridden, readConfig, setting, type Config } from "./config.ts";
import { chooseEnvironment } from "./environment.ts";
import { NAME, NAME_RULE, projectNameFor } from "./names.ts";
import { policySources, type PolicySource } from "./policy-sources.ts";

const DEFAULT_ENGINE = "pulumi";
const DEFAULT_BACKEND = "file://.ubx/state";

/** A stack with its settings read, and its source not yet. */
export interface Stack extends Placement {
  readonly settings: StackSettings;
  readonly tags: readonly Entry[];
  /** From the workspace, `ubx.yaml` and `UBX_CHECKS`. A later one wins. */
  readonly checks: readonly Levels[];
  /** The workspace's come first. A stack can add to them, and cannot take any away. */
  readonly policyPacks: readonly PolicySource[];
  readonly config: Config;
  readonly engineIsChosen: boolean;
  readonly environmentInDoubt: boolean;
  /** Whether the directory and its workspace were found without an error. Otherwise there is nothing to compile. */
  readonly found: boolean;
}

/** A relative `file://` backend is written from the workspace's directory, and used from the stack's. */
function sharedBackend({ reader, workspace }: Placement): string | undefined {
  if (!workspace) return undefined;
  const backend = workspace.backend ?? DEFAULT_BACKEND;
  const [, relative] = /^file:\/\/([^/~].*)$/.exec(backend) ?? [];
  return relative === undefined ? backend : `file://${path.posix.join(reader.relative(workspace.directory), relative)}`;
}

/** In a workspace, the backend and the project are not the stack's to choose. */
function checkAgainstWorkspace(placement: Placement, config: Config): void {
  const { reader, member } = placement;
  const [backend, project] = [setting(config, "backend"), setting(config, "project")];
  if (backend && placement.workspace && backend.value !== sharedBackend(placement)) {
    const help = "remove it here, and set `backend` in the workspace block";
    reader.report(diagnostic("invalid-config", backend.span, "all stacks of a workspace share its backend", { help }));
  }
  if (project && member && project.value !== member.label) {
    const message = `this has no effect: in a workspace, the project is the stack's label, "${member.label}"`;
    reader.report(diagnostic("invalid-config", project.span, message, { severity: "warning" }));
  }
}

function engineOf(
  { reader, workspace, member }: Placement,
  options: SettingsOptions,
  config: Config,
): string | undefined {
  const engine = options.engine ?? member?.engine ?? setting(config, "engine")?.value ?? workspace?.engine;
  if (engine !== undefined && !NAME.test(engine))
    reader.report(diagnostic("invalid-config", undefined, `the engine's name ${JSON.stringify(engine)} ${NAME_RULE}`));
  return engine;
}

/** `standIn` is a program that takes the place of the stack's own files. */
export function openStack(options: SettingsOptions, standIn?: SourceFile): Stack {
  const placement = placeInWorkspace(options);
  const { reader, workspace, member } = placement;
  const found = !hasErrors(reader.diagnostics);
  const base = readConfig(reader, "ubx.yaml");
  const environment = chooseEnvironment(reader, options, base, standIn);
  const override = readConfig(reader, `envs/${environment.name}/ubx.yaml`);
  const tooLate = setting(override, "default_env");
  if (tooLate) {
    const message = "an environment's own file cannot choose the default environment";
    reader.report(diagnostic("invalid-config", tooLate.span, message, { help: "move it to the stack's ubx.yaml" }));
  }
  const config = overridden(base, override);
  checkAgainstWorkspace(placement, config);

  const project = member?.label ?? setting(config, "project")?.value;
  const engine = engineOf(placement, options, config);
  const settings: StackSettings = {
    directory: reader.directory,
    root: workspace?.directory ?? reader.directory,
    project: project ?? projectNameFor(path.basename(reader.directory)),
    projectIsWritten: project !== undefined,
    environment: environment.name,
    backend: sharedBackend(placement) ?? setting(config, "backend")?.value ?? DEFAULT_BACKEND,
    engine: engine ?? DEFAULT_ENGINE,
    secretsProvider: setting(config, "secrets_provider")?.value,
    organization: setting(config, "organization")?.value,
    strict: setting(config, "strict")?.value.toLowerCase() === "true",
    refresh: setting(config, "refresh")?.value.toLowerCase() === "true",
  };
  const organization = setting(config, "organization");
  if (organization && !/^https?:/.test(settings.backend))
    reader.report(diagnostic("invalid-config", organization.span, "only an https:// backend has organizations"));
  const checks = [
    workspace?.checks ?? new Map(),
    ...config.checks,
    parseLevels(options.variables?.UBX_CHECKS, reader.report),
  ];
  return {
    ...placement,
    settings,
    found,
    checks,
    policyPacks: policySources(placement, config),
    config,
    engineIsChosen: engine !== undefined,
    tags: config.tags,
    environmentInDoubt: environment.inDoubt,
  };
}

/** Says where a stack's state is. Its `.iac` files may be broken or gone. */
export function loadSettings(options: SettingsOptions): LoadedSettings {
  const { reader, settings, environmentInDoubt } = openStack(options);
  if (environmentInDoubt) {
    const message = 'the environment is in doubt, because the file that declares input "env" has a syntax error';
    reader.report(diagnostic("invalid-config", undefined, message, { help: "name it with --env" }));
  }
  return { ...reader.findings(), settings: hasErrors(reader.diagnostics) ? undefined : settings };
}
