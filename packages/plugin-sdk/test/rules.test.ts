import { expect, test } from "@jest/globals";
import { InterruptedError } from "../src/engine.ts";
import { failureFromWire, failureToWire } from "../src/protocol/events.ts";
import { commandFor, withDependents } from "../src/rules/index.ts";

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
  const { message, help } = failureToWire(new InterruptedError()).event.value as { message: string; help: string };
  expect(failureFromWire(message, help, (text) => text.replace("rupt", "[secret]"))).toBeInstanceOf(InterruptedError);
  expect(failureFromWire("no room", "", String)).not.toBeInstanceOf(InterruptedError);
});
