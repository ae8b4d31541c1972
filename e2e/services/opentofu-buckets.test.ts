// State in Google Cloud Storage, on a stand-in, and in Azure Storage, on Azurite.
import { randomUUID } from "node:crypto";
import { expect, test } from "@jest/globals";
import { brief, filesHolding } from "../support/deploy.ts";
import { INSTALL_TIMEOUT } from "../support/tools.ts";
import { startAzurite } from "./support/azurite.ts";
import { startGoogleStorage } from "./support/google-storage.ts";
import { onOpenTofu, outputsOf } from "./support/opentofu.ts";

interface Store {
  readonly backend: string;
  readonly env: Readonly<Record<string, string>>;
  readonly credential: string;
  state(): Promise<string>;
  /** As a run on another machine leaves it. */
  lock(holder: { readonly ID: string }): Promise<unknown>;
}

async function google(): Promise<Store> {
  const { env, objects } = await startGoogleStorage();
  const folder = "team/opentofu/shop/dev";
  return {
    backend: "gs://state/team",
    env,
    credential: env.GOOGLE_OAUTH_ACCESS_TOKEN ?? "",
    state: async () => objects.get(`${folder}/default.tfstate`)?.text ?? "",
    lock: async (holder) => objects.set(`${folder}/default.tflock`, { text: JSON.stringify(holder), generation: 999 }),
  };
}

async function azure(): Promise<Store> {
  const { env, send } = await startAzurite();
  const blob = "/state/team/opentofu/shop/dev.tfstate";
  const put = async (path: string, headers = {}) =>
    expect((await send(path, { method: "PUT", headers })).ok).toBe(true);
  await put("/state?restype=container");
  return {
    backend: "azblob://state/team?storage_account=acme",
    env,
    credential: env.AZURE_STORAGE_KEY,
    state: async () => (await send(blob)).text(),
    async lock(holder) {
      await put(`${blob}?comp=metadata`, { "x-ms-meta-terraformlockid": btoa(JSON.stringify(holder)) });
      const lease = {
        "x-ms-lease-action": "acquire",
        "x-ms-lease-duration": "-1",
        "x-ms-proposed-lease-id": holder.ID,
      };
      await put(`${blob}?comp=lease`, lease);
    },
  };
}

test.each([
  ["gs://", google],
  ["azblob://", azure],
])(
  "state in %s is encrypted, locked and shared, and reading it writes nothing",
  async (_, start) => {
    const store = await start();
    const files = {
      "ubx.yaml": `engine: opentofu\nproject: shop\nbackend: ${store.backend}\n`,
      "main.iac": 'unit "ubx_file" "a" { path = "a"; content = "marker" }\noutput "text" { value = "marker" }',
    };
    const variables = { ...store.env, UBX_PASSPHRASE: "right" };
    const [first, second] = [await onOpenTofu(files, variables), await onOpenTofu(files, variables)];

    // An empty state under this key would keep the right one out.
    expect((await second.succeed(["state", "list"], { env: { UBX_PASSPHRASE: "wrong" } })).stdout).toBe("");
    expect(await store.state()).toBe("");

    await first.succeed(["apply", "--yes"]);
    expect(await store.state()).toContain("encrypted_data");
    expect(await store.state()).not.toContain("marker");
    expect(filesHolding(first.path(".ubx"), store.credential)).toEqual([]);
    expect(await outputsOf(second)).toEqual({ text: "marker" });
    expect(await second.fail(["output"], { env: { UBX_PASSPHRASE: "wrong" } })).toContain("does not open the state");

    const holder = { ID: randomUUID(), Who: "runner@ci", Created: "2025-01-01T00:00:00Z" };
    await store.lock(holder);
    expect(await first.fail(["plan"])).toContain("is locked by another run");
    expect((await second.succeed(["state", "unlock"])).stdout).toContain("runner@ci");
    expect(brief(await first.changes(["destroy", "--yes"]))).toEqual(["delete unit.ubx_file.a"]);
  },
  INSTALL_TIMEOUT,
);
