import type { NestedBlock } from "@ubx/parser";
import type { Module } from "../terraform/configuration.ts";
import type { RewriteContext, ConvertRun } from "./context.ts";
import { rewriteMoved, rewriteRemoved } from "./moves.ts";
import { declareProviders, rewriteProvider } from "./providers.ts";
import { waitForCommands } from "./provisioners.ts";
import { rewriteModuleCall, rewriteResource } from "./resources.ts";
import { rewriteSettings } from "./settings.ts";
import { rewriteSwitches } from "./switches.ts";
import { rewriteLocals, rewriteOutput, rewriteVariable } from "./values.ts";

const REWRITERS = new Map<string, (block: NestedBlock, context: RewriteContext) => void>(
  Object.entries({
    resource: rewriteResource,
    data: rewriteResource,
    module: rewriteModuleCall,
    variable: rewriteVariable,
    locals: rewriteLocals,
    output: rewriteOutput,
    provider: rewriteProvider,
    terraform: rewriteSettings,
    moved: rewriteMoved,
    removed: rewriteRemoved,
  }),
);

const UNSUPPORTED = new Map(
  Object.entries({
    check: "ubx has no check blocks: write a policy or a test",
    ephemeral: "ubx has no ephemeral resources: read a secret with secret(...)",
  }),
);

/** Makes the edits that need no types. `import` blocks are left for when every module's switches are known. */
export function rewriteModule(module: Module, session: ConvertRun): void {
  session.switched.set(module, session.keepsCounts ? new Set() : rewriteSwitches(module, session));
  for (const { draft, body } of module.files) {
    for (const item of body.items) {
      const { name } = item.name;
      const rewrite = REWRITERS.get(name);
      if (rewrite && item.kind === "NestedBlock") rewrite(item, { session, module, draft, bound: new Map() });
      else if (name !== "import") draft.setAside(item.span, UNSUPPORTED.get(name) ?? `ubx has nothing like ${name}`);
    }
  }
  declareProviders(module, session);
  waitForCommands(module);
}
