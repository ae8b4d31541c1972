import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import type { Call, ProgressEvent, StackMeta } from "@ubx/plugin-sdk/engine";
import { Scrubber } from "@ubx/plugin-sdk/secrets";
import { backendOf } from "../src/state/backend.ts";
import { parseCheckpoint } from "../src/state/deployment.ts";
import { inDependencyOrder } from "../src/state/edits.ts";
import { keyFor } from "../src/state/keys.ts";
import { checkProjectName } from "../src/state/project-name.ts";

const home = mkdtempSync(path.join(tmpdir(), "ubx-"));
afterAll(() => rmSync(home, { recursive: true }));

const local: StackMeta = { stackName: "shop", backendUri: "file://.ubx/state", env: "dev", stackDir: home };
const shared = { ...local, backendUri: "s3://state" };
const resources = [
  { urn: "urn:pulumi:dev::shop::pulumi:pulumi:Stack::shop-dev", type: "pulumi:pulumi:Stack", custom: false },
];
const events: ProgressEvent[] = [];
const { signal } = new AbortController();
const call: Call = { report: (event) => events.push(event), interrupt: signal, kill: signal };

const key = (meta: StackMeta, variables: Record<string, string> = {}, provider?: { type: string; state: object }) =>
  keyFor(meta, backendOf(meta), provider && { resources, secrets_providers: provider as never }, {
    call,
    variables: { UBX_HOME: home, ...variables },
  });

test("local state gets one random key that only its owner can read, and is told of it once", () => {
  expect(key(local).passphrase).toEqual(key(local).passphrase);
  expect(events).toHaveLength(1);
  expect(readdirSync(path.join(home, "keys"))).toEqual(["local.key"]);
  expect(statSync(path.join(home, "keys", "local.key")).mode & 0o777).toBe(0o600);
});

test("a shared backend is refused without a key, and an empty UBX_PASSPHRASE is none", () => {
  expect(() => key(shared, { UBX_PASSPHRASE: "" })).toThrow("no key for its secrets is set");
  expect(key(shared, { UBX_PASSPHRASE: "ours", PULUMI_CONFIG_PASSPHRASE: "theirs" }).passphrase?.text).toBe("ours");
});

test("the salt and the encrypted key come from state", () => {
  expect(key(shared, { UBX_PASSPHRASE: "x" }, { type: "passphrase", state: { salt: "v1:s" } }).settings).toEqual({
    encryptionsalt: "v1:s",
  });
  const cloud = { type: "cloud", state: { url: "awskms://alias/a", encryptedkey: "k" } };
  expect(key(shared, {}, cloud).settings).toEqual({ secretsprovider: "awskms://alias/a", encryptedkey: "k" });
});

test("a shared backend is refused a project name that is only the directory's", () => {
  expect(() => checkProjectName({ ...shared, stackNameIsDefault: true }, backendOf(shared), "shop")).toThrow(
    "must be written down",
  );
});

test("a checkpoint is read in either case, and one in an unknown form is not taken for empty", () => {
  const read = (checkpoint: object): unknown => parseCheckpoint(JSON.stringify({ version: 3, checkpoint }));
  expect(read({ Stack: "s", Latest: { resources } })).toEqual({ resources });
  expect(read({ stack: "s" })).toEqual({});
  expect(read({ stack: "s", snapshot: { resources } })).toBeUndefined();
});

test("secrets are scrubbed whole, quoted, encoded, line by line and where they overlap", () => {
  const scrubber = new Scrubber();
  scrubber.learn({ a: 'pa"ss word', b: ["abcd", "cdef"], c: "first line\nsecond line", short: "a" });
  const quoted = ['pa"ss word', 'pa\\"ss word', "pa%22ss+word", "cGEic3Mgd29yZA==", "abcdef", "second line"];
  expect(scrubber.scrub(`a ${quoted.join(", ")}`)).toBe(`a ${quoted.map(() => "[secret]").join(", ")}`);
});

test("a resource that waits to be deleted comes after its replacement, however they were listed", () => {
  const file = (urn, id, more = {}) => ({ urn, id, type: "ubx:index:File", custom: true, ...more });
  const [old, next] = [file("a", "old", { delete: true }), file("a", "new")];
  const reader = file("b", "reader", { dependencies: ["a"] });
  const ids = (listed) => inDependencyOrder(listed).map(({ id }) => id);
  expect(ids([old, reader, next])).toEqual(["new", "old", "reader"]);
  expect(ids([reader, next, old])).toEqual(["new", "reader", "old"]);
});
