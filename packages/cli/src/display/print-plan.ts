import { planJson, type Plan } from "@ubx/deploy";
import type { Output } from "../context.ts";
import { printJson } from "./json.ts";
import { planMarkdown, type Subject } from "./markdown.ts";
import { planText } from "./plan-text.ts";

export function printPlan(plan: Plan, subject: Subject, format: "text" | "json" | "markdown", stdout: Output): void {
  if (format === "json") printJson(stdout, planJson(plan));
  else stdout.write(format === "markdown" ? planMarkdown(plan, subject) : planText(plan, stdout.paint));
}
