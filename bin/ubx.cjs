#!/usr/bin/env node
// This folder is CommonJS, so that `validate` never starts Node's loader of ES modules.
require("./tools.cjs");

/** These options load code that a command's script does not hold. */
const NEEDS_MODULES = ["--compile", "--watch", "--help", "-h"];

const words = process.argv.slice(2);
if (["validate", "apply"].includes(words[0]) && !words.some((word) => NEEDS_MODULES.includes(word)))
  require("./precompiled.cjs").runPrecompiled(words[0]);
else import("../dist/cli/main.js");
