// Keeps a provider's answers on disk, so that a change to the inference need not ask everything again.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";

export function readStored<Value>(file: string): Value | undefined {
  return existsSync(file) ? deserialize(readFileSync(file)) : undefined;
}

export function store<Value>(file: string, value: Value): Value {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, serialize(value));
  renameSync(`${file}.new`, file);
  return value;
}
