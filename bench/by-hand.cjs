// The stack of rows/deploy.ts, as someone would write it on Pulumi's Automation API: `node by-hand.cjs plan|apply COUNT`.
// It runs from a folder that has the SDK, and a Pulumi.yaml that names the provider of `ubx_file`.
// The SDK is CommonJS, and this is its fastest way in.
const pulumi = require("@pulumi/pulumi");
const { LocalWorkspace } = require("@pulumi/pulumi/automation");

const [verb, count] = process.argv.slice(2);

async function program() {
  const files = [];
  for (let n = 0; n < Number(count); n++) {
    const content = n === 0 ? "the first\n" : pulumi.interpolate`${n} follows ${files[0].sha256}\n`;
    const properties = { path: `out/${n}.txt`, content, sha256: undefined, size: undefined };
    files.push(new pulumi.CustomResource("ubx:index:File", `file_${n}`, properties));
  }
  return { checksum: files[0].sha256 };
}

async function main() {
  const workDir = process.cwd();
  const envVars = { PULUMI_BACKEND_URL: `file://${workDir}/state`, UBX_STACK_DIRECTORY: workDir };
  const stack = await LocalWorkspace.createOrSelectStack(
    { projectName: "stack", stackName: "dev", program },
    { workDir, envVars },
  );
  await stack.preview({ onOutput: console.log });
  if (verb === "apply") await stack.up({ onOutput: console.log });
}

main();
