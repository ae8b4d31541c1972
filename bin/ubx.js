#!/usr/bin/env node
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

// In a checkout, `npm run setup` may have put Pulumi's CLI here. One that is already on PATH wins.
const tools = fileURLToPath(new URL("../.tools/pulumi/bin", import.meta.url));
if (existsSync(tools)) process.env.PATH = `${process.env.PATH ?? ""}${delimiter}${tools}`;

await import("../dist/cli/main.js");
