import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { sourceFor } from "../src/import/blocks.ts";
import { stackWith } from "../src/import/stack-with.ts";

const directory = path.join(tmpdir(), "ubx-no-such-stack");
const nothingKnown = { objects: {}, inputs: "", takenInputs: [] };

test("any text from the cloud is read back as the same text, in a value, a key and an id", () => {
  const pieces = [
    "$",
    "%",
    "{",
    "}",
    '"',
    "\\",
    "\n",
    "\r",
    "\t",
    "\0",
    "\u001b",
    "\u009b",
    "\u202e",
    "e\u0301",
    "😀",
    "for",
    "null",
    "~",
    "#",
    " ",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(""));
  const property = fc.property(text, text, text, (id, key, value) => {
    const attributes = { input: { [key]: [value, -1.5, 1e21, true] } };
    const source = sourceFor({ type: "terraform_data", name: "a", id }, { attributes, secrets: [] }, nothingKnown).text;
    const { checked, diagnostics } = stackWith(source, directory, { directory });
    expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(checked?.evaluation.instances).toMatchObject([{ props: attributes, importId: id }]);
    expect(source).not.toMatch(/(?!\n)\p{Cc}|\u202e/u);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("each secret becomes an input with a free name, as does a required one that could not be read", () => {
  const string = { kind: "string" } as const;
  const fields = [
    { name: "key", type: string, required: true, secret: true },
    { name: "users", type: { kind: "list", element: { kind: "named", name: "user" } } },
  ] as const;
  const objects = {
    top: { fields },
    user: { fields: [{ name: "pins", type: { kind: "map", element: string } }] },
  } as const;
  const { text } = sourceFor(
    { type: "t", name: "my-db", id: "1", provider: "provider.aws.us" },
    { attributes: { users: [{ pins: null }] }, secrets: [["users", 0, "pins"]] },
    { objects, inputs: "top", takenInputs: ["my_db_key"] },
  );
  expect(text).toBe(`input "my_db_users_0_pins" {
  type      = map(string)
  sensitive = true
}

input "my_db_key_2" {
  type      = string
  sensitive = true
}

unit "t" "my-db" {
  provider = provider.aws.us
  key      = input.my_db_key_2

  users = [
    {
      pins = input.my_db_users_0_pins
    },
  ]
}

import "t" "my-db" {
  id = "1"
}
`);
});
