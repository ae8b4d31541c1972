// tsx --conditions=ubx-source e2e/release/recorder/main.ts CHECKOUT RELEASE [PART...]
import path from "node:path";
import { fileURLToPath } from "node:url";
import { recordNames } from "./record-names.ts";
import { recordPrograms } from "./record-programs.ts";
import { recordScenario } from "./record-scenario.ts";
import { recordSdk } from "./record-sdk.ts";
import { scenarios } from "./scenarios.ts";

const [given, release, ...chosen] = process.argv.slice(2);
if (!given || !release) throw new Error("usage: main.ts CHECKOUT RELEASE [PART...]");
const checkout = path.resolve(given);
const folder = fileURLToPath(new URL(`../fixtures/${release}`, import.meta.url));
const isWanted = (part: string): boolean => chosen.length === 0 || chosen.includes(part);

if (isWanted("names")) await recordNames(checkout, folder);
if (isWanted("sdk")) await recordSdk(checkout, folder);
if (isWanted("programs")) await recordPrograms(checkout, folder);
for (const [name, scenario] of Object.entries(scenarios))
  if (isWanted(name)) await recordScenario(checkout, scenario, path.join(folder, name));
