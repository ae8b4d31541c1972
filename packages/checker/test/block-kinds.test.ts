import { expect, test } from "@jest/globals";
import { parseAddress } from "@ubx/ir";
import { blockKinds, hasTrait, keywordOf, parse } from "@ubx/parser";
import { ownBlocks } from "../src/index.ts";

const kinds = Object.entries(blockKinds).map(([keyword, { node, labels, types }]) => {
  const written =
    keyword === "extend" ? ["unit", "t", "n"] : labels.map((label) => (label === "NAME" ? "n" : (types?.[0] ?? "t")));
  return { keyword, node, written };
});

test.each(kinds)("$keyword is read as a $node, and has fields of its own", ({ keyword, node, written }) => {
  const { file, diagnostics } = parse([keyword, ...written.map((label) => `"${label}"`), "{}"].join(" "), "main.iac");
  expect(diagnostics).toEqual([]);
  expect(file.blocks.map((block) => [block.kind, keywordOf(block)])).toEqual([[node, keyword]]);
  expect(ownBlocks).toHaveProperty(keyword);
});

// The IR cannot import the syntax, so it lists these keywords itself.
test.each(kinds)("$keyword has an address in the IR only if it has instances", ({ keyword, written }) => {
  expect(parseAddress([keyword, ...written].join("."))?.[0].keyword).toBe(
    hasTrait(keyword, "resource") ? keyword : undefined,
  );
});

test("a name that every object inherits is no keyword", () => {
  expect(parse('constructor "a" {}', "main.iac").diagnostics).toMatchObject([{ code: "invalid-block" }]);
});
