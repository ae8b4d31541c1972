import { processContext } from "./context.ts";
import { exitCodes } from "./exit.ts";
import { reportFailure, run } from "./run.ts";

const context = processContext();

process.on("uncaughtException", (error) => {
  reportFailure(error, context);
  process.exit(exitCodes.failed);
});

process.exitCode = await run(process.argv.slice(2), context);
