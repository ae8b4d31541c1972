import { constants, generateKeyPairSync, publicEncrypt } from "node:crypto";
import { inspect } from "node:util";
import { expect, test } from "@jest/globals";
import { compareSync } from "bcryptjs";
import { bcrypt, rsadecrypt, timestamp, uuid } from "../src/index.ts";
import { calls, fails, failureOf } from "./table.ts";

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
const pem = (type: "pkcs1" | "pkcs8", more = {}) => String(privateKey.export({ format: "pem", type, ...more }));
const locked = { cipher: "aes-128-cbc", passphrase: "hush" };
const encrypted = (plain: string | Buffer, padding = constants.RSA_PKCS1_PADDING) =>
  publicEncrypt({ key: publicKey, padding }, Buffer.from(plain)).toString("base64");
/** A block of this many bytes of padding, and then as many letters as fit. */
const padded = (count: number, start = [0, 2]) =>
  encrypted(
    Buffer.from([...start, ...Array(count).fill(1), 0, ...Array(125 - count).fill(97)]),
    constants.RSA_NO_PADDING,
  );
const curve = generateKeyPairSync("ed25519").privateKey.export({ format: "pem", type: "pkcs8" });

calls("rsadecrypt reads both kinds of PEM key, and checks the padding", [
  ["rsadecrypt", [encrypted("é\0!"), pem("pkcs1")], "é\0!"],
  ["rsadecrypt", [encrypted(""), `A comment\r\n${pem("pkcs8").replaceAll("\n", "\r\n")}`], ""],
  ["rsadecrypt", [padded(8), pem("pkcs1")], "a".repeat(117)],
  ["rsadecrypt", [padded(7), pem("pkcs1")], fails("cannot be decrypted with this key")],
  ["rsadecrypt", [padded(8, [0, 1]), pem("pkcs1")], fails("cannot be decrypted with this key")],
  ["rsadecrypt", ["////".repeat(50), pem("pkcs1")], fails("cannot be decrypted with this key")],
  ["rsadecrypt", [encrypted(Buffer.from([0xff])), pem("pkcs1")], fails("not UTF-8")],
  ["rsadecrypt", ["?", pem("pkcs1")], fails("not valid Base64")],
]);

test.each([
  ["is protected by a passphrase", pem("pkcs1", locked)],
  ["is protected by a passphrase", pem("pkcs8", locked)],
  ["is not an RSA key", String(curve)],
  ["is a PEM block that holds no private key", String(publicKey.export({ format: "pem", type: "spki" }))],
  ["is damaged", pem("pkcs1").replace(/\n.*/, "")],
  ["is damaged", pem("pkcs1").replaceAll("RSA", "OPENSSH")],
  ["is not in PEM format", pem("pkcs1").slice(0, 300)],
])("rsadecrypt says that a key %s, and quotes none of it", (problem, key) => {
  const failure = failureOf(() => rsadecrypt(encrypted("a"), key));
  expect(failure.detailed()).toBe(`rsadecrypt: the private key ${problem}`);
  expect(inspect(failure)).not.toContain("BEGIN");
});

test("bcrypt gives a hash of version 2a, with a new salt each time", () => {
  const [first, second] = [bcrypt("é", 4), bcrypt("é", 4)];
  expect(first).toMatch(/^\$2a\$04\$[./A-Za-z0-9]{53}$/);
  expect(second).not.toBe(first);
  expect([compareSync("é", first), compareSync("e", first)]).toEqual([true, false]);
  expect([bcrypt(""), bcrypt("a".repeat(72), 3)].map((hash) => hash.slice(0, 7))).toEqual(["$2a$10$", "$2a$10$"]);
});

calls("bcrypt refuses what OpenTofu refuses", [
  ["bcrypt", ["é".repeat(37)], fails("longer than 72 bytes")],
  ["bcrypt", ["a", 32], fails("at most 31")],
  ["bcrypt", ["a", 4.5], fails("whole number")],
  ["bcrypt", ["a", null], fails("must be a number")],
]);

test("timestamp gives the present second in UTC, and uuid a new value each time", () => {
  expect(timestamp()).toMatch(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/);
  expect(Math.abs(Date.parse(timestamp()) - Date.now())).toBeLessThan(5000);
  expect(uuid()).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
  expect(uuid()).not.toBe(uuid());
});
