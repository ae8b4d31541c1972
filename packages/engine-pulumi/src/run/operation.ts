import type { DiagnosticEvent, EngineEvent } from "@pulumi/pulumi/automation/index.js";
import { EngineError } from "@ubx/plugin-sdk/engine";
import type { SecretInputs } from "@ubx/plugin-sdk/secrets";
import type { RunRecord } from "../changes/run-record.ts";
import type { StepLog } from "../changes/step-log.ts";
import type { Operation } from "../child/protocol.ts";
import { projectDirectory } from "../project/layout.ts";
import { linkPackages } from "../project/packages.ts";
import { holds, isSecret, secretsIn } from "../properties.ts";
import type { AddressBook } from "../state/addresses.ts";
import type { Backend } from "../state/backend.ts";
import type { Deployment } from "../state/deployment.ts";
import { withHiddenUpdates } from "../unknown-collections.ts";
import { downloadIn } from "../versions.ts";
import { startChild, type Child } from "./child-process.ts";
import { CommandOutput } from "./command-output.ts";
import { explain, runFailure, type Blame } from "./failures.ts";
import { identify } from "./pulumi-cli.ts";
import type { PulumiRun } from "./session.ts";

export interface Run extends Operation {
  readonly state: Deployment | undefined;
  readonly book: AddressBook;
  readonly log: StepLog;
  readonly record?: RunRecord;
  /** In place of the stack's own. */
  readonly backend?: Backend;
  readonly blame?: Blame;
  readonly secretInputs?: SecretInputs;
  /** The text that the source writes around secrets, which a command may show. */
  readonly wording?: readonly string[];
  /** It gets the text of each warning first, and may throw or swallow it by giving true. */
  readonly intercept?: (warning: string) => boolean;
}

export interface Runner {
  /** Each call has a process of its own. */
  perform(run: Run): Promise<void>;
}

/** A provider's error may quote a secret that only state holds, as when a delete fails. */
async function learnStoredSecrets(session: PulumiRun, state: Deployment | undefined): Promise<void> {
  if (!holds(state, isSecret) || session.call.kill.aborted) return;
  const answer = await session.ask("stack", "export", "--show-secrets", `--stack=${session.stackName()}`);
  if (!answer.failed) session.scrubber.learn(secretsIn(JSON.parse(answer.stdout)));
}

/** Installs what is missing and starts the child, which gets ready while `work` prepares the first operation. */
export async function withRunner<Result>(
  session: PulumiRun,
  program: { readonly packageJson?: string; readonly variables?: Readonly<Record<string, string>> },
  work: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  const { meta, call, folder } = session;
  await linkPackages(meta.stackDir, folder, program.packageJson, session);
  const command = await session.executable();
  const variables = { ...session.variables, ...program.variables, PULUMI_ERROR_OUTPUT_STRING: "true" };
  const start = (): Child => startChild(folder, projectDirectory(meta.stackDir), { call, variables });
  let child = start();
  let isUsed = false;
  const warned = new Set<string>();
  const downloads = new Set<string>();
  const pulumi = identify(command, session.variables);
  // A failure is reported later, when the operation awaits this promise.
  pulumi.catch(() => undefined);

  async function perform({ state, book, log, record, backend, intercept, blame, ...rest }: Run): Promise<void> {
    const { secretInputs, wording, ...operation } = rest;
    if (isUsed) child = await child.dispose().then(start);
    isUsed = true;
    const diagnostics: DiagnosticEvent[] = [];
    let isComplete = false;
    let printed = "";
    const commands = new CommandOutput(session, book, secretInputs, wording);
    if (operation.verb === "up" || operation.verb === "destroy") await commands.learnStored(state);
    const listen = (event: EngineEvent): void => {
      log.add(event);
      commands.add(event);
      record?.add(event);
      if (event.summaryEvent) isComplete = true;
      const download = downloadIn(event);
      if (download !== undefined && downloads.size < downloads.add(download).size)
        call.report({ kind: "phase", name: `downloading the provider ${download}` });
      if (event.diagnosticEvent && !event.diagnosticEvent.ephemeral) diagnostics.push(event.diagnosticEvent);
    };
    const job = {
      ...operation,
      pulumi: await pulumi,
      workDir: folder,
      stackName: session.stackName(backend),
      parallel: meta.parallelism,
      verbose: meta.verbose ?? false,
    };
    const run = (): ReturnType<typeof child.perform> =>
      child.perform({ kind: "job", ...job, variables: session.pulumiVariables(backend) }, (message) => {
        if (message.kind === "event")
          listen(operation.verb === "preview" ? withHiddenUpdates(message.event) : message.event);
        else if (message.kind === "secrets")
          for (const learner of [session.scrubber, commands]) learner.learn(message.values);
        else if (message.kind === "command") commands.registered(message.key, message.secrets);
        else if (message.kind === "outputs") log.programOutputs = message.values;
        else if (message.kind === "printed") printed += message.text;
        else record?.note(message);
      });
    const ending = await (operation.verb.startsWith("preview") || backend ? run() : session.writingState(run));

    const errors = diagnostics.filter(({ severity }) => severity === "error");
    const warnings = diagnostics.filter(({ severity, message }) => severity === "warning" && !intercept?.(message));
    if (printed || [...errors, ...warnings].some(({ urn }) => urn)) await learnStoredSecrets(session, state);
    // Only now are the secrets known that this run has made.
    if (printed) call.report({ kind: "log", text: session.scrubber.scrub(printed.trimEnd()) });
    for (const warning of warnings.filter(({ urn, message }) => warned.size < warned.add(urn + message).size))
      call.report({ kind: "diagnostic", severity: "warning", ...explain(session, book, warning) });
    if (ending.failure !== undefined || ending.thrown !== undefined)
      throw runFailure(session, book, errors, ending, blame);
    if (!isComplete) {
      session.checkRoom();
      throw new EngineError("Pulumi did not report the end of the run", "run `ubx plan` to see what is left to do");
    }
    log.settle();
  }

  try {
    return await work({ perform });
  } finally {
    await child.dispose();
  }
}
