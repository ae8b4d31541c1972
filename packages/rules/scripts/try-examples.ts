// Runs the rules on the examples in the SDKs' documentation, and prints each finding for a person to judge.
//   npm run try-examples -- NODE_MODULES [PACKAGE...]
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { catalogue } from "@ubx/diagnostics";
import { openRegistry } from "@ubx/schema";
import { compile, CompileCache, disk, withTexts } from "../../compiler/src/index.ts";
import { exampleTranslator } from "./examples/translate.ts";

const [sdks, ...chosen] = process.argv.slice(2);
if (!sdks) throw new Error("name a node_modules folder that has the SDKs");
const [registry, cache] = [openRegistry(), new CompileCache()];

for (const name of chosen.length > 0 ? chosen : ["aws", "azure", "gcp"]) {
  const sdk = path.join(sdks, "@pulumi", name);
  const translate = exampleTranslator(registry, name);
  const files = readdirSync(sdk, { recursive: true, encoding: "utf8" }).filter((file) =>
    /^\w+\/\w+\.d\.ts$/.test(file),
  );
  const [seen, counts] = [new Set<string>(), { units: 0, flawed: 0, error: 0, warning: 0 }];
  for (const file of files.sort())
    for (const [, comment = ""] of readFileSync(path.join(sdk, file), "utf8").matchAll(/```typescript\n([^]*?)```/g)) {
      // The comments escape the end of a comment, and escape a quote in a template twice.
      const source = translate(
        comment
          .replace(/^ \* ?/gm, "")
          .replaceAll("*&#47;", "*/")
          .replaceAll('\\\\"', '"'),
      );
      if (!source || seen.has(source)) continue;
      seen.add(source);
      const fileSystem = withTexts(disk, new Map([["/example/main.iac", source]]));
      const { diagnostics } = compile({ directory: "/example", fileSystem, cache, offline: true });
      counts.units += source.match(/^unit /gm)?.length ?? 0;
      if (diagnostics.some(({ code, severity }) => severity === "error" && !catalogue[code].cloud)) counts.flawed++;
      for (const { code, severity, message } of diagnostics.filter((found) => catalogue[found.code].cloud)) {
        counts[severity === "error" ? "error" : "warning"]++;
        console.log([severity, code, `${name}/${file}`, message].join("\t"));
      }
    }
  console.error(
    `${name}: ${seen.size} examples with ${counts.units} units, ${counts.flawed} with a block that does not compile`,
  );
  console.error(`${name}: ${counts.error} errors and ${counts.warning} warnings`);
}
