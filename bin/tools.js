// An `import` of one of Node's own modules would load all its lazy parts too.
const { existsSync } = process.getBuiltinModule("node:fs");
const { delimiter } = process.getBuiltinModule("node:path");
const { fileURLToPath } = process.getBuiltinModule("node:url");

// In a checkout, `npm run setup` may have put Pulumi's CLI here. One that is already on PATH wins.
const tools = fileURLToPath(new URL("../.tools/pulumi/bin", import.meta.url));
if (existsSync(tools)) process.env.PATH = `${process.env.PATH ?? ""}${delimiter}${tools}`;
