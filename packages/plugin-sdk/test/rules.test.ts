import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { EngineError, InterruptedError } from "../src/engine.ts";
import { failureFromWire, failureToWire } from "../src/protocol/events.ts";
import { commandFor, endWithExit, pairElements, withDependents } from "../src/rules/index.ts";

const across = (error: EngineError, secret: string) =>
  failureFromWire(failureToWire(error).event.value as never, (text) => text.replace(secret, "[secret]"));

test("a destroy reaches every dependent, whatever the order of state", () => {
  const needs: Record<string, string[]> = { app: ["db"], other: ["gone"], net: [], db: ["net"] };
  const reached = (chosen: string) => withDependents(Object.keys(needs), [chosen], String, (name) => needs[name]);
  expect(reached("net")).toEqual(["app", "net", "db"]);
  expect(reached("app")).toEqual(["app"]);
});

test("an advised command names the environment, and the stack if the user is elsewhere", () => {
  const meta = { stackName: "a", backendUri: "", env: "prod", stackDir: "/a" };
  expect(commandFor(meta, "state unlock")).toBe("`ubx state unlock --env prod`");
  expect(commandFor({ ...meta, stackArguments: "--stack a" }, "plan")).toBe("`ubx plan --env prod --stack a`");
});

test("an interrupt keeps its type across the protocol, even if a secret is part of the word", () => {
  expect(across(new InterruptedError(), "rupt")).toBeInstanceOf(InterruptedError);
  expect(across(new EngineError("no room"), "rupt")).not.toBeInstanceOf(InterruptedError);
});

test("an error keeps its faults and its refused changes across the protocol, without secrets", () => {
  const faults = [{ message: "hunter2 is weak", address: "unit.a.b", attribute: "password" }];
  const refused = [{ address: "unit.a.b", action: "replace", reason: "tainted", oldObject: "kept" }] as const;
  expect(across(new EngineError("no", undefined, { faults, refused }), "hunter2")).toMatchObject({
    faults: [{ ...faults[0], message: "[secret] is weak" }],
    refused,
  });
});

describe("pairElements", () => {
  const differing = (old: unknown[], next: unknown[]) =>
    pairElements(old, next)
      .map(([from = -1, to = -1]) => [old[from], next[to]])
      .filter(([was, becomes]) => JSON.stringify(was) !== JSON.stringify(becomes));

  test("an inserted element leaves the others alone, and an edited one beside it is paired with its old self", () => {
    expect(differing([80, 443, 8080], [80, 444, 443, 8080])).toEqual([[undefined, 444]]);
    const [rule, edited, other] = [
      { name: "web", port: 80, open: true },
      { name: "web", port: 81, open: true },
      { name: "db", port: 5432 },
    ];
    expect(differing([rule], [other, edited])).toEqual([
      [undefined, other],
      [rule, edited],
    ]);
  });

  test("every element is in exactly one pair, and those that are paired keep their order", () => {
    const list = fc.array(fc.oneof(fc.nat(4), fc.record({ a: fc.nat(2), b: fc.boolean() })), { maxLength: 12 });
    const property = fc.property(list, list, (old, next) => {
      const pairs = pairElements(old, next);
      for (const [side, whole] of [old, next].entries()) {
        expect(pairs.flatMap((pair) => pair[side] ?? []).sort((a, b) => a - b)).toEqual([...whole.keys()]);
        const paired = pairs.filter((pair) => !pair.includes(undefined)).map((pair) => pair[side]);
        expect(paired).toEqual(paired.toSorted((a, b) => a - b));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test("a tool's run ends with the tool, with all of its output, although its child holds the pipe", async () => {
  const script = `const { pid } = child_process.spawn("sleep", ["100"], { stdio: "inherit" });
    process.stdout.write(pid + " " + "x".repeat(1e6), () => process.exit());`;
  const tool = endWithExit(spawn(process.execPath, ["-e", script]));
  let output = "";
  tool.stdout.on("data", (chunk) => (output += chunk));
  await once(tool, "close");
  const [pid, text] = output.split(" ");
  expect([process.kill(Number(pid)), text.length]).toEqual([true, 1e6]);
});
