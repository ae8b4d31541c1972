import { expect, test } from "@jest/globals";
import { isList, isMap, type SchemaField, type Value } from "@ubx/plugin-sdk";
import { build, type Part, type Setting } from "../src/importing/settings.ts";
import { shortest, type Omitted, type Verdict } from "../src/importing/shortest.ts";

type Unit = Record<string, Value>;

/** A name that ends in `!` is required, and one that ends in `?` is computed. */
function settingsFor(object: Unit, within: string[] = []): Setting[] {
  return Object.entries(object).map(([key, value]) => {
    const name = key.replace(/[!?]$/, "");
    const field: SchemaField = { name, type: { kind: "any" }, required: key.endsWith("!") || undefined };
    const path = [...within, name];
    const partOf = (one: Value): Part => {
      if (isList(one)) return { kind: "list", parts: new Map(one.map(partOf).entries()) };
      return isMap(one) ? { kind: "block", settings: settingsFor(one, path) } : { kind: "known", value: one };
    };
    return { path, field, part: partOf(value), isComputed: key.endsWith("?") };
  });
}

async function described(object: Unit, provider: (unit: Unit) => { faults?: string[]; changes?: string[] }) {
  const settings = settingsFor(object);
  const unitOf = (omitted: Omitted): Unit =>
    Object.fromEntries(
      build<Value>(settings, omitted, {
        known: (one) => one,
        secret: () => null,
        list: (all) => all,
        object: Object.fromEntries,
      }),
    );
  const verdictOn = (omitted: Omitted): Verdict => {
    const { faults = [], changes = [] } = provider(unitOf(omitted));
    return { faults: faults.map((message) => ({ message })), changes };
  };
  const { omitted, faults, changes } = await shortest(settings, async (units) => units.map(verdictOn));
  return { unit: unitOf(omitted), faults: faults.length, changes };
}

test("defaults go at every depth, and a false stays where the default is true", async () => {
  const object = {
    "port!": 0,
    "name?": "a",
    note: "",
    dns: false,
    wait: 30,
    size: 5,
    checks: [{ path: "/", on: { tries: 3 } }],
    failover: [{}],
  };
  const defaults: Unit = { note: "", dns: true, wait: 30, size: 1 };
  const real: Unit = object;
  const { unit } = await described(object, (given) => ({
    changes: Object.keys(defaults).filter((name) => (given[name] ?? defaults[name]) !== real[name]),
  }));
  expect(unit).toEqual({ port: 0, name: "a", dns: false, size: 5 });
});

test("of a conflict one side stays, and what needs an unset attribute goes", async () => {
  const { unit } = await described({ "zone_id?": "az1", "zone?": "a", "map?": true, "pool?": "" }, (given) => ({
    faults: [
      ...("zone" in given && "zone_id" in given
        ? ['"zone": conflicts with zone_id', '"zone_id": conflicts with zone']
        : []),
      ...("map" in given ? ['"map": all of `map,pool` must be specified'] : []),
    ],
  }));
  expect(unit).toEqual({ zone: "a" });
});

test("two that are each needless stay if one of them is needed", async () => {
  const { unit } = await described({ a: 1, b: 1 }, (given) => ({ changes: "a" in given || "b" in given ? [] : ["a"] }));
  expect(unit).toEqual({ a: 1, b: 1 });
});

test("an empty value that the provider insists on is written, and told", async () => {
  const faults = [{ message: '"filename": one of `filename,image` must be specified' }];
  const description = await shortest(settingsFor({ image: "" }), async (units) =>
    units.map((omitted) => ({ faults: omitted.size > 0 ? faults : [], changes: [] })),
  );
  expect(description).toEqual({ omitted: new Set(), faults: [], changes: [], evaded: faults });
});

test("what cannot be mended is told, and no value is given up for it", async () => {
  const faults = ['"filename": one of `filename,image` must be specified'];
  expect(await described({ image: "", memory: 256 }, () => ({ faults }))).toEqual({
    unit: { memory: 256 },
    faults: 1,
    changes: [],
  });
  const kept = await described({ memory: 256 }, (given) => ({
    changes: ["force", ...("memory" in given ? [] : ["memory"])],
  }));
  expect(kept).toEqual({ unit: { memory: 256 }, faults: 0, changes: ["force"] });
});
