#!/usr/bin/env node
import { isPrecompiled, runPrecompiled } from "./precompiled.js";
import "./tools.js";

if (isPrecompiled(process.argv.slice(2))) runPrecompiled("validate");
else await import("../dist/cli/main.js");
