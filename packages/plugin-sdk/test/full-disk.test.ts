import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { checkRoom, keepingWhole, restoreIfCutShort } from "../src/storage/index.ts";

const scratch = fs.mkdtempSync(path.join(tmpdir(), "ubx-"));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

const call = { report: () => undefined, interrupt: new AbortController().signal, kill: new AbortController().signal };

function state(isReplaced: boolean) {
  const spareFolder = fs.mkdtempSync(path.join(scratch, "state-"));
  const file = path.join(spareFolder, "dev.json");
  const write = (text: string): void => {
    fs.writeFileSync(isReplaced ? `${file}.new` : file, text);
    if (isReplaced) fs.renameSync(`${file}.new`, file);
  };
  const texts = (): string[] =>
    fs.readdirSync(spareFolder).map((name) => fs.readFileSync(path.join(spareFolder, name), "utf8"));
  write('{"serial":1}');
  return { file, spareFolder, isReplaced, write, texts };
}

test.each([true, false])(
  "state that is cut short goes back to the run's last whole version: %s",
  async (isReplaced) => {
    const guarded = state(isReplaced);
    const run = keepingWhole(guarded, call, async () => {
      guarded.write('{"serial":2}');
      while (guarded.texts().includes('{"serial":1}')) await new Promise((resolve) => setTimeout(resolve, 5));
      guarded.write('{"serial":{}');
      throw new Error("no space left on device");
    });
    await expect(run).rejects.toThrow(/^no space left on device\n.*last whole version was put back/);
    expect(guarded.texts()).toEqual(['{"serial":2}']);
  },
);

test("a run that ends well leaves its state, and no spare", async () => {
  const guarded = state(true);
  await keepingWhole(guarded, call, async () => guarded.write('{\n "serial": 2\n}\n'));
  expect(guarded.texts()).toEqual(['{\n "serial": 2\n}\n']);
});

test("state that another run is in the middle of writing is left alone", async () => {
  const guarded = state(false);
  const run = keepingWhole(guarded, call, async () => {
    guarded.write('{"ser');
    throw new Error("locked");
  });
  await expect(run).rejects.toThrow(/^locked$/);
  expect(fs.readFileSync(guarded.file, "utf8")).toBe('{"ser');
});

test("state that an engine was killed in the middle of writing is put back by the next run", async () => {
  const guarded = state(false);
  await expect(keepingWhole(guarded, call, async () => Promise.reject(guarded.write("")))).rejects.toBeUndefined();
  fs.utimesSync(guarded.file, 0, 0);
  await restoreIfCutShort(guarded.file, call);
  await keepingWhole(guarded, call, async () => undefined);
  expect(guarded.texts()).toEqual(['{"serial":1}']);

  guarded.write('{"ser');
  fs.utimesSync(guarded.file, 0, 0);
  await expect(restoreIfCutShort(guarded.file, call)).rejects.toThrow("no whole version of it is left");
});

test("a run needs room for several copies of its state", () => {
  const { file } = state(true);
  checkRoom(path.join(scratch, "not", "there.json"));
  const { bfree, bsize } = fs.statfsSync(file);
  // The file is sparse, so it takes no room itself.
  fs.truncateSync(file, Math.floor((bfree * bsize) / 2));
  expect(() => checkRoom(file)).toThrow(/the disk that holds .*dev.json is full/);
});
