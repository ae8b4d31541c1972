// From a component's `source` to the directory that holds its files.
import path from "node:path";
import { suggestion } from "../data/fields.ts";
import { parseModuleAddress } from "../modules/address.ts";
import { terraformFilesIn } from "../modules/conversions.ts";
import { Packages } from "../modules/packages.ts";
import type { ModuleCall } from "../modules/support.ts";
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

/** Gives the directory from the stack's, or why there is none. Each source is looked for once. */
export function componentDirectories(
  context: Pick<HostContext, "stack" | "options" | "lock">,
): (call: ModuleCall) => string | SourceError {
  const { reader } = context.stack;
  const { modules } = context.options;
  const fromGit = gitComponents(context);
  const packages = modules && new Packages(context, modules);
  const answers = new Map<string, string | SourceError>();

  function checkOut(call: ModuleCall): [from: string, written: string] {
    const [checkout, folder, key] = fromGit(call);
    const directory = path.posix.join(checkout, folder);
    const isModule = terraformFilesIn(reader, directory).length > 0 && sourceFilesIn(reader, directory).length === 0;
    packages?.guardCheckout(checkout, key, isModule);
    return [checkout, folder];
  }

  function start(call: ModuleCall): [from: string, written: string] {
    const { source, version, from } = call;
    if (isRelativeSource(source)) return [from, source];
    if (!packages) {
      if (source.startsWith(GIT_PREFIX)) return checkOut(call);
      throw new SourceError("a component's source starts with ./, ../, git:: or npm:");
    }
    const address = parseModuleAddress(source);
    if (!address)
      throw new SourceError(
        "a component's source starts with ./, ../, git:: or npm:, or is a module's address",
        "a module in a registry is NAMESPACE/NAME/SYSTEM, after its HOST/ if it is private",
      );
    return address.kind === "git" ? checkOut({ ...call, source: address.source }) : packages.find(address, version);
  }

  function directoryOf(call: ModuleCall): string {
    const [from, written] = start(call);
    const directory = sourceDirectory(reader, from, written);
    const checkout = checkoutOf(from);
    if (checkout === undefined) return reader.relative(directory);
    const realCheckout = reader.fileSystem.realPath(reader.absolute(checkout));
    if (!isInside(realCheckout, directory)) throw new SourceError(`"${written}" leads out of the repository`);
    return reader.relative(path.join(checkout, path.relative(realCheckout, directory)));
  }

  return ({ source, version, from: spelt }) => {
    const from = reader.relative(spelt);
    const key = JSON.stringify([from, source, version]);
    let answer = answers.get(key);
    try {
      answer ??= directoryOf({ source, version, from });
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      answer = error;
    }
    answers.set(key, answer);
    return answer;
  };
}
