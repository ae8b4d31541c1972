import { appendFileSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { projectNameFor } from "@ubx/compiler";
import type { Arguments } from "../command-table.ts";
import type { CommandContext } from "../context.ts";
import { shownPath } from "../diagnostics/located.ts";
import { exitCodes, UserError, type ExitCode } from "../exit.ts";
import { templates } from "../init/templates.ts";
import { printable } from "../terminal/printable.ts";

const GITIGNORE = ".gitignore";

/** A project that is already here would share one scope with the template's files, whatever their names. */
function refuseToOverwrite(directory: string, files: readonly string[], cwd: string): void {
  const present = existsSync(directory) ? readdirSync(directory) : [];
  const project = present.filter((name) => name.endsWith(".iac") || name === "workspace.xcl");
  const taken = [...project, ...files].find((file) => lstatSync(path.join(directory, file), { throwIfNoEntry: false }));
  if (taken === undefined) return;
  const message = `${shownPath(cwd, path.join(directory, taken))} already exists, so nothing was written`;
  throw new UserError(message, "name a new directory: ubx init NAME");
}

/** An existing `.gitignore` only gains the lines that it lacks. */
function ignore(directory: string, patterns: readonly string[]): void {
  const file = path.join(directory, GITIGNORE);
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const missing = patterns.filter((pattern) => !text.split(/\r?\n/).includes(pattern));
  if (missing.length > 0) appendFileSync(file, `${/[^\n]$/.test(text) ? "\n" : ""}${missing.join("\n")}\n`);
}

export function run(args: Arguments<"init">, { cwd, stdout }: CommandContext): ExitCode {
  const directory = path.resolve(cwd, args.name ?? ".");
  const template = templates[args.template];
  const files = template.files(projectNameFor(path.basename(directory)));
  refuseToOverwrite(directory, Object.keys(files), cwd);

  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
    writeFileSync(path.join(directory, file), text, { flag: "wx" });
  }
  ignore(directory, template.ignored);

  const place = shownPath(cwd, directory);
  for (const file of [...Object.keys(files), GITIGNORE])
    stdout.line(`wrote ${printable(path.posix.join(place, file))}`);
  const quoted = /^[\w./-]+$/.test(place) ? place : `'${place.replaceAll("'", "'\\''")}'`;
  const steps = [...(place === "." ? [] : [`cd ${quoted}`]), ...template.next];
  stdout.line(`\nNext:\n${steps.map((step) => `  ${printable(step)}`).join("\n")}`);
  return exitCodes.done;
}
