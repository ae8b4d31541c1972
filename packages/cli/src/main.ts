import { processContext } from "./context.ts";
import { exitCodes } from "./exit.ts";
import { reportFailure, run } from "./run.ts";

const context = processContext();

process.on("uncaughtException", (error) => {
  reportFailure(error, context);
  process.exit(exitCodes.failed);
});

// A run that stops without an answer has failed. The precompiled bundle is a script, so it cannot `await` here.
process.exitCode = exitCodes.failed;
void run(process.argv.slice(2), context).then((code) => (process.exitCode = code));
