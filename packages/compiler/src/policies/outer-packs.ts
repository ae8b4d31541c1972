import type { Stack } from "../project/open-stack.ts";
import type { PolicySource } from "../project/policy-sources.ts";
import { Reader } from "../reading/reader.ts";
import { workspacesAbove } from "../workspace/find-workspace.ts";

/** A stack belongs to the nearest workspace. One further up that lists it too still has its policies hold. */
export function outerPacks({ reader, workspace }: Stack): PolicySource[] {
  if (!workspace) return [];
  // The mistakes in another workspace are not this stack's.
  const apart = new Reader(reader);
  return [...workspacesAbove(apart)]
    .filter(({ directory }) => directory !== workspace.directory)
    .filter(({ members }) => members.some(({ directory }) => directory === reader.directory))
    .flatMap(({ directory, policies }) =>
      policies.map(({ value, span }) => {
        const file = apart.source(span.file);
        if (file) reader.add(file);
        if (!apart.findings().mayQuote(span)) reader.keepPrivate(span);
        return { source: value, from: reader.relative(directory), span };
      }),
    );
}
