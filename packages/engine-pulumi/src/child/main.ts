// Runs one operation on the Automation API, and exits. A second operation in one process would find the program's
// modules loaded, register nothing, and delete everything.
import "./inspect-guard.ts";
import * as pulumi from "@pulumi/pulumi";
import { LocalWorkspace, Stack, type EngineEvent } from "@pulumi/pulumi/automation/index.js";
import { holdToPlan } from "./approvals.ts";
import { EventFeed } from "./event-feed.ts";
import { loadProgram, thrownAt } from "./load-program.ts";
import type { Ending, FromChild, InlineProgram, Job, Thrown, ToChild } from "./protocol.ts";
import { pulumiCommand } from "./pulumi-command.ts";
import { registerNoResource } from "./only-asking.ts";
import { Readings } from "./readings.ts";
import { amendOptions, hideStaleOutputs, interceptRegistrations, watchOutputs } from "./registrations.ts";
import { setStackTraces } from "./stack-traces.ts";
import { inputsWaitingFor, rememberInputs } from "./waiting-inputs.ts";

setStackTraces();

const stop = new AbortController();
let running: InlineProgram | undefined;
let firstFailure: { readonly error: unknown } | undefined;

function send(message: FromChild, then: () => void = () => undefined): void {
  // With a callback, a closed channel is no exception: the run must still drain and save its state.
  process.send?.(message, undefined, undefined, then);
}

function learn(values: readonly unknown[]): void {
  if (values.length > 0) send({ kind: "secrets", values });
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The SDK may wait for ever on whatever needed the failed value, so the run is stopped from here. */
function programFailed(error: unknown): void {
  // These errors repeat a failure that the engine has already reported, and the engine ends the run by itself.
  if (error instanceof Error && /^failed to register new resource |Resource monitor is terminating/.test(error.message))
    return;
  firstFailure ??= { error };
  stop.abort();
}

async function describeThrown(error: unknown): Promise<Thrown> {
  const message = messageOf(error);
  // A RunError is written for people, and names its own cause.
  if (!running || pulumi.RunError.isInstance(error)) return { message };
  return { message, at: thrownAt(error, running), waiting: await inputsWaitingFor(error) };
}

function noticingSecrets(value: unknown): pulumi.Output<unknown> {
  const output: pulumi.Output<unknown> = pulumi.secret(value);
  output.apply((plain) => learn([plain]));
  return output;
}

async function runProgram(job: Job, program: InlineProgram): Promise<Record<string, unknown>> {
  running = program;
  const { secretConfig } = program;
  pulumi.runtime.setAllConfig({ ...pulumi.runtime.allConfig(), ...secretConfig }, Object.keys(secretConfig));
  amendOptions(program);
  rememberInputs();
  holdToPlan(job, send, programFailed);
  interceptRegistrations(program, learn);
  if (job.verb === "preview") hideStaleOutputs(job);
  if (program.onlyAsks) registerNoResource();
  if (program.planTime !== undefined) process.env.UBX_PLAN_TIME = program.planTime;
  const readings = new Readings(program.readings ?? [], job.verb === "preview" ? send : () => undefined);
  readings.watchMonitor();
  watchOutputs(program, (values) => send({ kind: "outputs", values }));
  const sdk: unknown = Object.create(pulumi, { __esModule: { value: true }, secret: { value: noticingSecrets } });
  try {
    const exported = loadProgram(
      program,
      new Map([
        ["@pulumi/pulumi", sdk],
        ["ubx:tracer", { traced: readings.traced }],
      ]),
      (exports) => readings.watchSecrets(exports),
    );
    return await (typeof exported === "function" ? (exported as () => typeof exported)() : exported);
  } catch (error) {
    programFailed(error);
    throw error;
  }
}

async function perform(job: Job): Promise<void> {
  const events = new EventFeed((event) => send({ kind: "event", event }));
  const command = pulumiCommand(job, stop.signal, send, events);
  // The event log goes where the engine clears up, even after a kill.
  process.env.TMPDIR = job.workDir;
  const { workDir, program, target, replace, refresh, parallel } = job;
  const run = program && (() => runProgram(job, program));
  const workspace = await LocalWorkspace.create({
    workDir,
    envVars: job.variables,
    pulumiCommand: command,
    program: run,
  });
  const stack = await Stack.select(job.stackName, workspace);
  const options = { target, parallel, color: "never", onEvent: (event: EngineEvent) => events.polled(event) } as const;

  if (job.verb === "preview" || job.verb === "up") {
    if (!run) throw new Error(`${job.verb} needs a program`);
    await stack[job.verb]({ ...options, replace, refresh });
  } else {
    await stack[job.verb]({ ...options, runProgram: run && true });
  }
}

async function end(failure?: string): Promise<void> {
  const ending: Ending = { kind: "end", failure, thrown: firstFailure && (await describeThrown(firstFailure.error)) };
  send(ending, () => process.exit(0));
}

let hasJob = false;
process.on("uncaughtException", programFailed).on("unhandledRejection", programFailed);
// If ubx itself is killed, the run drains, saves its state and frees its lock.
process.on("disconnect", () => (hasJob ? stop.abort() : process.exit(1)));
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
process.on("message", (message: ToChild) => {
  if (message.kind === "interrupt") return stop.abort();
  hasJob = true;
  perform(message).then(
    () => end(),
    (error: unknown) => end(messageOf(error)),
  );
});
