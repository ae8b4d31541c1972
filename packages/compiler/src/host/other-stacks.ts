import path from "node:path";
import type { StackSignature } from "@ubx/checker";
import { diagnostic, type Span } from "@ubx/diagnostics";
import type { StackSettings } from "../api.ts";
import type { Stack } from "../project/open-stack.ts";
import type { Wanted } from "../workspace/stack-graph.ts";
import type { HostContext } from "./host.ts";

/** Another stack of the same workspace and environment, if its directory is there. */
export function siblingOf({ reader, workspace, settings }: Stack, label: string): Wanted | undefined {
  const directory = workspace?.members.find((other) => other.label === label)?.directory;
  if (directory === undefined || reader.kind(directory) !== "directory") return undefined;
  return { directory, stack: label, environment: settings.environment };
}

/** What another stack offers, with a warning if its errors keep that from being known. */
export function readStack({ stack, graph, options }: HostContext, wanted: Wanted, span: Span): StackSignature {
  const signature = graph.need(stack, wanted, span);
  const producer = graph.open(wanted);
  const tellsItsOwnErrors = options.sharesCommandLine === true && wanted.stack !== undefined;
  if (!graph.isBroken(producer) || tellsItsOwnErrors) return signature;

  const { project, environment } = producer.settings;
  const place = wanted.stack === undefined ? stack.reader.relative(wanted.directory) : `--stack ${wanted.stack}`;
  stack.reader.report(
    diagnostic("unchecked-stack", span, `stack "${project}" does not compile, so its outputs are not checked`, {
      help: `see why with \`ubx validate ${place} --env ${environment}\``,
    }),
  );
  return signature;
}

type Kept = Pick<StackSettings, "backend" | "directory">;

/** One spelling for each place. A query mostly says how to get there. */
function placeOfState({ backend, directory }: Kept): string {
  const url = backend.replace(/\?.*/, "").replace(/\/+$/, "");
  const [, folder] = /^file:\/\/([^~].*)$/.exec(url) ?? [];
  return folder === undefined ? url : path.resolve(directory, folder);
}

const queryOf = (backend: string): string => /\?.*/.exec(backend)?.[0] ?? "";

/** A query counts, because another endpoint or storage account may have a bucket of the same name. */
export function isOwnBackend({ settings }: Stack, backend: string): boolean {
  const isSamePlace = placeOfState({ ...settings, backend }) === placeOfState(settings);
  return isSamePlace && queryOf(backend) === queryOf(settings.backend);
}

/** Where the producer's state is not, the engine finds nothing, or another project of that name. `named` is the remote's `backend`. */
export function checkSameBackend(
  { reader, settings }: Stack,
  producer: Stack,
  named: string | undefined,
  span: Span,
): void {
  const [ours, theirs] = [
    placeOfState({ ...settings, backend: named ?? settings.backend }),
    placeOfState(producer.settings),
  ];
  if (!producer.found || ours === theirs) return;
  const message = `stack "${producer.settings.project}" keeps its state in ${theirs}, but it will be looked for in ${ours}`;
  const url = path.isAbsolute(theirs) ? `file://${reader.relative(theirs)}` : producer.settings.backend;
  const help = `write backend = ${JSON.stringify(url)} in this block, or list both stacks in one workspace`;
  reader.report(diagnostic("remote-backend", span, message, { help }));
}
