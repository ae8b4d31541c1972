// Functions that have many special cases are given seeded random arguments, and must agree with those of the real `tofu`.
import { constants, createHash, createPublicKey, publicEncrypt } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import fc from "fast-check";
import { EvaluationError, functions } from "../../packages/stdlib/src/index.ts";
import { project } from "../support/cli.ts";
import { onOpenTofu, openTofuVariables, outputsOf } from "./support/opentofu.ts";

const oneOf = fc.constantFrom;
const joined = (...parts: fc.Arbitrary<unknown>[]) => fc.tuple(...parts).map((pieces) => pieces.join(""));
const made = (...pieces: string[]) => fc.array(oneOf(...pieces), { maxLength: 6 }).map((some) => some.join(""));

const timestamp = joined(
  oneOf("1969", "2000", "2023", "2024", "0987"),
  oneOf("-01-01", "-02-28", "-02-29", "-12-31", "-06-09", "-04-31"),
  oneOf("T00:00:00", "T12:05:09", "T23:59:59", "T23:59:59.75", "T00:00:00.000000001", "T09:30:00", "T24:00:00"),
  oneOf("Z", "Z", "+00:00", "-00:00", "+05:30", "-08:00", ""),
);
const duration = joined(
  oneOf("", "-", "+"),
  made("1h", "90m", "0.25s", ".5h", "1.s", "250ms", "7ns", "3us", "8760h", "0", "1d"),
);
const format = made(
  ..."YY YYYY M MM MMM MMMM D DD EEE EEEE h hh H HH AA aa m mm s ss Z ZZZ ZZZZ ZZZZZ - : / é '' 'T' 'o''c' '".split(
    " ",
  ),
);
const text = made("a", "é", "€", "😀", " ", "+", "\n");
const encoding = oneOf("UTF-8", "utf-16le", "UTF-16BE", "UTF-16", "ISO-8859-1", "latin1", "US-ASCII", "nothing");
const bytes = fc
  .array(oneOf(0, 0x41, 0xe9, 0xff, 0xfe, 0xd8, 0xc3, 0xa9), { maxLength: 4 })
  .map((some) => Buffer.from(some).toString("base64"));
const address = oneOf("10.0.0.0", "10.1.2.3", "10.255.0.0", "11.0.0.0", "0.0.0.0", "fd00::", "fd00::1", "fe80::", "x");
const prefix = joined(address, oneOf("/0", "/8", "/16", "/32", "/64"));
const names = fc.array(oneOf("a", "b", "c"), { maxLength: 3 });
const UUID = "6ba7b810-9dad-11d1-80b4-00c04fd430c9";

const ARGUMENTS: Record<string, fc.Arbitrary<unknown>[]> = {
  timeadd: [timestamp, duration],
  timecmp: [timestamp, timestamp],
  formatdate: [format, timestamp],
  textencodebase64: [text, encoding],
  textdecodebase64: [bytes, encoding],
  urldecode: [made("a", "+", "%20", "%2b", "%C3%A9", "é", "%", "%zz", "/")],
  base64gunzip: [
    fc.oneof(
      text.map((plain) => gzipSync(plain).toString("base64")),
      bytes,
    ),
  ],
  base64gzip: [fc.oneof(text, fc.string({ maxLength: 300, size: "max" }), fc.lorem({ maxCount: 200, size: "max" }))],
  base64sha512: [text],
  uuidv5: [
    oneOf("dns", "url", "oid", "x500", "DNS", UUID, `{${UUID}}`, `urn:uuid:${UUID}`, UUID.replaceAll("-", "")),
    text,
  ],
  cidrcontains: [prefix, fc.oneof(address, prefix)],
  transpose: [fc.dictionary(oneOf("x", "y", "z"), names)],
  matchkeys: [names, names, names],
};

function ours(name: string, args: unknown[]): unknown {
  try {
    return functions.get(name)?.(args);
  } catch (error) {
    if (error instanceof EvaluationError) return "failed";
    throw error;
  }
}

async function resultsOfTofu(name: string, calls: readonly unknown[][]): Promise<unknown[]> {
  const { UBX_TOFU = "" } = await openTofuVariables();
  const { directory } = project({ "calls.json": JSON.stringify(calls) });
  const input = `base64encode(jsonencode([for call in jsondecode(file("calls.json")) : try(${name}(call...), "failed")]))`;
  const { stdout } = await execa(UBX_TOFU, ["console"], { cwd: directory, input, env: { CHECKPOINT_DISABLE: "1" } });
  return JSON.parse(Buffer.from(JSON.parse(stdout), "base64").toString());
}

test.each(Object.entries(ARGUMENTS))("%s gives OpenTofu's result, and fails where that does", async (name, kinds) => {
  const calls = fc.sample(fc.tuple(...kinds), { seed: 16, numRuns: 400 });
  const theirs = await resultsOfTofu(name, calls);
  expect(theirs.filter((result) => result !== "failed").length).toBeGreaterThan(40);
  const both = calls.map((args, at) => ({ args, ours: ours(name, args), theirs: theirs[at] }));
  expect(both.map(({ args, ours: result }) => ({ args, result }))).toEqual(
    both.map(({ args, theirs: result }) => ({ args, result })),
  );
});

/** Text of exactly `size` characters. `pick` is given a byte that is random, but the same in each run. */
function noise(size: number, pick: (byte: number) => string): string {
  const bytes = createHash("shake256", { outputLength: size }).update(String(size)).digest();
  return Array.from(bytes, pick).join("").slice(0, size);
}

const WORDS = fc.sample(fc.lorem({ maxCount: 3 }), { seed: 1, numRuns: 256 });
const ascii = (byte: number): string => String.fromCharCode(byte % 128);

/** Between them they reach each limit of the search for matches, and of the lengths of the codes. */
const TEXTS: Record<string, (size: number) => string> = {
  "one letter": (size) => "a".repeat(size),
  "two letters": (size) => noise(size, (byte) => "ab".charAt(byte % 2)),
  "hexadecimal digits": (size) => noise(size, (byte) => (byte % 16).toString(16)),
  "random ASCII": (size) => noise(size, ascii),
  "random letters of two bytes": (size) => noise(size >> 1, (byte) => String.fromCharCode(0x100 + (byte % 128))),
  words: (size) => noise(size, (byte) => `${WORDS[byte]} `),
  "runs of each length": (size) => noise(size, (byte) => ascii(byte).repeat(byte % 8 === 0 ? byte + 20 : 1)),
  "a period near the window's size": (size) => noise(32_600, ascii).repeat(7).slice(0, size),
  "a period of the window's size": (size) => noise(32_768, ascii).repeat(7).slice(0, size),
};
const SIZES = [3, 4, 5, 259, 263, 5000, 16_383, 16_384, 16_385, 32_769, 65_275, 65_536, 65_537, 98_305, 200_000];

test.each(Object.entries(TEXTS))("base64gzip gives OpenTofu's bytes for %s", async (_, make) => {
  const calls = SIZES.map((size) => [make(size)]);
  const theirs = await resultsOfTofu("base64gzip", calls);
  expect(theirs).not.toContain("failed");
  expect(SIZES.filter((_size, at) => ours("base64gzip", calls[at] ?? []) !== theirs[at])).toEqual([]);
});

/** OpenTofu's provider makes the keys, because Node cannot write OpenSSH's format. */
const KEYS = `
  unit "tls_private_key" "rsa" { algorithm = "RSA" }
  unit "tls_private_key" "other" { algorithm = "RSA" }
  unit "tls_private_key" "curve" { algorithm = "ED25519" }
  output "keys" {
    value = flatten([
      for key in [~unit.tls_private_key.rsa, ~unit.tls_private_key.other, ~unit.tls_private_key.curve] :
      [key.private_key_pem, key.private_key_pem_pkcs8, key.private_key_openssh, key.public_key_pem]
    ])
  }`;

test("rsadecrypt reads the keys that OpenTofu reads, and quotes none when it fails on that engine", async () => {
  const stack = await onOpenTofu({ "main.iac": KEYS });
  await stack.succeed(["apply", "--yes"]);
  const keys = (await outputsOf(stack)).keys as string[];
  const key = { key: createPublicKey(keys[0] ?? ""), padding: constants.RSA_PKCS1_PADDING };
  const [ciphertext = "", ...others] = ["pässword", "", "x".repeat(245)].map((plain) =>
    publicEncrypt(key, Buffer.from(plain)).toString("base64"),
  );
  const calls = [ciphertext, ...others, "", "AAAA", "?"].flatMap((given) => keys.map((one) => [given, one]));
  const theirs = await resultsOfTofu("rsadecrypt", calls);
  expect(theirs.filter((result) => result !== "failed")).toHaveLength(9);
  expect(calls.map((args) => ours("rsadecrypt", args))).toEqual(theirs);

  const decrypting = (name: string): string =>
    `${KEYS}\noutput "plain" { value = rsadecrypt("${ciphertext}", ~unit.tls_private_key.${name}.private_key_pem) }`;
  stack.write({ "main.iac": decrypting("rsa") });
  expect((await stack.succeed(["apply", "--yes"])).stdout).not.toContain("pässword");
  expect((await outputsOf(stack)).plain).toBe("pässword");
  stack.write({ "main.iac": decrypting("curve") });
  expect(await stack.fail(["plan"])).toMatch(
    /output\.plain: rsadecrypt: the ciphertext cannot be decrypted with this key$/m,
  );
});
