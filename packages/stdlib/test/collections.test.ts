import { expect, test } from "@jest/globals";
import * as stdlib from "../src/index.ts";
import { calls, fails, opaque } from "./table.ts";

const awkward: unknown = JSON.parse('{ "__proto__": 1, "9": 2, "10": 3, "constructor": 4 }');

calls("keys that JavaScript treats specially are ordinary", [
  ["keys", [awkward], ["10", "9", "__proto__", "constructor"]],
  ["values", [awkward], [3, 2, 1, 4]],
  ["lookup", [{}, "valueOf", 0], 0],
  ["lookup", [awkward, 9], 2],
  ["lookup", [{}, "a"], fails("no such key")],
  ["merge", [null, awkward], awkward],
  ["overlay", [null, awkward], awkward],
  ["withtags", [awkward, null], awkward],
  [
    "zipmap",
    [
      ["__proto__", 9, 10, "constructor"],
      [1, 2, 3, 4],
    ],
    awkward,
  ],
]);

calls("lists are rearranged, with undefined read as null", [
  ["concat", [[undefined], [[1]]], [null, [1]]],
  ["concat", [[1], null], fails("is null")],
  ["flatten", [[[[1]], undefined, { a: [2] }]], [1, null, { a: [2] }]],
  ["element", [["x", "y"], -3], "y"],
  ["slice", [[1, 2], 1, 3], fails("past the end")],
  ["slice", [[1, 2], 2, 1], fails("after the end")],
  ["reverse", [[1, undefined]], [null, 1]],
  ["chunklist", [[1, 2, 3], 2], [[1, 2], [3]]],
  ["chunklist", [[], 0], []],
  ["compact", [["a", null, ""]], ["a"]],
  ["sort", [["🙂", "\uffee", "z"]], ["z", "\uffee", "🙂"]],
  ["sort", [[2, 1]], fails("must be a string")],
]);

calls("values are found and chosen", [
  ["contains", [["1"], 1], false],
  ["contains", [[null], null], fails("must not be null")],
  ["index", [[[1], [2]], [2]], 1],
  ["coalesce", [undefined, "", false], false],
  ["coalescelist", [null, [], [0]], [0]],
  ["coalescelist", [[]], fails("empty list")],
  ["one", [[undefined]], null],
  ["alltrue", [[]], true],
  ["anytrue", [[true, "true"]], fails("must be a bool")],
]);

calls("sets are sorted as Terraform sorts them", [
  ["toset", [["b", null, "a", null]], ["a", "b", null]],
  ["toset", [[[2], [1], [], [10], [1, 2], [1]]], [[10], [1, 2], [1], [2], []]],
  ["toset", [[{ n: 2 }, { n: 10 }, { n: 2 }]], [{ n: 10 }, { n: 2 }]],
  ["toset", [[1, "a"]], fails("one type")],
  ["distinct", [["1", 1, "~", null, ["a;b"], ["a", "b"], 1]], ["1", 1, "~", null, ["a;b"], ["a", "b"]]],
  ["setunion", [[20], [3, 20]], [3, 20]],
  ["setunion", [[1], ["a"]], fails("one type")],
  ["setintersection", [[[1], [2]], [[2]]], [[2]]],
  ["setsubtract", [[true, false], [true]], [false]],
  [
    "setproduct",
    [["a"], [2, 1]],
    [
      ["a", 2],
      ["a", 1],
    ],
  ],
  ["setproduct", [["a"], []], []],
]);

calls("overlay and withtags remove a key with null", [
  [
    "overlay",
    [
      { a: null, b: 1, c: { d: 1 } },
      { b: null, c: { e: 2 } },
    ],
    { a: null, c: { e: 2 } },
  ],
  [
    "withtags",
    [
      { a: null, b: "1", c: "1" },
      { b: null, c: "2" },
    ],
    { c: "2" },
  ],
  ["withtags", [null, null], {}],
  ["splat", [null], []],
  ["splat", [{ a: 1 }], [{ a: 1 }]],
  ["single", [[]], null],
  ["single", [[{}, {}]], fails("only one block")],
]);

calls("conversions let null through and refuse what does not fit", [
  ["tostring", [1.5e-7], "0.00000015"],
  ["tostring", [undefined], null],
  ["tobool", [0], false],
  ["tobool", ["1"], true],
  ["tobool", [2], fails("must be")],
  ["tolist", [{}], fails("must be a list")],
  ["tomap", [{ a: 1, b: "x", c: null }], { a: "1", b: "x", c: null }],
  ["tomap", [{ a: 1, b: [] }], fails("one type")],
]);

test("an opaque leaf is moved about unopened", () => {
  const leaf = opaque();
  const moved: unknown[] = [
    stdlib.merge({ a: 1 }, { a: leaf }).a,
    stdlib.concat([], [leaf])[0],
    stdlib.flatten([[leaf]])[0],
    stdlib.values({ a: leaf })[0],
    stdlib.lookup({}, "a", leaf),
    stdlib.element([leaf], 3),
    stdlib.slice([leaf], 0, 1)[0],
    stdlib.zipmap(["a"], [leaf]).a,
    stdlib.get([leaf], 0),
    stdlib.entries({ a: leaf })[0]?.[1],
    stdlib.overlay({}, { a: leaf }).a,
    stdlib.convert([leaf, "a"], { set: "string" })[1],
  ];
  expect(moved.map((value) => value === leaf)).not.toContain(false);
  expect(() => stdlib.jsonencode([leaf])).toThrow(stdlib.EvaluationError);
  expect(() => stdlib.keys(leaf)).toThrow(stdlib.EvaluationError);
});

calls("deepmerge merges maps at every depth, replaces lists, and removes a key that is given null", [
  [
    "deepmerge",
    [{ a: { b: 1, c: [1] }, d: 1 }, null, { a: { c: [2], e: { f: null } }, d: null }],
    { a: { b: 1, c: [2], e: {} } },
  ],
  ["deepmerge", [{ a: 1, kept: null }, { a: { b: 2 } }], { a: { b: 2 }, kept: null }],
  ["deepmerge", [], {}],
  ["deepmerge", [{}, [1]], fails("each argument must be a map")],
]);

calls("unify gives elements one type, as Terraform does", [
  ["unify", [[80, "a", true, null]], ["80", "a", "true", null]],
  ["unify", [{ a: 1, b: 2 }], { a: 1, b: 2 }],
  ["unify", [{ a: ["x", 1], b: [2, 3] }], { a: ["x", 1], b: ["2", 3] }],
  ["unify", [{ a: ["x", 1], b: [] }], { a: ["x", "1"], b: [] }],
  [
    "unify",
    [
      [
        { n: 1, s: "x" },
        { n: 2, s: 3 },
      ],
    ],
    [
      { n: 1, s: "x" },
      { n: 2, s: "3" },
    ],
  ],
  ["unify", [[{ n: 1 }, null, { s: "x" }]], [{ n: "1" }, null, { s: "x" }]],
  ["unify", [awkward], awkward],
  ["unify", [null], null],
  ["unify", [[1, true]], fails("no one type")],
  ["unify", [["a", ["a"]]], fails("no one type")],
  ["unify", ["a"], fails("a list or a map")],
  ["unifyresolved", [[1, 2], { parts: { 0: "text" } }], [1, "2"]],
  ["unifyresolved", [[1, "a", 2], { parts: { 0: "other" } }], [1, "a", "2"]],
  ["tostrings", [[1, true, null, "a"]], ["1", "true", null, "a"]],
  ["tostrings", [null], null],
  ["tostrings", [[[1]]], fails("each element")],
]);
