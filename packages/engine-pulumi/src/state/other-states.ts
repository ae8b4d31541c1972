// The state of a stack that this one reads, which may lie in another backend, and have another key.
import { createDecipheriv, pbkdf2 } from "node:crypto";
import { promisify } from "node:util";
import { pulumiProjectName } from "@ubx/codegen-pulumi";
import { EngineError } from "@ubx/plugin-sdk/engine";
import { givenPassphrase, localKey } from "@ubx/plugin-sdk/storage";
import { isRecord, type Properties } from "../properties.ts";
import { commandFailure } from "../run/failures.ts";
import type { Answer, PulumiRun } from "../run/session.ts";
import { SAYS } from "../versions.ts";
import { backendOf, readFolder, type Backend } from "./backend.ts";
import { parseExport, type Deployment } from "./deployment.ts";
import { keySettingsOf } from "./keys.ts";

export interface OtherStack {
  readonly project: string;
  readonly env: string;
  /** Its backend's URL, if that is not this stack's. */
  readonly backend: string | undefined;
}

const backendFor = (session: PulumiRun, { backend }: OtherStack): Backend =>
  backend === undefined ? session.backend : backendOf({ ...session.meta, backendUri: backend });

function ask(session: PulumiRun, other: OtherStack, args: readonly string[], passphrase?: string): Promise<Answer> {
  const [backend, project] = [backendFor(session, other), pulumiProjectName(other.project)];
  const variables = passphrase === undefined ? {} : { PULUMI_CONFIG_PASSPHRASE: passphrase };
  const place = { cwd: session.emptyProject(project), backend, variables };
  return session.askIn(place, ["stack", ...args, `--stack=${session.stackName(backend, project, other.env)}`]);
}

function unreadable(session: PulumiRun, { project }: OtherStack, stderr: string): EngineError {
  const { message, help } = commandFailure(session, stderr);
  return new EngineError(`stack "${project}", which this one reads, cannot be read: ${message}`, help);
}

/** It needs no key. Nothing if that environment was never started. */
export async function readOtherState(session: PulumiRun, other: OtherStack): Promise<Deployment | undefined> {
  const [backend, project] = [backendFor(session, other), pulumiProjectName(other.project)];
  if (!/^\w[\w.-]*$/.test(other.env)) return undefined;
  if (other.backend === undefined) return session.readState(project, other.env);
  const direct = backend.kind === "folder" ? readFolder(backend, project, other.env) : "opaque";
  if (direct !== "opaque") return direct === "absent" ? undefined : direct;
  const answer = await ask(session, other, ["export"]);
  if (!answer.failed) return parseExport(answer.stdout);
  if (SAYS.noSuchStack.test(answer.stderr)) return undefined;
  throw unreadable(session, other, answer.stderr);
}

/** All its outputs, with the secret ones in clear. */
export async function decryptOtherOutputs(
  session: PulumiRun,
  other: OtherStack,
  state: Deployment,
): Promise<Properties> {
  const { encryptionsalt: salt } = keySettingsOf(state);
  const isLocal = salt !== undefined && backendFor(session, other).kind === "folder";
  const passphrase = givenPassphrase(session.variables) ?? (isLocal ? localKey(true, session) : undefined);
  const answer = await ask(session, other, ["output", "--json", "--show-secrets"], passphrase?.text);
  if (answer.failed && SAYS.wrongKey.test(answer.stderr))
    throw new EngineError(
      `this stack reads a secret output of stack "${other.project}", and does not have its passphrase`,
      "give both stacks the same UBX_PASSPHRASE, or give that one a secrets_provider that this one may use",
    );
  if (answer.failed) throw unreadable(session, other, answer.stderr);
  const decrypted: unknown = JSON.parse(answer.stdout);
  return isRecord(decrypted) ? decrypted : {};
}

/** By passphrase and salt. A plan and its apply ask the same, and each answer takes a million rounds. */
const fits = new Map<string, Promise<boolean>>();

/** Pulumi's salt is `v1:SALT:v1:NONCE:CIPHERTEXT`, where the last is a word that the passphrase has encrypted. */
async function opensSalt(passphrase: string, stored: string): Promise<boolean> {
  const [, salt, , nonce, sealed] = stored.split(":").map((part) => Buffer.from(part, "base64"));
  if (!salt || !nonce || !sealed) return false;
  const key = await promisify(pbkdf2)(passphrase, salt, 1_000_000, 32, "sha256");
  try {
    const decipher = createDecipheriv("aes-256-gcm", key, nonce).setAuthTag(sealed.subarray(-16));
    decipher.update(sealed.subarray(0, -16));
    decipher.final();
    return true;
  } catch {
    return false;
  }
}

/** Whether the key that the session has is sure to open this state too. */
export async function sharesKey({ key }: PulumiRun, state: Deployment): Promise<boolean> {
  const { encryptionsalt: salt, secretsprovider } = keySettingsOf(state);
  if (salt === undefined) return secretsprovider === undefined || secretsprovider === key?.settings.secretsprovider;
  if (!key?.passphrase) return false;
  const question = JSON.stringify([key.passphrase.text, salt]);
  const answer = fits.get(question) ?? opensSalt(key.passphrase.text, salt);
  fits.set(question, answer);
  return answer;
}
