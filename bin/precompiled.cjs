// Compiling JavaScript takes Node longer than checking a stack does, and Node 20 keeps no compiled code between runs.
// So `validate`, `apply` and the libraries that load on demand are bundled as plain scripts, and the build can store
// V8's bytecode beside them. docs/performance.md says what that saves.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");

const scripts = new Map();

/** Runs dist/cli/NAME.cjs, once. `storeBytecode` keeps all of it that V8 has compiled by then. */
function runPrecompiled(name) {
  if (!scripts.has(name)) scripts.set(name, run(name));
  return scripts.get(name);
}

function run(name) {
  const source = new URL(`../dist/cli/${name}.cjs`, pathToFileURL(__filename));
  const bytes = readFileSync(source);
  // V8 compares only the script's length. With its hash in the name, an edited script finds no bytecode, as with another Node.
  const hash = crc32(bytes).toString(16);
  const bytecode = new URL(`${name}-${hash}-${process.version}-${process.platform}-${process.arch}.bin`, source);
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(bytes.toString(), { filename: source.href, cachedData });
  const loaded = {};
  script.runInThisContext()(loaded, createRequire(source), source.href);
  return { exports: loaded.exports, storeBytecode: () => writeFileSync(bytecode, script.createCachedData()) };
}

module.exports = { runPrecompiled };
