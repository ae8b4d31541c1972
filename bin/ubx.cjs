#!/usr/bin/env node
// This folder is CommonJS, so that `validate` never starts Node's loader of ES modules.
const { isPrecompiled, runPrecompiled } = require("./precompiled.cjs");
require("./tools.cjs");

if (isPrecompiled(process.argv.slice(2))) runPrecompiled(process.argv[2]);
else import("../dist/cli/main.js");
