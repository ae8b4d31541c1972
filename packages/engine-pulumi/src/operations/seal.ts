// A saved plan must notice that a secret input has changed, and must not help anyone to guess it. Under a passphrase, a
// keyed digest does both. A secrets provider does not expose its key, so it encrypts a plain digest in a scratch project.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { PlanRequest } from "@ubx/plugin-sdk/engine";
import { sealSecrets } from "@ubx/plugin-sdk/storage";
import { parse, stringify } from "yaml";
import * as z from "zod";
import { configFileName } from "../project/project-files.ts";
import { commandFailure } from "../run/failures.ts";
import type { PulumiRun } from "../run/session.ts";
import { folderAt, seedFolder } from "../state/backend.ts";

const NAME = "seal";
const KEY = `${NAME}:digest`;
const SEAL = /^v1\.([\w+/=]+)\.([\w+/=:]+)$/;

const sealedConfig = z.object({
  encryptedkey: z.string(),
  config: z.object({ [KEY]: z.object({ secure: z.string() }) }),
});

interface Scratch {
  readonly configFile: string;
  config(args: readonly string[], input?: string): ReturnType<PulumiRun["askIn"]>;
}

function scratchProject(session: PulumiRun): Scratch {
  const cwd = path.join(session.folder, NAME);
  const backend = folderAt(path.join(cwd, "backend"));
  mkdirSync(cwd);
  writeFileSync(path.join(cwd, "Pulumi.yaml"), stringify({ name: NAME, runtime: "nodejs" }));
  seedFolder(backend, NAME, NAME, undefined);
  return {
    configFile: path.join(cwd, configFileName(NAME)),
    config: (args, input) => session.askIn({ cwd, backend, input }, ["config", ...args, `--stack=${NAME}`]),
  };
}

async function sealedByProvider(
  session: PulumiRun,
  secretsprovider: string,
  digest: string,
  savedSeal = "",
): Promise<string> {
  const { configFile, config } = scratchProject(session);
  const [, encryptedkey, secure] = SEAL.exec(savedSeal) ?? [];
  if (secure !== undefined) {
    writeFileSync(configFile, stringify({ secretsprovider, encryptedkey, config: { [KEY]: { secure } } }));
    if ((await config(["get", KEY])).stdout.trim() === digest) return savedSeal;
  }
  writeFileSync(configFile, stringify({ secretsprovider }));
  const answer = await config(["set", "--secret", KEY], digest);
  if (answer.failed) throw commandFailure(session, answer.stderr);
  const sealed = sealedConfig.parse(parse(readFileSync(configFile, "utf8")));
  return `v1.${sealed.encryptedkey}.${sealed.config[KEY].secure}`;
}

/** The session must have its key. */
export async function secretsSeal(session: PulumiRun, request: PlanRequest): Promise<string | undefined> {
  const { sealSalt, savedSeal, secretInputs = {} } = request;
  const provider = session.key?.settings.secretsprovider;
  if (provider === undefined) return sealSecrets(session.key?.passphrase, request);
  const inputs = Object.entries(secretInputs).sort(([a], [b]) => (a < b ? -1 : 1));
  if (sealSalt === undefined || inputs.length === 0) return undefined;
  const digest = createHash("sha256")
    .update(JSON.stringify([sealSalt, inputs]))
    .digest("hex");
  return sealedByProvider(session, provider, digest, savedSeal);
}
