// Writes the reference pages that are made from tables.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { generatedPages } from "./docs/pages.ts";
import { root } from "./workspace.ts";

for (const [file, text] of generatedPages()) writeFileSync(path.join(root, file), text);
