// Projects on disk, and an engine whose cloud and state are one map in memory.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { afterAll } from "@jest/globals";
import { compile, compileWorkspace, findWorkspace, type CompileOptions } from "@ubx/compiler";
import { Unknown, type Program, type Value } from "@ubx/ir";
import {
  EngineError,
  isTargeted,
  walk,
  type Call,
  type Change,
  type Engine,
  type PlannedValues,
  type PlanRequest,
} from "@ubx/plugin-sdk";
import { prepareStack, type DeployEvent, type PreparedStack, type StackOutput } from "../src/index.ts";

const scratch = mkdtempSync(path.join(tmpdir(), "ubx-deploy-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

type Props = Record<string, Value>;

interface Deployed {
  units: Map<string, Props>;
  outputs: readonly StackOutput[];
  reads: string[];
}

/** A changed `path` or `length` replaces a unit. A unit whose content is "fail" cannot be made. */
export class MemoryEngine implements Engine {
  /** By project. */
  readonly stacks = new Map<string, Deployed>();
  /** What `secret()` reads. */
  secret = "one";
  /** Each step that was taken: `PROJECT ACTION ADDRESS`. */
  readonly steps: string[] = [];
  readonly planned: PlanRequest[] = [];
  beforeApply: (project: string) => unknown = () => undefined;
  readonly #artifacts: Program[] = [];

  compile: Engine["compile"] = async ({ program }) => ({ artifactUri: String(this.#artifacts.push(program) - 1) });

  #fingerprint(project: string): string {
    return JSON.stringify([...(this.stacks.get(project)?.units ?? [])]);
  }

  async #walk(
    request: PlanRequest,
    call: Call,
    take: (change: Change, props?: Props) => void,
    values: PlannedValues[] = [],
  ) {
    const { meta, targets, undeployedStacks = [], changingOutputs = [] } = request;
    const units = new Map(this.stacks.get(meta.stackName)?.units);
    const stackOutput = (project: string, name: string) =>
      undeployedStacks.includes(project) || changingOutputs.some((one) => one.project === project && one.name === name)
        ? new Unknown({ kind: "string" })
        : this.stacks.get(project).outputs.find((output) => output.name === name).value;
    const outputs = await walk({ ...request, secret: () => this.secret, stackOutput }, call, (step) => {
      const { address } = step;
      const [old, props] = [units.get(address), step.props as Props];
      units.delete(address);
      if (!step.targeted) return old;
      const paths = Object.keys(props).filter((key) => !isDeepStrictEqual(old?.[key], props[key]));
      const isForced = request.replace?.includes(address) || paths.includes("path") || paths.includes("length");
      const action = !old ? "create" : isForced ? "replace" : paths.length > 0 ? "update" : undefined;
      const attributes = paths.map((key) => ({ path: key, new: step.shown(key) }));
      if (action) take({ address, action, attributes }, props);
      const known = Object.entries(props).filter(([key]) => step.shown(key)?.kind === "known");
      // Like an id, the size is not known until the unit has been made.
      const size = action && !("artifactUri" in request) ? {} : { size: String(props.content).length };
      values.push({ address, inputs: Object.fromEntries(known), outputs: { ...Object.fromEntries(known), ...size } });
      return { ...props, ...size };
    });
    for (const address of units.keys()) if (isTargeted(address, targets)) take({ address, action: "delete" });
    return outputs;
  }

  plan: Engine["plan"] = async (request, call) => {
    const { stackName } = request.meta;
    const changes: Change[] = [];
    const values: PlannedValues[] = [];
    this.planned.push(request);
    const outputs = await this.#walk(request, call, (change) => changes.push(change), values);
    const before = this.stacks.get(stackName);
    const outputChanges = request.program.outputs.flatMap(({ name }) => {
      const [old, next] = [before?.outputs, outputs].map((all) => all?.find((one) => one.name === name)?.value);
      const shown = next === undefined ? ({ kind: "unknown" } as const) : ({ kind: "known", value: next } as const);
      return next !== undefined && isDeepStrictEqual(old, next) ? [] : [{ path: name, new: shown }];
    });
    const dropped = (before?.outputs ?? []).filter(({ name }) =>
      request.program.outputs.every((one) => one.name !== name),
    );
    return {
      changes,
      outputChanges: [...outputChanges, ...dropped.map(({ name }) => ({ path: name }))],
      values,
      stateFingerprint: this.#fingerprint(stackName),
      secretsSeal: request.sealSalt && btoa(JSON.stringify([request.sealSalt, request.secretInputs])),
      newEnvironment: before ? undefined : { existing: ["prod"] },
    };
  };

  apply: Engine["apply"] = async (request, call) => {
    const { stackName } = request.meta;
    await this.beforeApply(stackName);
    if (request.stateFingerprint !== this.#fingerprint(stackName)) throw new EngineError("the state has changed");
    const program = this.#artifacts[Number(request.artifactUri)];
    const deployed = this.stacks.get(stackName) ?? { units: new Map(), outputs: [], reads: [] };
    deployed.reads = program.cross_stacks.map(({ project }) => project);
    this.stacks.set(stackName, deployed);
    deployed.outputs = await this.#walk({ ...request, program }, call, (change, props) => {
      if (props?.content === "fail") throw new EngineError(`${change.address} failed`);
      if (props) deployed.units.set(change.address, props);
      else deployed.units.delete(change.address);
      this.steps.push(`${stackName} ${change.action} ${change.address}`);
      call.report({ kind: "resource", status: "done", ...change });
    });
    return { outputs: deployed.outputs };
  };

  destroy: Engine["destroy"] = async ({ meta: { stackName } }) => {
    for (const address of this.stacks.get(stackName)?.units.keys() ?? [])
      this.steps.push(`${stackName} delete ${address}`);
    this.stacks.delete(stackName);
  };

  state = {
    outputs: async ({ meta }) => this.stacks.get(meta.stackName)?.outputs,
    list: async ({ meta }) =>
      [...(this.stacks.get(meta.stackName)?.units.keys() ?? [])].map((address) => ({ address })) as never,
    planDestroy: async ({ meta, targets }) => {
      const { units = new Map(), reads } = this.stacks.get(meta.stackName) ?? {};
      return {
        changes: [...units.keys()]
          .filter((address) => isTargeted(address, targets))
          .map((address) => ({ address, action: "delete" })),
        stacksRead: reads,
      };
    },
  } as Engine["state"];
}

/** A directory called `demo`, with an engine of its own. */
export function project(files: Record<string, string>) {
  const directory = path.join(mkdtempSync(path.join(scratch, "p")), "demo");
  const engine = new MemoryEngine();
  const events: DeployEvent[] = [];
  const variables = { UBX_HOME: path.join(scratch, "home") };
  const options = { directory, variables, engine: "memory", requireInputs: true };
  const write = (more: Record<string, string>): void => {
    for (const [file, text] of Object.entries(more)) {
      mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
      writeFileSync(path.join(directory, file), text);
    }
  };
  const compileAll = () => compileWorkspace(findWorkspace(options).workspace, options).stacks;
  write(files);
  return {
    directory,
    engine,
    events,
    options,
    write,
    compileAll,
    context: { engines: { memory: () => engine }, variables, report: (event: DeployEvent) => void events.push(event) },
    stack: (more: Partial<CompileOptions> = {}) => prepareStack(compile({ ...options, ...more })),
    async stacks() {
      const stacks = new Map<string, PreparedStack>();
      for (const [label, compiled] of compileAll()) stacks.set(label, await prepareStack(compiled));
      return stacks;
    },
  };
}

export const file = (name: string, content: string): string =>
  `unit "ubx_file" "${name}" { path = "${name}"; content = ${content} }\n`;

export const brief = (changes: readonly Change[] = []): string[] =>
  changes.map(({ action, address }) => `${action} ${address}`);
