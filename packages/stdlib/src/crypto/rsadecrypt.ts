import { constants, type KeyObject, privateDecrypt } from "node:crypto";
import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { base64Bytes, utf8Text } from "../encoding/bytes.ts";
import { EvaluationError } from "../errors.ts";
import { rsaPrivateKey } from "./private-key.ts";

/** Node 20 refuses to remove the padding of PKCS #1 v1.5, so it is asked for the whole block. */
function decryptedBlock(key: KeyObject, ciphertext: Buffer): Buffer | undefined {
  try {
    return privateDecrypt({ key, padding: constants.RSA_NO_PADDING }, ciphertext);
  } catch {
    return undefined;
  }
}

/** A block is the bytes 0 and 2, at least eight bytes that are not 0, another 0, and the message. */
function withoutPadding(block: Buffer): Buffer | undefined {
  const separator = block.indexOf(0, 2);
  return block[0] === 0 && block[1] === 2 && separator >= 10 ? block.subarray(separator + 1) : undefined;
}

export function rsadecrypt(ciphertext: unknown, privateKey: unknown): string {
  const bytes = base64Bytes(ciphertext, "rsadecrypt");
  const block = decryptedBlock(rsaPrivateKey(asString(privateKey, "rsadecrypt: the private key")), bytes);
  const message = block && withoutPadding(block);
  if (!message) throw new EvaluationError("rsadecrypt: the ciphertext cannot be decrypted with this key");
  return utf8Text(message, "rsadecrypt");
}

export const rsaFunctions = {
  rsadecrypt: define(rsadecrypt, { ciphertext: "string", private_key: "string" }, "string", {
    summary: "Decrypts Base64 with RSA and PKCS #1 v1.5. The key is in PEM or OpenSSH format, without a passphrase.",
  }),
};
