import { commandTests } from "../support/commands.ts";
import { onOpenTofu } from "./support/opentofu.ts";

commandTests(onOpenTofu);
