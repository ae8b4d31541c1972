// Compiling ubx's own JavaScript takes Node longer than checking a stack does, and Node 20 keeps no compiled code for
// ES modules. So `validate` is bundled once more as a plain script, and the build stores V8's bytecode beside it.
const { existsSync, readFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { Script } = process.getBuiltinModule("node:vm");

const source = new URL("../dist/cli/validate.cjs", import.meta.url);

/** Bytecode serves only the Node that made it. Under any other, the script is compiled as usual. */
export const bytecode = new URL(`validate-${process.version}-${process.platform}-${process.arch}.bin`, source);

/** These options load code that the script does not hold. */
const NEEDS_MODULES = ["--compile", "--watch", "--help", "-h"];

export function isPrecompiled(words) {
  return words[0] === "validate" && !words.some((word) => NEEDS_MODULES.includes(word));
}

export function runPrecompiled() {
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(source, "utf8"), { filename: source.href, cachedData });
  script.runInThisContext()(createRequire(source), source.href);
  return script;
}
