import { changeJson } from "@ubx/deploy/internal";
import type { Adoption } from "@ubx/plugin-sdk/engine";
import type { Output } from "../context.ts";
import { printable } from "../terminal/printable.ts";
import { printJson } from "./json.ts";

const listed = (title: string, items: readonly string[]): string[] =>
  items.length === 0 ? [] : ["", title, ...items.map((item) => `  ${item}`)];

export function printAdoption(adoption: Adoption, format: "text" | "json", stdout: Output): void {
  const { adopted, alreadyRun, leftOut, remaining } = adoption;
  if (format === "json")
    return printJson(stdout, {
      adopted: adopted.map(({ address, terraformAddress }) => ({ address, terraform_address: terraformAddress })),
      already_run: alreadyRun,
      left_out: leftOut,
      remaining: remaining.map(changeJson),
    });
  const lines = [
    ...adopted.map(({ address, terraformAddress }) => `adopted ${terraformAddress} as ${address}`),
    ...alreadyRun.map((address) => `recorded ${address} as already run`),
    ...listed("These have no unit, so they are left out. ubx will neither change nor delete them:", leftOut),
    ...listed(
      "The source differs from Terraform's state, so the next plan has these steps:",
      remaining.map(({ action, address, reason }) => `${action} ${address}${reason ? ` (${reason})` : ""}`),
    ),
    "",
    "State is changed, and no real object was touched. Run `ubx plan`, and stop running Terraform on these objects.",
  ];
  stdout.line(lines.map(printable).join("\n"));
}
