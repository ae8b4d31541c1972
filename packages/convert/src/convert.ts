import path from "node:path";
import type { Compilation } from "@ubx/compiler";
import { hasErrors } from "@ubx/diagnostics";
import type { Conversion, ConvertOptions, ConvertResult, Note, RequiredProvider } from "./api.ts";
import { draftStack } from "./draft-stack.ts";
import type { Draft } from "./editing/draft.ts";
import { finish } from "./editing/finish.ts";
import { uploadsLateFile } from "./rewriting/late-files.ts";
import { lockText, sourcedIn, writeSources } from "./rewriting/sources.ts";
import { withCopies } from "./surroundings.ts";
import { loadConfiguration, testFiles, type Configuration } from "./terraform/configuration.ts";
import { Refusal } from "./terraform/reading.ts";
import { providersUsed } from "./terraform/requirements.ts";
import { writeInputFile } from "./values/input-files.ts";
import { readVariableFiles } from "./values/variable-files.ts";

const NO_TESTS = "Terraform's tests are not converted: write them as test blocks in a *.test.iac";

const decidesInstances = (directory: string): string =>
  `this is known only during apply, but ${directory === "." ? "the stack" : directory} needs it before, as for a count: write the value out, or take it as an input`;

/** What the compiler still has to say becomes a note, unless its line has one. It gives those that lie in no draft. */
function noteDiagnostics({ diagnostics, source, directory }: Compilation, drafts: readonly Draft[]): Note[] {
  const byTarget = new Map(drafts.map((draft) => [draft.target, draft]));
  const explained = new Map(
    drafts.map((draft) => [draft, new Set(draft.marks.map(({ offset }) => draft.lineStart(offset)))]),
  );
  return diagnostics.flatMap(({ code, span, message: problem, help, related = [] }): Note[] => {
    const message = help === undefined ? problem : `${problem}: ${help}`;
    const draft = span && byTarget.get(span.file);
    // One lookup can hold up dozens of counts in a module, and is mended where it is read.
    const origin = code === "pending-not-allowed" ? related[0]?.span : undefined;
    const [home, cause] = [path.posix.dirname(span?.file ?? ""), origin && byTarget.get(origin.file)];
    if (origin && cause && path.posix.dirname(origin.file) !== home)
      return (cause.note(origin, decidesInstances(home)), []);
    if (code === "deprecated" || (span && draft && explained.get(draft)?.has(draft.lineStart(span.start)))) return [];
    if (span && draft?.original.path) return (draft.note(span, message), []);
    return [
      {
        file: path.join(directory, span?.file ?? ""),
        position: span && source(span.file)?.position(span.start),
        message,
      },
    ];
  });
}

/** The stack may run a later version of a provider, where the locked one could not be had. */
function noteOtherVersions(configuration: Configuration, synced: readonly RequiredProvider[]): Note[] {
  const file = path.join(configuration.root.directory, ".terraform.lock.hcl");
  return providersUsed(configuration).flatMap(({ name, source, locked }) => {
    const version = synced.find((one) => one.name === name)?.locked?.version;
    if (!locked || version === undefined || version === locked.version) return [];
    const message = `${source} ${locked.version} is not offered where tofu looks for providers, so ubx.lock has ${version}: read that provider's changes, and the first plan`;
    return [{ file, message }];
  });
}

function convert({ directory, out, state, opentofu }: ConvertOptions): Conversion {
  const configuration = loadConfiguration(directory);
  const { root } = configuration;
  const synced = opentofu?.synced ?? [];
  const unsynced = opentofu
    ? sourcedIn(configuration).filter(({ name }) => !synced.some((one) => one.name === name))
    : [];
  const { variables, notes: unread } = readVariableFiles(root.directory);
  const inputs = [...variables].map(([target, assignments]) => ({ target, ...writeInputFile(assignments, root) }));
  const stack = draftStack(configuration, {
    out,
    state,
    opentofu,
    assignments: [...variables.values()].flat(),
    others: new Map(inputs.map(({ target, text }) => [target, text])),
    addsTemplates: true,
    surroundings: (copies) => withCopies(out, copies),
  });
  const { session, drafts, compilation } = stack;
  const unplaced = [
    ...stack.notes,
    ...unread,
    ...(synced.length > 0 ? noteOtherVersions(configuration, synced) : []),
    ...testFiles(root).map((file) => ({ file, message: NO_TESTS })),
    ...inputs.flatMap(({ notes }) => notes),
    // A stack is not checked at all while the schema of a `source` is lacking, so those are written last.
    ...(unsynced.length === 0 ? noteDiagnostics(compilation, drafts) : []),
  ];
  const uploadsLate = drafts.some((draft) => uploadsLateFile(compilation.diagnostics, draft));
  writeSources(root, unsynced);

  const placed = drafts.flatMap(({ marks }) => marks.toSorted((a, b) => a.offset - b.offset).map(({ note }) => note));
  const files = stack.filesWith(finish);
  const lock = lockText([...synced, ...unsynced]);
  if (lock !== undefined) files.set("ubx.lock", lock);
  const copies = new Map([...session.copies].filter(([file]) => !files.has(file)));
  const valid = unsynced.length === 0 && !hasErrors(compilation.diagnostics);
  return {
    files,
    copies,
    notes: [...placed, ...unplaced],
    valid,
    refusedByCloud: valid && hasErrors(stack.compile({}).diagnostics),
    needsOpenTofu: !opentofu && (session.needsOpenTofu || uploadsLate),
  };
}

/** The providers to sync before a configuration is converted for OpenTofu. There are none if it cannot be read. */
export function requiredProviders(directory: string): RequiredProvider[] {
  try {
    return sourcedIn(loadConfiguration(directory));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [];
  }
}

/** Converts a Terraform configuration, in memory: it reads the disk and writes nothing. */
export function convertTerraform(options: ConvertOptions): ConvertResult {
  try {
    return { kind: "converted", ...convert(options) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: "refused", problems: error.problems };
  }
}
