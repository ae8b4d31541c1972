import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { covers, formatAddress, logicalName, parseAddress } from "../src/index.ts";

test("an address reads back as it was written, whatever its keys hold", () => {
  const key = fc.option(fc.oneof(fc.nat(), fc.string({ unit: "binary" }), fc.constantFrom('"].unit.a.b["', "\\")), {
    nil: undefined,
  });
  fc.assert(
    fc.property(key, key, (outer, inner) => {
      const address = [
        { keyword: "component", name: "größe", key: outer },
        { keyword: "unit", type: "ubx_file", name: "a-b", key: inner },
      ];
      expect(parseAddress(formatAddress(address))).toEqual(address);
    }),
    { seed: 1 },
  );
});

test.each(["", "unit.a", "unit.a.b.", "unit.a.b.c", "unit.a.b[x]", "unit.a.b[01]", "unit.a.b.unit.c.d", "local.a"])(
  "%j is no address",
  (text) => {
    expect(parseAddress(text)).toBeUndefined();
  },
);

test("names in state are permanent", () => {
  expect(logicalName(parseAddress('component.net["eu"].component.az[0].unit.aws_ec2_subnet.private["a"]'))).toBe(
    "net-eu-az-0-private-a",
  );
});

test("an address covers its instances and what is inside it, and no namesake", () => {
  const inner = parseAddress('component.net["0"].unit.t.a[1]');
  const outers = ["component.net", 'component.net["0"].unit.t.a', "component.net[0]", "component.ne", "unit.t.a"];
  expect(outers.map((outer) => covers(parseAddress(outer), inner))).toEqual([true, true, false, false, false]);
});
