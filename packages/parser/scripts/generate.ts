// Turns the grammar into Ohm's recipe, which loads some fifty times faster than the grammar's text.
import { readFileSync, writeFileSync } from "node:fs";
import { grammar } from "ohm-js";

declare module "ohm-js" {
  interface Grammar {
    toRecipe(): string;
  }
}

const source = readFileSync(new URL("../src/grammar.ohm", import.meta.url), "utf8");
writeFileSync(
  new URL("../src/grammar.built.ts", import.meta.url),
  `export const recipe: string = ${JSON.stringify(grammar(source).toRecipe())};\n`,
);
