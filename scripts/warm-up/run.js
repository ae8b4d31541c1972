// Run as `node run.js validate`: stores the bytecode of all that checking the stack in this folder made V8 compile.
import { writeFileSync } from "node:fs";
import { bytecode, runPrecompiled } from "../../bin/precompiled.js";

const script = runPrecompiled();
process.on("exit", () => writeFileSync(bytecode, script.createCachedData()));
