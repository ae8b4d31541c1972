/** Below this, changing V8's flags costs more than it saves: stored bytecode, Node's own too, is refused from then on. */
const LARGE_SOURCE = 100_000;

/**
 * For a command that reads its sources once and ends. Tell the result the size of each, and it tunes V8 once they are large.
 * Most of what is allocated then survives, so a small young generation is only copied about, and inlining costs more than
 * so short a run wins back.
 */
export function onePassTuner(): (size: number) => void {
  let total = 0;
  return (size) => {
    const wasLarge = total >= LARGE_SOURCE;
    total += size;
    if (wasLarge || total < LARGE_SOURCE) return;
    const { setFlagsFromString } = process.getBuiltinModule("node:v8");
    setFlagsFromString("--semi-space-growth-factor=16");
    setFlagsFromString("--no-turbo-inlining");
  };
}
