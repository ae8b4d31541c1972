import path from "node:path";
import type { Host, RemoteRequest, StackSignature } from "@ubx/checker";
import { diagnostic } from "@ubx/diagnostics";
import { NAME, NAME_RULE, projectNameFor } from "../project/names.ts";
import { isRelativeSource, sourceDirectory } from "./components.ts";
import { SourceError } from "./git-source.ts";
import type { HostContext } from "./host.ts";
import { checkSameBackend, isOwnBackend, readStack } from "./other-stacks.ts";

/** `HOST/ORG/REPO`, perhaps with `//DIR`. */
const ELSEWHERE = /^[^/]+\/[^/]+\/[^/]+|^[^/].*\/\/./;

export function remoteLoader(context: HostContext): Host["remote"] {
  const { stack, graph } = context;
  const { reader, settings } = stack;

  function signatureOf({ source, environment, backend, span }: RemoteRequest): StackSignature {
    if (environment !== undefined && !NAME.test(environment))
      throw new SourceError(`the environment's name ${JSON.stringify(environment)} ${NAME_RULE}`);
    const isAbsolute = path.isAbsolute(source);
    const isLocal = isAbsolute || isRelativeSource(source) || reader.kind(source) === "directory";
    if (!isLocal && ELSEWHERE.test(source))
      return { project: projectNameFor(path.posix.basename(source.replace(/\?.*/, ""), ".git")) };
    if (!isLocal) throw new SourceError("a remote's source is a directory, or HOST/ORG/REPO//DIR");

    const directory = sourceDirectory(reader, isAbsolute ? "/" : ".", source);
    const wanted = { directory, environment: environment ?? settings.environment };
    const producer = graph.open(wanted);
    if (environment === undefined) return { project: producer.settings.project };
    if (!backend || backend.url !== undefined) checkSameBackend(stack, producer, backend?.url, backend?.span ?? span);
    return readStack(context, wanted, span);
  }

  return (request) => {
    try {
      const url = request.backend?.url;
      return { ...signatureOf(request), sharesBackend: url !== undefined && isOwnBackend(stack, url) };
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      reader.report(diagnostic("invalid-source", request.span, error.message, { help: error.help }));
      return undefined;
    }
  };
}
