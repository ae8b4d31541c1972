// Compiles inline source, executes the generated programs under mocks, and type-checks them. Each of the last two
// starts one process for a whole batch, because loading the SDKs costs more than running a program.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { configText, generateProject } from "@ubx/codegen-pulumi";
import { compile, type Compilation } from "@ubx/compiler";
import type { Program, Value } from "@ubx/ir";
import { execa } from "execa";
import { type Files, project, repository } from "./cli.ts";

type Values = Record<string, unknown>;

export interface Scenario {
  /** main.iac */
  readonly source?: string;
  readonly files?: Files;
  /** The stack's folder, if it is not the root. */
  readonly folder?: string;
  readonly inputs?: Readonly<Record<string, string>>;
  /** Laid over the configuration, as by someone who runs Pulumi without ubx. */
  readonly config?: Readonly<Record<string, string>>;
  /** The stack that the program runs as, if that is not what it was compiled for. */
  readonly stack?: string;
  readonly preview?: boolean;
  readonly variables?: Readonly<Record<string, string>>;
  /** Outputs by logical name. Every resource also has its inputs, the `id` NAME-id and the `arn` NAME-arn. */
  readonly mocks?: Readonly<Record<string, Values>>;
  /** The results of lookups, by token. */
  readonly calls?: Readonly<Record<string, Values>>;
  readonly stacks?: Readonly<Record<string, { outputs: Values; secretOutputNames?: string[] }>>;
}

export interface Registered {
  readonly type: string;
  readonly name: string;
  readonly inputs: Values;
  /** The inputs that hold a secret. */
  readonly secret: readonly string[];
  readonly parent: string;
  readonly provider: string;
  readonly dependsOn: readonly string[];
  readonly protect: boolean;
  readonly retainOnDelete: boolean;
  readonly deleteBeforeReplace?: boolean;
  readonly ignoreChanges: readonly string[];
  readonly replaceOnChanges: readonly string[];
  readonly timeouts: readonly [create: string, update: string, remove: string];
  readonly import: string;
  readonly additionalSecretOutputs: readonly string[];
  readonly aliases: readonly string[];
}

export interface Outcome {
  readonly resources: readonly Registered[];
  /** `after` holds the resources that were registered before the call. */
  readonly calls: readonly { token: string; args: Values; provider: string; after: string[] }[];
  readonly outputs: Values;
  readonly secretOutputs: readonly string[];
  readonly error?: string;
}

export interface Generated {
  readonly scenario: Scenario;
  readonly compilation: Compilation;
  readonly program: Program;
  readonly secretInputs: ReadonlyMap<string, Value>;
  readonly files: ReadonlyMap<string, string>;
  /** Its `.ubx/`. */
  readonly directory: string;
}

export class Batch {
  readonly generated: Generated[] = [];
  readonly #scratch = project();
  #count = 0;

  constructor() {
    symlinkSync(path.join(repository, "e2e", "node_modules"), this.#scratch.path("node_modules"));
  }

  /** Gives the compiler's errors instead, if there are any. */
  add(scenario: Scenario): Generated | string[] {
    const root = `${this.#count++}/demo`;
    const sources = { ...(scenario.source === undefined ? {} : { "main.iac": scenario.source }), ...scenario.files };
    this.#scratch.write(Object.fromEntries(Object.entries(sources).map(([name, text]) => [`${root}/${name}`, text])));
    const stack = this.#scratch.path(path.join(root, scenario.folder ?? "."));
    const inputs = Object.entries(scenario.inputs ?? {}).map(([name, text]) => ({ name, text }));
    // These programs run under mocks, with values that a cloud would refuse.
    const variables = { ...this.#scratch.env, UBX_CHECKS: "cloud=off" };
    const compilation = compile({ directory: stack, inputs, variables });
    const { checked, diagnostics } = compilation;
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    if (!checked || errors.length > 0) return errors.map(({ code, message }) => `${code}: ${message}`);

    const files = generateProject(checked.program);
    const directory = path.join(stack, ".ubx");
    for (const [name, text] of files) {
      mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
      writeFileSync(path.join(directory, name), text);
    }
    const generated = {
      scenario,
      compilation,
      program: checked.program,
      secretInputs: checked.secretInputs,
      files,
      directory,
    };
    this.generated.push(generated);
    return generated;
  }

  /** In the order of `generated`. */
  async execute(): Promise<Outcome[]> {
    const jobs = this.generated.map(({ scenario, program, secretInputs, directory }) => {
      const { stack_name: name, env } = program;
      const secrets = program.inputs.flatMap((input) => {
        const value = secretInputs.get(input.name);
        return value == null ? [] : [[input.name, configText(input, value)] as const];
      });
      const config = [...secrets, ...Object.entries(scenario.config ?? {})].map(([key, text]) => [
        `${name}:${key}`,
        text,
      ]);
      const { preview, variables, mocks, calls, stacks, stack = env } = scenario;
      return {
        directory,
        project: name,
        env,
        stack,
        config: Object.fromEntries(config),
        preview,
        variables,
        mocks,
        calls,
        stacks,
      };
    });
    const outcomes = this.#scratch.path("outcomes.json");
    await execa(process.execPath, [path.join(repository, "e2e", "support", "mock-runner.js"), outcomes], {
      input: JSON.stringify(jobs),
      env: { ...this.#scratch.env, HOME: this.#scratch.directory, PULUMI_ERROR_OUTPUT_STRING: "true" },
      extendEnv: false,
    });
    return JSON.parse(readFileSync(outcomes, "utf8"));
  }

  /** What TypeScript reports, with the settings of the generated project, each with the line that it is about. */
  async typeProblems(): Promise<string[]> {
    const { compilerOptions } = JSON.parse(this.generated[0]?.files.get("tsconfig.json") ?? "{}");
    const config = {
      compilerOptions: {
        ...compilerOptions,
        noEmit: true,
        typeRoots: [path.join(repository, "node_modules", "@types")],
      },
      files: this.generated.map(({ directory }) => path.join(directory, "index.ts")),
    };
    this.#scratch.write({ "tsconfig.json": JSON.stringify(config) });
    const tsc = path.join(repository, "node_modules", "typescript-7", "bin", "tsc");
    const { all, failed } = await execa(process.execPath, [tsc, "--pretty", "false"], {
      cwd: this.#scratch.directory,
      all: true,
      reject: false,
    });
    if (!failed) return [];
    return all.split(/\n(?=\S)/).map((problem) => {
      const [, file, line] = /^(.+?)\((\d+),\d+\): /.exec(problem) ?? [];
      return file ? `${problem}\n${this.#scratch.read(file).split("\n")[Number(line) - 1]}` : problem;
    });
  }
}

export interface Result extends Outcome {
  /** index.ts */
  readonly code: string;
  readonly files: ReadonlyMap<string, string>;
  resource(name: string): Registered;
}

type Check = (result: Result) => void;

export interface ProgramTests {
  /** A test of a program that must run to its end. */
  runs(title: string, scenario: Scenario | string, check: Check): void;
  /** A test of a program that compiles, and must then stop with this message. */
  stops(title: string, scenario: Scenario | string, message: RegExp, check?: Check): void;
}

/** Declares tests whose programs run as one batch, and a test that all of them pass `tsc --strict`. */
export function programTests(): ProgramTests {
  const scenarios: Scenario[] = [];
  let started: { batch: Batch; added: (Generated | string[])[]; outcomes: Promise<Outcome[]> } | undefined;
  const start = () => {
    if (started) return started;
    const batch = new Batch();
    const added = scenarios.map((scenario) => batch.add(scenario));
    return (started = { batch, added, outcomes: batch.execute() });
  };

  const declare = (title: string, given: Scenario | string, check: Check): void => {
    const index = scenarios.push(typeof given === "string" ? { source: given } : given) - 1;
    test(title, async () => {
      const { batch, added, outcomes } = start();
      const generated = added[index] ?? [];
      if (Array.isArray(generated)) throw new Error(`the source does not compile:\n${generated.join("\n")}`);
      const outcome = (await outcomes)[batch.generated.indexOf(generated)];
      if (!outcome) throw new Error("the program did not run");
      const resource = (name: string): Registered => {
        const found = outcome.resources.find((candidate) => candidate.name === name);
        if (!found)
          throw new Error(
            `there is no resource ${name} among ${outcome.resources.map((other) => other.name).join(", ")}`,
          );
        return found;
      };
      check({ ...outcome, code: generated.files.get("index.ts") ?? "", files: generated.files, resource });
    });
  };

  test("every program here passes tsc --strict", async () => {
    expect(await start().batch.typeProblems()).toEqual([]);
  });
  return {
    runs: (title, scenario, check) =>
      declare(title, scenario, (result) => {
        expect(result.error).toBeUndefined();
        check(result);
      }),
    stops: (title, scenario, message, check) =>
      declare(title, scenario, (result) => {
        expect(result.error).toMatch(message);
        check?.(result);
      }),
  };
}
