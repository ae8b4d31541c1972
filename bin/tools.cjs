const { existsSync } = require("node:fs");
const path = require("node:path");

// In a checkout, `npm run setup` may have put Pulumi's CLI here. One that is already on PATH wins.
const tools = path.join(__dirname, "../.tools/pulumi/bin");
if (existsSync(tools)) process.env.PATH = `${process.env.PATH ?? ""}${path.delimiter}${tools}`;
