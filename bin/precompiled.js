// Compiling JavaScript takes Node longer than checking a stack does, and Node 20 keeps no compiled code for ES modules.
// So `validate` and ts-morph are each bundled as a plain script, and the build stores V8's bytecode beside them.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { Script } = process.getBuiltinModule("node:vm");

/** These options load code that the script of `validate` does not hold. */
const NEEDS_MODULES = ["--compile", "--watch", "--help", "-h"];

export function isPrecompiled(words) {
  return words[0] === "validate" && !words.some((word) => NEEDS_MODULES.includes(word));
}

/** Runs dist/cli/NAME.cjs. `storeBytecode` keeps all of it that V8 has compiled by then. */
export function runPrecompiled(name) {
  const source = new URL(`../dist/cli/${name}.cjs`, import.meta.url);
  // Bytecode serves only the Node that made it. Under any other, the script is compiled as usual.
  const bytecode = new URL(`${name}-${process.version}-${process.platform}-${process.arch}.bin`, source);
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(source, "utf8"), { filename: source.href, cachedData });
  const module = {};
  script.runInThisContext()(module, createRequire(source), source.href);
  return { exports: module.exports, storeBytecode: () => writeFileSync(bytecode, script.createCachedData()) };
}
