import type { Arguments } from "../command-table.ts";
import { aws } from "./aws.ts";
import { local } from "./local.ts";
import { plugin } from "./plugin.ts";
import type { Template } from "./template.ts";
import { workspace } from "./workspace.ts";

export const templates: Readonly<Record<Arguments<"init">["template"], Template>> = { local, aws, workspace, plugin };
