import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { secretlyNamed } from "../src/changes/changes.ts";
import { Catalog } from "../src/configuration/catalog.ts";
import { encodeName } from "../src/names.ts";
import { JournalWriter, readJournal } from "../src/state/journal.ts";
import { describeLeftovers } from "../src/state/leftovers.ts";

const folder = mkdtempSync(path.join(tmpdir(), "ubx-"));
afterAll(() => rmSync(folder, { recursive: true }));
const key = { text: "key", source: "UBX_PASSPHRASE" };

test("a journal is encrypted, is one run's alone, and loses only its last entry when it is cut", async () => {
  const file = path.join(folder, "journal");
  const changes = [{ address: "unit.t.a", action: "replace" as const }];
  const writer = JournalWriter.start(file, key, changes);
  expect(JournalWriter.start(file, key, changes)).toBeUndefined();
  writer?.note({ address: "unit.t.a", action: "create", status: "started" });
  writer?.note({ address: "unit.t.a", action: "create", status: "done", id: "marker" });
  const text = readFileSync(file, "utf8");
  expect(text).not.toMatch(/marker|unit\.t/);
  expect((await readJournal(file, async () => key))?.steps).toMatchObject([
    { status: "planned" },
    { status: "done", id: "marker" },
  ]);
  await expect(readJournal(file, async () => ({ ...key, text: "other" }))).rejects.toThrow("does not open");

  writeFileSync(file, text.slice(0, -9));
  expect((await readJournal(file, async () => key))?.steps[1]).toMatchObject({ status: "started" });
  writeFileSync(file, text.replace('"version":1', '"version":2'));
  await expect(readJournal(file, async () => key)).rejects.toThrow("written by a newer ubx");
});

test("a journal names its data key, which no state may hold yet", async () => {
  const file = path.join(folder, "first-run");
  const dataKey = { ...key, record: { version: 1, provider: "awskms://alias/a", wrapped: "w" } } as const;
  JournalWriter.start(file, dataKey, [{ address: "unit.t.a", action: "create" }]);
  const journal = await readJournal(file, async (record) =>
    record?.wrapped === "w" ? key : { ...key, text: "other" },
  );
  expect(journal?.steps).toHaveLength(1);
});

const described = (steps, stored = {}) =>
  describeLeftovers({ started: "", steps }, {
    units: Object.entries(stored).map(([address, id]) => ({ address, attributes: { id } })),
  } as never).join("\n");
const made = (address, id) => ({ address, action: "create", status: "done", id });

test("the instances of one block share an import block, and an id stays text", () => {
  const steps = [
    made("unit.t.a[0]", "x"),
    made("unit.t.a[2]", "y"),
    made('unit.t.b["k"]', '${z}"'),
    made("unit.t.c", "w"),
  ];
  expect(described(steps, { "unit.t.c": "w" }).split("\n").slice(1)).toEqual([
    '  import "t" "a" { id = lookup({ "0" = "x", "2" = "y" }, tostring(count.index), null) }',
    '  import "t" "b" { id = lookup({ "k" = "$${z}\\"" }, each.key, null) }',
  ]);
});

test("a replacement whose old object is still in state is not offered for import", () => {
  const steps = [{ address: "unit.t.a", action: "delete", status: "planned" }, made("unit.t.a", "new")];
  expect(described(steps, { "unit.t.a": "old" })).toMatch(/still holds the old objects.*\n +unit.t.a \(id "new"\)$/);
  expect(described(steps, { "unit.t.a": "new" })).toBe("");
});

test("a secret that the run makes hides the id of what it names, and not of what it is the password of", () => {
  const fields = [
    { name: "name", terraform: "name" },
    { name: "password", terraform: "password", secret: true },
  ];
  const catalog = new Catalog({
    packages: [],
    types: [{ kind: "resource", name: "t", inputs: "T" }],
    objects: { T: { fields } },
  } as never);
  const change = (name: string) => ({
    mode: "managed",
    address: `t.${encodeName(`unit.t.${name}`)}`,
    name: encodeName(`unit.t.${name}`),
    change: { after_sensitive: { [name]: true }, after_unknown: { [name]: true } },
  });
  const plan = { resource_changes: [change("name"), change("password")] };
  expect([...secretlyNamed(plan as never, catalog)]).toEqual(["unit.t.name"]);
});
