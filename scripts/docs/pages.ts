import { cliPage } from "./cli.ts";
import { diagnosticsPage } from "./diagnostics.ts";
import { functionsPage } from "./functions.ts";

const pages: Readonly<Record<string, () => string>> = {
  "docs/cli.md": cliPage,
  "docs/diagnostics.md": diagnosticsPage,
  "docs/functions.md": functionsPage,
};

/** The pages that are made from the tables in the source, by path. */
export function generatedPages(): [path: string, text: string][] {
  return Object.entries(pages).map(([path, page]) => [path, `<!-- Written by \`npm run docs\`. -->\n\n${page()}\n`]);
}
