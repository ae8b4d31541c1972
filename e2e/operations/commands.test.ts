import { commandTests } from "../support/commands.ts";
import { deployable } from "../support/deploy.ts";

commandTests(deployable);
