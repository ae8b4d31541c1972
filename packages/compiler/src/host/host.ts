import type { Host } from "@ubx/checker";
import type { Span } from "@ubx/diagnostics";
import type { EngineManifest, SchemaSource } from "@ubx/ir";
import type { Request } from "../compile.ts";
import type { Lock } from "../lock/lock-file.ts";
import type { Stack } from "../project/open-stack.ts";
import type { StackGraph } from "../workspace/stack-graph.ts";
import { componentLoader } from "./components.ts";
import { fileFunctions, templateLoader } from "./file-functions.ts";
import { readStack, siblingOf } from "./other-stacks.ts";
import { remoteLoader } from "./remotes.ts";

export interface HostContext {
  readonly stack: Stack;
  readonly options: Request;
  /** Absent if it is broken. */
  readonly lock: Lock | undefined;
  readonly schemas: SchemaSource;
  readonly graph: StackGraph;
  /** Whose providers the chosen engine runs. */
  readonly binding: EngineManifest["binding"];
}

/** What the checker may ask about the world around one stack. */
export function createHost(context: HostContext): Host {
  const { stack, schemas } = context;
  const { reader, workspace, member } = stack;
  const members = workspace?.members ?? [];
  const sibling = (label: string, span: Span): ReturnType<Host["sibling"]> => {
    const wanted = siblingOf(stack, label);
    return wanted ? readStack(context, wanted, span) : { project: label };
  };
  return {
    schemas,
    source: (file) => reader.source(file),
    component: componentLoader(context),
    file: fileFunctions(reader),
    template: templateLoader(reader),
    siblings: members.filter((other) => other !== member).map(({ label }) => label),
    sibling,
    remote: remoteLoader(context),
  };
}
