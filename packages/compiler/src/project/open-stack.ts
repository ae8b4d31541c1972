import path from "node:path";
import { diagnostic, hasErrors, type SourceFile, type Span } from "@ubx/diagnostics";
import type { LoadedSettings, SettingsOptions, StackSettings } from "../api.ts";
import { parseLevels, type Levels } from "../checks/levels.ts";
import { placeInWorkspace, type Placement } from "../workspace/placement.ts";
import { overridden, readConfig, setting, type Config } from "./config.ts";
import type { DeclaredEnvironment } from "./declared-environments.ts";
import type { Tag } from "./default-tags.ts";
import { chooseEnvironment, type ChosenEnvironment } from "./environment.ts";
import { NAME, NAME_RULE, projectNameFor } from "./names.ts";
import { policySources, type PolicySource } from "./policy-sources.ts";
import { stateSettings, type StateSettings } from "./state-settings.ts";

const DEFAULT_ENGINE = "pulumi";

/** A stack with its settings read, and its source not yet. */
export interface Stack extends Placement {
  readonly settings: StackSettings;
  /** The workspace's, and then the stack's. A later one wins. */
  readonly tags: readonly Tag[];
  /** From the workspace, `ubx.yaml` and `UBX_CHECKS`. A later one wins. */
  readonly checks: readonly Levels[];
  /** The workspace's come first. A stack can add to them, and cannot take any away. */
  readonly policyPacks: readonly PolicySource[];
  readonly config: Config;
  readonly engineIsChosen: boolean;
  readonly stateSpans: StateSettings["spans"];
  readonly environments: readonly DeclaredEnvironment[];
  readonly environment: ChosenEnvironment;
  /** Whether the directory, its workspace and the environment were found without an error. Otherwise there is nothing to compile. */
  readonly found: boolean;
}

/** Reports the settings that stand in a file which has no say in them. */
function checkPlaces({ reader, workspace, member }: Placement, base: Config, override: Config): void {
  const refuse = (span: Span | undefined, message: string, help: string): void => {
    if (span) reader.report(diagnostic("invalid-config", span, message, { help }));
  };
  const toBase = "move it to the stack's ubx.yaml";
  refuse(
    setting(override, "default_env")?.span,
    "an environment's own file cannot choose the default environment",
    toBase,
  );
  refuse(override.environments[0]?.span, "an environment's own file cannot declare environments", toBase);
  refuse(
    workspace && base.environments[0]?.span,
    "all stacks of a workspace share its environments",
    'remove this, and write environment "NAME" {} in the workspace block',
  );
  const project = setting(override, "project") ?? setting(base, "project");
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
  const environments = workspace?.environments ?? base.environments;
  const environment = chooseEnvironment(reader, options, base, environments, standIn);
  const override = readConfig(reader, `envs/${environment.name}/ubx.yaml`);
  const config = overridden(base, override);
  checkPlaces(placement, base, override);
  const state = stateSettings(placement, environment.name, { base, override, declared: environments });

  const project = member?.label ?? setting(config, "project")?.value;
  const engine = engineOf(placement, options, config);
  const settings: StackSettings = {
    directory: reader.directory,
    root: workspace?.directory ?? reader.directory,
    project: project ?? projectNameFor(path.basename(reader.directory)),
    projectIsWritten: project !== undefined,
    environment: environment.name,
    ...state.values,
    engine: engine ?? DEFAULT_ENGINE,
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
    found: found && environment.standing !== "undeclared",
    checks,
    policyPacks: policySources(placement, config),
    config,
    engineIsChosen: engine !== undefined,
    tags: [...(workspace?.tags ?? []), ...config.tags],
    stateSpans: state.spans,
    environments,
    environment,
  };
}

/** For a command that reads or changes state, which must not take a stand-in for the user's choice. */
export function requireChosenEnvironment({ reader, environment, environments }: Stack): void {
  if (environment.standing !== "stand-in") return;
  const help = `choose one with --env: ${environments.map(({ name }) => name).join(", ")}`;
  reader.report(
    diagnostic("invalid-config", undefined, 'no environment is chosen, and "dev" is not declared', { help }),
  );
}

/** Says where a stack's state is. Its `.iac` files may be broken or gone. */
export function loadSettings(options: SettingsOptions): LoadedSettings {
  const stack = openStack(options);
  const { reader, settings } = stack;
  requireChosenEnvironment(stack);
  if (stack.environment.inDoubt) {
    const message = 'the environment is in doubt, because the file that declares input "env" has a syntax error';
    reader.report(diagnostic("invalid-config", undefined, message, { help: "name it with --env" }));
  }
  return { ...reader.findings(), settings: hasErrors(reader.diagnostics) ? undefined : settings };
}
