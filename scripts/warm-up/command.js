// Run as `node command.js COMMAND...`: stores the bytecode of all that V8 compiled to run it on the stack in this folder.
import { runPrecompiled } from "../../bin/precompiled.cjs";

process.on("exit", runPrecompiled(process.argv[2]).storeBytecode);
