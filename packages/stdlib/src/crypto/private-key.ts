// Reads an RSA private key. A failure never quotes the key, not even in its detailed text.
import { createPrivateKey, type KeyObject } from "node:crypto";
import { EvaluationError } from "../errors.ts";

const badKey = (problem: string): EvaluationError => new EvaluationError(`rsadecrypt: the private key ${problem}`);

const ENCRYPTED = "is protected by a passphrase";
const NOT_RSA = "is not an RSA key";
const OPENSSH_MAGIC = "openssh-key-v1\0";

/** SSH writes each text and each number after its length in four bytes. Gives the first `count` of them. */
function sshFields(bytes: Buffer, count: number): { readonly fields: Buffer[]; readonly rest: Buffer } {
  const fields: Buffer[] = [];
  let rest = bytes;
  while (fields.length < count) {
    const end = 4 + rest.readUInt32BE();
    if (end > rest.length) throw new RangeError("a field is cut short");
    fields.push(rest.subarray(4, end));
    rest = rest.subarray(end);
  }
  return { fields, rest };
}

function base64url(number: bigint): string {
  const digits = number.toString(16);
  return Buffer.from(digits.length % 2 === 0 ? digits : `0${digits}`, "hex").toString("base64url");
}

/** Node cannot read OpenSSH's format, so the key's numbers are handed to it as a JSON Web Key. */
function fromOpenSsh(bytes: Buffer): KeyObject {
  if (bytes.toString("latin1", 0, OPENSSH_MAGIC.length) !== OPENSSH_MAGIC)
    throw new RangeError("it has another format");
  const header = sshFields(bytes.subarray(OPENSSH_MAGIC.length), 3);
  if (String(header.fields[0]) !== "none") throw badKey(ENCRYPTED);
  // The number of keys comes before the public and the private part, and the latter starts with two check numbers.
  const [, privatePart = Buffer.alloc(0)] = sshFields(header.rest.subarray(4), 2).fields;
  const algorithm = sshFields(privatePart.subarray(8), 1);
  if (String(algorithm.fields[0]) !== "ssh-rsa") throw badKey(NOT_RSA);

  const numbers = sshFields(algorithm.rest, 6).fields.map((field) => BigInt(`0x${field.toString("hex")}`));
  const [n = 0n, e = 0n, d = 0n, qi = 0n, p = 0n, q = 0n] = numbers;
  const parts = Object.entries({ n, e, d, p, q, qi, dp: d % (p - 1n), dq: d % (q - 1n) });
  const key = { kty: "RSA", ...Object.fromEntries(parts.map(([name, number]) => [name, base64url(number)])) };
  return createPrivateKey({ key, format: "jwk" });
}

function fromBlock(label: string, body: string): KeyObject {
  if (label === "ENCRYPTED PRIVATE KEY" || body.includes("Proc-Type: 4,ENCRYPTED")) throw badKey(ENCRYPTED);
  const key = Buffer.from(body, "base64");
  if (label === "OPENSSH PRIVATE KEY") return fromOpenSsh(key);
  if (label === "RSA PRIVATE KEY") return createPrivateKey({ key, format: "der", type: "pkcs1" });
  if (label === "PRIVATE KEY") return createPrivateKey({ key, format: "der", type: "pkcs8" });
  throw badKey(label.endsWith("PRIVATE KEY") ? NOT_RSA : "is a PEM block that holds no private key");
}

/** The first PEM block of the text, in the format of PKCS #1, PKCS #8 or OpenSSH. */
export function rsaPrivateKey(text: string): KeyObject {
  const begin = /^-----BEGIN ([A-Z0-9 ]+)-----/m.exec(text);
  const [marker = "", label = ""] = begin ?? [];
  const end = text.indexOf(`\n-----END ${label}-----`, begin?.index);
  if (!begin || end < 0) throw badKey("is not in PEM format");
  try {
    const key = fromBlock(label, text.slice(begin.index + marker.length, end));
    if (key.asymmetricKeyType !== "rsa") throw badKey(NOT_RSA);
    return key;
  } catch (error) {
    throw error instanceof EvaluationError ? error : badKey("is damaged");
  }
}
