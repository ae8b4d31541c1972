import { EngineError, type Change } from "@ubx/plugin-sdk/engine";

export function protectedError(addresses: Iterable<string>): EngineError {
  return new EngineError(
    `prevent_destroy forbids deleting or replacing ${[...addresses].join(", ")}`,
    "nothing was changed. To let it go, apply it with prevent_destroy = false first; to keep the object, use a removed block",
  );
}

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
