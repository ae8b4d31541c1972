import { expect, test } from "@jest/globals";
import { convert, type Shape } from "../src/index.ts";
import { failureOf, opaque } from "./table.ts";

const rule: Shape = {
  sparse: true,
  object: {
    from_port: { shape: "int", alias: "port", as: "fromPort" },
    tags: { shape: { map: "text" }, optional: true },
    next: { shape: () => rule, optional: true },
  },
};

test("only text converts a scalar, and null fits everywhere", () => {
  expect(convert([1, true, undefined], { list: "text" })).toEqual(["1", "true", null]);
  expect(convert([2, 1, 2], { set: "number" })).toEqual([1, 2]);
  expect(convert(undefined, rule)).toBeNull();
  expect(() => convert(1, "string")).toThrow("the value must be a string, but is a number");
  expect(() => convert([1], { tuple: ["int", "int"] })).toThrow("a list of length 2");
  expect(() => convert("c", { values: ["a", "b"] })).toThrow('one of "a", "b", but is another string');
});

test("a plain object gets its defaults, and keeps a required null", () => {
  const shape: Shape = {
    object: {
      name: { shape: "string" },
      zones: { shape: { set: "string" }, optional: true, default: ["b", "a"] },
      note: { shape: "string", optional: true },
    },
  };
  expect(convert({ name: null, zones: null }, shape)).toEqual({ name: null, zones: ["a", "b"], note: null });
  expect(() => convert({}, shape)).toThrow("the value at name is required");
});

test("a provider's object has its fields renamed and its nulls left out, but not its map keys", () => {
  const given = { port: 1, tags: { from_port: 2, gone: null }, next: { from_port: 3, port: null, next: null } };
  expect(convert(given, rule)).toEqual({ fromPort: 1, tags: { from_port: "2" }, next: { fromPort: 3 } });
  expect(() => convert({ from_port: 1, port: 2 }, rule)).toThrow("from_port is also set as port");
  expect(() => convert({ from_port: null }, rule)).toThrow("is required");
});

test("an undeclared field is reported once, and oneOf prefers the option that loses none", () => {
  const lost: string[] = [];
  const shape: Shape = { list: { oneOf: ["string", { object: {} }, rule] } };
  const result = convert(["a", { port: 1, prot: 6 }], shape, { unknownField: (path) => lost.push(path) });
  expect(result).toEqual(["a", { fromPort: 1 }]);
  expect(lost).toEqual(["[1].prot"]);
  expect(() => convert(true, { oneOf: ["int", "string"] })).toThrow("a whole number or a string, but is a bool");
  expect(() => convert({ port: "1" }, { oneOf: ["int", rule] })).toThrow("at port must be a whole number");
});

test("an opaque part is converted when it arrives, as the field that it stands for", () => {
  const later = (_: unknown, finish: (arrived: unknown) => unknown) => ({ finish });
  const { fromPort, next } = convert({ port: opaque(), next: opaque() }, rule, { later });
  expect(next.finish({ port: 2 })).toEqual({ fromPort: 2 });
  expect(() => fromPort.finish(null)).toThrow("at port is required");
  const leaf = opaque();
  expect(convert([leaf], { list: "any" }, { later })[0] === leaf).toBe(true);
});

test("map keys and values appear only in the detailed message", () => {
  const error = failureOf(() => convert({ web: [{ port: 1.5 }] }, { map: { list: rule } }));
  expect(error.message).toBe("the value at [...][0].port must be a whole number, but is a fraction");
  expect(error.detailed()).toBe('the value at ["web"][0].port must be a whole number, but is 1.5');
});
