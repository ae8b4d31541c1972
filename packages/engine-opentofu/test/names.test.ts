import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { decodeName, encodeName, withUbxAddresses } from "../src/names.ts";

test("names in state stay as they are", () => {
  expect(encodeName('component.net["eu-1"].unit.aws_ec2_vpc.é[0]')).toBe(
    "component--net-5b--22-eu-2d-1-22--5d---unit--aws_ec2_vpc---e9--5b-0-5d-",
  );
});

test("any text becomes an identifier that gives it back", () => {
  const awkward = fc.string({ unit: fc.constantFrom("-", ".", "_", "2", "d", "e", "😀", '"') });
  fc.assert(
    fc.property(fc.oneof(awkward, fc.string({ unit: "binary" })), (text) => {
      expect(encodeName(text)).toMatch(/^[\w-]*$/);
      expect(decodeName(encodeName(text))).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("OpenTofu's messages get ubx addresses", () => {
  const address = 'data.aws_ec2_vpc.main["a"]';
  expect(withUbxAddresses(`cannot read data.aws_vpc.${encodeName(address)}.id`)).toBe(`cannot read ${address}.id`);
});
