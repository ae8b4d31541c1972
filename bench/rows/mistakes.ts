// How many of the mistakes in ../mistakes/ each tool reports, and how often it objects to the corrected program.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import type { Line, Row } from "../row.ts";
import { folderWith, tofu, ubx, variables, type Command } from "../workbench.ts";

interface Case {
  readonly title: string;
  readonly provider: string;
  /** In Terraform's syntax, with its mistake written as `«wrong|right»`. */
  readonly program: string;
}

interface Diagnosed {
  readonly diagnostics: readonly {
    readonly severity: string;
    readonly message?: string;
    readonly range?: { readonly filename: string };
  }[];
}

type Side = "$1" | "$2";

const FOLDER = new URL("../mistakes/", import.meta.url);

const readCases = (): Case[] =>
  readdirSync(FOLDER).flatMap((file) =>
    Array.from(
      readFileSync(new URL(file, FOLDER), "utf8").matchAll(/^## (.*)\n((?:(?!## ).*\n?)*?)(?=^## |(?![^]))/gm),
      ([, title = "", program = ""]) => ({
        title,
        program,
        provider: file.replace(".txt", "").replace("azure", "azurerm"),
      }),
    ),
  );

const version = ({ program }: Case, side: Side): string => program.replace(/«([^|»]*)\|([^»]*)»/g, side);

function run([file, ...args]: Command, cwd: string): string {
  return spawnSync(file, args, { cwd, env: variables, encoding: "utf8", maxBuffer: Infinity }).stdout;
}

function ubxFinds(one: Case, side: Side): Diagnosed["diagnostics"] {
  const directory = folderWith({ "main.tf": version(one, side) });
  run(ubx("convert", "--from", "terraform", ".", "--out", "converted"), directory);
  const { diagnostics }: Diagnosed = JSON.parse(run(ubx("validate", "converted", "--format", "json"), directory));
  return diagnostics;
}

/** Each case is a module, so that the providers are started once. The result is the indexes of those that it refuses. */
function tofuRefuses(cases: readonly Case[], side: Side): Set<number> {
  const moduleOf = (one: Case): string =>
    `terraform {\n  required_providers {\n    ${one.provider} = { source = "registry.terraform.io/hashicorp/${one.provider}" }\n  }\n}\n${version(one, side)}`;
  const directory = folderWith({
    "main.tf": cases.map((_, index) => `module "m${index}" { source = "./${index}" }`).join("\n"),
    ...Object.fromEntries(cases.map((one, index) => [`${index}/main.tf`, moduleOf(one)])),
  });
  run(tofu("init", "-backend=false"), directory);
  const { diagnostics }: Diagnosed = JSON.parse(run(tofu("validate", "-json"), directory));
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const refused = new Set(errors.map(({ range }) => parseInt(range?.filename ?? "")));
  if (refused.has(NaN)) throw new Error(`tofu validate failed:\n${JSON.stringify(errors, null, 2).slice(0, 2000)}`);
  return refused;
}

export const mistakesRow: Row = {
  name: "mistakes",
  measure(): Line[] {
    const cases = readCases();
    const found = cases.map((one) => ({ ...one, wrong: ubxFinds(one, "$1"), right: ubxFinds(one, "$2") }));
    for (const { title, wrong, right } of found) {
      if (wrong.length === 0) console.error(`missed: ${title}`);
      for (const { message } of right) console.error(`false alarm: ${title}: ${message}`);
    }
    const reported = found.filter(({ wrong, right }) =>
      wrong.some(({ message }) => !right.some((one) => one.message === message)),
    );
    const errors = reported.filter(({ wrong }) => wrong.some(({ severity }) => severity === "error")).length;
    const alarms = found.filter(({ right }) => right.length > 0).length;
    const [ofTofu, alarmsOfTofu] = [tofuRefuses(cases, "$1").size, tofuRefuses(cases, "$2").size];
    return [
      {
        work: `\`validate\`, ${cases.length} mistakes`,
        ours: `${reported.length} reported (${errors} as errors), ${alarms} false alarms`,
        peer: `\`tofu validate\`: ${ofTofu} refused, ${alarmsOfTofu} false alarms`,
        result: `${(reported.length / ofTofu).toPrecision(3)} times as many`,
        goal: "2 times as many, and no false alarm",
        isReached: reported.length >= 2 * ofTofu && alarms === 0,
      },
    ];
  },
};
