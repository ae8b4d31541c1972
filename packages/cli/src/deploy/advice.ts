import type { StackSettings } from "@ubx/compiler";
import { shownPath } from "../diagnostics/located.ts";

const forShell = (word: string): string =>
  /^[\w./][\w./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The words that choose a stack from `cwd`. */
function wayTo({ directory, root, project }: StackSettings, cwd: string): string[] {
  if (directory === root) return cwd === directory ? [] : [forShell(shownPath(cwd, directory))];
  const isInWorkspace = !shownPath(root, cwd).startsWith("..");
  return ["--stack", project, ...(isInWorkspace ? [] : [forShell(shownPath(cwd, root))])];
}

/** An engine advises commands as if the user stood in the stack's directory. This makes them work where the user is. */
export function adviceFrom(cwd: string, settings: StackSettings, help: string): string {
  return help.replace(
    /`(ubx [^`]*--env [^`]*)`/g,
    (_, command) => `\`${[command, ...wayTo(settings, cwd)].join(" ")}\``,
  );
}
