// The form of each Azure resource's id, from the example of an import in its SDK's documentation.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { SchemaType } from "@ubx/ir";
import { rowKey } from "../src/limits/tables.ts";
import { providerLimits } from "../src/provider/tables.ts";

/** Examples have slips, so a form is kept only if some attribute of the provider asks for it. */
export function azureIds(types: readonly SchemaType[], sdk: string): Map<string, string> {
  const limits = types.flatMap((type) => Object.values(providerLimits(type)?.attributes ?? {}));
  const asked = new Map(limits.flatMap(({ azureId }) => (azureId ? [[azureId.toLowerCase(), azureId] as const] : [])));
  return new Map(
    types.flatMap((type) => {
      const file = path.join(sdk, `${type.token?.split(":")[1]}.d.ts`);
      const [, example = ""] =
        (existsSync(file) &&
          /pulumi import \S+ \S+ "?(\/subscriptions\/[^\s"|]+)"?$/m.exec(readFileSync(file, "utf8"))) ||
        [];
      const segments = example.toLowerCase().split("/");
      const form = asked.get(
        segments
          .map((segment, index) =>
            index > 0 && index % 2 === 0 && segments[index - 1] !== "providers" ? "*" : segment,
          )
          .join("/"),
      );
      return form ? [[rowKey(type), form] as const] : [];
    }),
  );
}
