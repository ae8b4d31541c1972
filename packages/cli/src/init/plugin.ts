import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { NEW_STACK_SETTINGS } from "@ubx/compiler";
import type { Template } from "./template.ts";

const engineName = (project: string): string => project.toLowerCase().replace(/^ubx-plugin-(?=\w)/, "");

/** The example engine and the SDK's tarballs, which the build puts beside the bundle. */
function shippedFiles(): Record<string, Buffer> {
  const folder = fileURLToPath(new URL("../plugin-template", import.meta.url));
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
  return Object.fromEntries(files.map((file) => [path.relative(folder, file), readFileSync(file)]));
}

function manifest(name: string, files: Readonly<Record<string, Buffer>>): string {
  const example = JSON.parse(String(files["package.json"])) as { devDependencies: Record<string, string> };
  const tarballs = Object.keys(files).filter((file) => file.endsWith(".tgz"));
  const vendored = tarballs.map((file) => [
    `@ubx/${path.basename(file, ".tgz")}`,
    `file:vendor/${path.basename(file)}`,
  ]);
  const devDependencies: unknown = { ...example.devDependencies, ...Object.fromEntries(vendored) };
  return `${JSON.stringify({ ...example, name: `ubx-plugin-${name}`, devDependencies }, null, 2)}\n`;
}

const readme = (name: string): string => `# ubx-plugin-${name}

An engine for ubx. It writes \`ubx_file\` units; change \`src/engine.ts\` to make it your own.

\`\`\`sh
npm install
npm test
npm run build                # one executable, which needs only Node
ubx plugin check dist/ubx-plugin-${name}
ubx plugin install dist/ubx-plugin-${name}
ubx apply                    # deploys main.iac with this engine
\`\`\`

Install again after each build: ubx runs its own copy, and checks it against the hash in \`ubx.lock\`.

\`@ubx/plugin-sdk\` is not on the npm registry. \`vendor/\` holds it and the two packages that it needs, packed from the
ubx that made this project, and \`package.json\` installs them from there. Commit that folder. To move to a later SDK,
copy \`vendor/\` from a project that a later ubx has made, and run \`npm install ./vendor/*.tgz\`.

The test reads \`test/program.json\`. After a change to \`main.iac\`, run \`ubx ir > test/program.json\`.
`;

/** An engine on the plugin SDK, with a stack to try it on. */
export const plugin: Template = {
  files(project) {
    const [name, files] = [engineName(project), shippedFiles()];
    return {
      "README.md": readme(name),
      "ubx.yaml": `project: "${project}"\nengine: "${name}"\nstrict: true\n${NEW_STACK_SETTINGS}`,
      ...files,
      "package.json": manifest(name, files),
    };
  },
  ignored: [".ubx/", "out/", "node_modules/", "dist/"],
  next: ["npm install", "npm run build", "ubx plugin install dist/ubx-plugin-*", "ubx apply"],
};
