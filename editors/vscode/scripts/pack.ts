// `npm run vsix -- [FILE]` packs the extension. A .vsix is a zip, and vsce, which usually writes it, needs Node 22.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import manifest from "../package.json" with { type: "json" };

const folder = path.resolve(import.meta.dirname, "..");
const target = path.resolve(process.argv[2] ?? path.join(folder, "dist", "ubx.vsix"));
const read = (file: string): Uint8Array => readFileSync(path.join(folder, file));
const xml = (body: string): Uint8Array => Buffer.from(`<?xml version="1.0" encoding="utf-8"?>\n${body}\n`);

const { outputFiles } = await build({
  entryPoints: [path.join(folder, "src", "extension.ts")],
  bundle: true,
  write: false,
  format: "cjs",
  platform: "node",
  target: "node18",
  external: ["vscode"],
  logLevel: "warning",
});

const { name, version, publisher, displayName, description, engines, contributes, main } = manifest;
const contributed = [
  ...contributes.languages.map((language) => language.configuration),
  ...contributes.grammars.map((grammar) => grammar.path),
];
const inside = (file: string): string => path.posix.join("extension", file);

const archive = zipSync({
  "[Content_Types].xml": xml(`<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".cjs" ContentType="application/javascript"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".txt" ContentType="text/plain"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>`),
  "extension.vsixmanifest":
    xml(`<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${publisher}"/>
    <DisplayName>${displayName}</DisplayName>
    <Description>${description}</Description>
    <Properties><Property Id="Microsoft.VisualStudio.Code.Engine" Value="${engines.vscode}"/></Properties>
    <License>extension/LICENSE.txt</License>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>`),
  ...Object.fromEntries(["package.json", ...contributed].map((file) => [inside(file), read(file)])),
  [inside("LICENSE.txt")]: read("../../LICENSE"),
  [inside(main)]: Buffer.concat(outputFiles.map(({ contents }) => contents)),
});

mkdirSync(path.dirname(target), { recursive: true });
writeFileSync(target, archive);
console.log(path.relative(".", target));
