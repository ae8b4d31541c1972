import path from "node:path";
import type { ComponentRequest, ComponentSource, Host } from "@ubx/checker";
import { diagnostic } from "@ubx/diagnostics";
import { suggestion } from "../data/fields.ts";
import { loadBlocks } from "../project/load-blocks.ts";
import { entriesOf, sourceFilesIn } from "../project/source-files.ts";
import { isInside } from "../reading/file-system.ts";
import type { Reader } from "../reading/reader.ts";
import { checkoutOf, gitComponents } from "./git-component.ts";
import { GIT_PREFIX, SourceError } from "./git-source.ts";
import type { HostContext } from "./host.ts";

export const isRelativeSource = (source: string): boolean => /^\.\.?(\/|$)/.test(source);

/** The one spelling of a directory that a `source` names. It throws a `SourceError`. */
export function sourceDirectory(reader: Reader, from: string, written: string): string {
  const directory = path.join(reader.absolute(from), written);
  const kind = reader.kind(directory);
  if (kind === "directory") return reader.fileSystem.realPath(directory);
  if (kind) throw new SourceError(`"${written}" is a file`, "name the directory that holds the .iac files");
  const neighbours = entriesOf(reader, path.dirname(directory)).map((entry) =>
    path.join(written, "..", path.basename(entry)),
  );
  const spelt = neighbours.map((entry) => (written.startsWith("./") ? `./${entry}` : entry));
  throw new SourceError(`there is no directory "${written}"`, suggestion(written, spelt));
}

export function componentLoader(context: HostContext): Host["component"] {
  const { reader, settings } = context.stack;
  const fromGit = gitComponents(context);
  const loaded = new Map<string, ComponentSource>();
  const answers = new Map<string, ComponentSource | SourceError>();

  function directoryOf(request: ComponentRequest): string {
    const isGit = request.source.startsWith(GIT_PREFIX);
    if (!isGit && !isRelativeSource(request.source))
      throw new SourceError("a component's source starts with ./, ../, git:: or npm:");
    const [from, written] = isGit ? fromGit(request) : [request.from, request.source];
    const directory = sourceDirectory(reader, from, written);
    const checkout = checkoutOf(from);
    if (checkout === undefined) return reader.relative(directory);
    const realCheckout = reader.fileSystem.realPath(reader.absolute(checkout));
    if (!isInside(realCheckout, directory)) throw new SourceError(`"${written}" leads out of the repository`);
    return reader.relative(path.join(checkout, path.relative(realCheckout, directory)));
  }

  function load(request: ComponentRequest): ComponentSource {
    const directory = directoryOf(request);
    const known = loaded.get(directory);
    if (known) return known;
    const sources = sourceFilesIn(reader, directory).map((file) => reader.text(file));
    if (sources.length === 0) throw new SourceError("the component's directory holds no .iac file");
    const surroundings = { reader, environment: settings.environment, schemas: context.schemas };
    const component = { directory, ...loadBlocks(surroundings, sources) };
    loaded.set(directory, component);
    return component;
  }

  return (request) => {
    const key = JSON.stringify([request.from, request.source, request.version]);
    let answer = answers.get(key);
    try {
      answer ??= load(request);
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      answer = error;
    }
    answers.set(key, answer);
    if (!(answer instanceof SourceError)) return answer;
    reader.report(diagnostic("invalid-source", request.span, answer.message, { help: answer.help }));
    return undefined;
  };
}
