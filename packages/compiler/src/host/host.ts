import type { Host } from "@ubx/checker";
import { hasErrors, SourceFile, type Span } from "@ubx/diagnostics";
import type { SchemaSource } from "@ubx/ir";
import { parseTemplate, type Expression } from "@ubx/parser";
import type { Request } from "../compile.ts";
import type { Lock } from "../lock/lock-file.ts";
import type { Stack } from "../project/open-stack.ts";
import type { Reader } from "../reading/reader.ts";
import type { StackGraph } from "../workspace/stack-graph.ts";
import { componentLoader } from "./components.ts";
import { fileFunctions, fileText, locate, reading } from "./file-functions.ts";
import { readStack, siblingOf } from "./other-stacks.ts";
import { remoteLoader } from "./remotes.ts";

export interface HostContext {
  readonly stack: Stack;
  readonly options: Request;
  /** Absent if it is broken. */
  readonly lock: Lock | undefined;
  readonly schemas: SchemaSource;
  readonly graph: StackGraph;
}

function templateLoader(reader: Reader): Host["template"] {
  const templates = new Map<string, Expression | undefined>();
  return (directory, written) => {
    const file = locate(reader, directory, written);
    if (!templates.has(file)) {
      const { text } = reader.add(
        new SourceFile(
          file,
          reading(written, () => fileText(reader, file)),
        ),
      );
      const { expression, diagnostics } = parseTemplate(text, { path: file });
      diagnostics.forEach(reader.report);
      templates.set(file, hasErrors(diagnostics) ? undefined : expression);
    }
    return templates.get(file);
  };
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
