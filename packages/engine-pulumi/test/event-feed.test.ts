import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { EventFeed } from "../src/child/event-feed.ts";

const folder = mkdtempSync(path.join(tmpdir(), "ubx-events-"));
afterAll(() => rmSync(folder, { recursive: true }));

const event = (sequence: number) => ({ sequence, timestamp: 0 });
const lines = [0, 1, 2].map((sequence) => `${JSON.stringify(event(sequence))}\n`).join("");

function delivered(log: string, during: number[], after: number[]): number[] {
  const found: number[] = [];
  const feed = new EventFeed(({ sequence }) => found.push(sequence));
  feed.complete(["stack", "select"]);
  for (const sequence of during) feed.polled(event(sequence));
  feed.complete(["refresh", "--event-log", log]);
  for (const sequence of after) feed.polled(event(sequence));
  return found;
}

test.each([
  ["the last poll repeats events", lines, [0], [1, 2, 1, 2]],
  ["the last poll loses events", lines, [0], []],
  ["nothing was polled in time", lines, [], [0, 1, 2]],
  ["all were polled in time", lines, [0, 1, 2], []],
  ["a kill cut the last line", `${lines}{"seq`, [0], []],
])("each event arrives once when %s", (_, content, during, after) => {
  const log = path.join(folder, "eventlog.txt");
  writeFileSync(log, content);
  expect(delivered(log, during, after)).toEqual([0, 1, 2]);
});

test("events that come over gRPC may arrive after the CLI has ended", () => {
  expect(delivered("tcp://127.0.0.1:1", [0], [1, 2])).toEqual([0, 1, 2]);
});
