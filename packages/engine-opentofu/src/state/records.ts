// What ubx keeps in OpenTofu's state beside the resources, so that state alone is enough to show, refresh and destroy them.
import { gunzipSync, gzipSync } from "node:zlib";
import { EngineError, type SchemaSlice, type Value } from "@ubx/plugin-sdk";
import * as z from "zod";

export const MANIFEST = "manifest";
export const providerRecordName = (provider: string): string => `provider.${provider}`;

const manifest = z.object({
  version: z.literal(1),
  /** The addresses that were applied with `prevent_destroy`, and with `retain_on_delete`. */
  protected: z.array(z.string()),
  retained: z.array(z.string()),
  schema: z.custom<SchemaSlice>(),
});
export type Manifest = z.infer<typeof manifest>;

export const EMPTY_MANIFEST: Manifest = {
  version: 1,
  protected: [],
  retained: [],
  schema: { packages: [], types: [], objects: {} },
};

const providerRecord = z.object({
  version: z.literal(1),
  package: z.string(),
  /** In ubx spelling, as they were when they were last applied. */
  settings: z.custom<Readonly<Record<string, Value>>>(),
  secret: z.array(z.string()),
});
export type ProviderRecord = z.infer<typeof providerRecord>;

export function parseRecord<Shape>(shape: z.ZodType<Shape>, json: () => string): Shape {
  try {
    return shape.parse(JSON.parse(json()));
  } catch {
    throw new EngineError(
      "the state is damaged, or was not written by this version of ubx",
      "upgrade ubx, or restore a backup",
    );
  }
}

export const packManifest = (value: Manifest): string => gzipSync(JSON.stringify(value)).toString("base64");
export const unpackManifest = (text: string): Manifest =>
  parseRecord(manifest, () => gunzipSync(Buffer.from(text, "base64")).toString());
export const parseProviderRecord = (text: string): ProviderRecord => parseRecord(providerRecord, () => text);
