// Run as `node validate.js validate`: stores the bytecode of all that checking the stack in this folder made V8 compile.
import { runPrecompiled } from "../../bin/precompiled.cjs";

process.on("exit", runPrecompiled("validate").storeBytecode);
