// Compiling JavaScript takes Node longer than checking a stack does, and Node 20 keeps no compiled code for ES modules.
// So `validate`, `apply`, ts-morph and the shipped plugins are each bundled as a plain script, and the build stores V8's
// bytecode beside them.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

/** These options load code that a command's script does not hold. */
const NEEDS_MODULES = ["--compile", "--watch", "--help", "-h"];

function isPrecompiled(words) {
  return ["validate", "apply"].includes(words[0]) && !words.some((word) => NEEDS_MODULES.includes(word));
}

/** Runs dist/cli/NAME.cjs. `storeBytecode` keeps all of it that V8 has compiled by then. */
function runPrecompiled(name) {
  const source = new URL(`../dist/cli/${name}.cjs`, pathToFileURL(__filename));
  // Bytecode serves only the Node that made it. Under any other, the script is compiled as usual.
  const bytecode = new URL(`${name}-${process.version}-${process.platform}-${process.arch}.bin`, source);
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  // Decoding a buffer takes half as long as reading the file as text.
  const script = new Script(readFileSync(source).toString(), { filename: source.href, cachedData });
  const loaded = {};
  script.runInThisContext()(loaded, createRequire(source), source.href);
  return { exports: loaded.exports, storeBytecode: () => writeFileSync(bytecode, script.createCachedData()) };
}

module.exports = { isPrecompiled, runPrecompiled };
