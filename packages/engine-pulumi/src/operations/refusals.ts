import { EngineError, type Change } from "@ubx/plugin-sdk/engine";

export function importMismatchError(changes: readonly Change[]): EngineError {
  const lines = changes.flatMap(({ address, action, attributes }) =>
    action === "import" && attributes
      ? `${address} differs from the object to import in: ${attributes.map(({ path }) => path).join(", ")}`
      : [],
  );
  return new EngineError(
    lines.join("\n") || "a unit differs from the object to import",
    "nothing was changed. Describe the object as it is, apply, and change it afterwards",
  );
}
