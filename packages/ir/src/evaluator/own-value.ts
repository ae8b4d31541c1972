// The keys of these records are a user's text, which may be `constructor` or `__proto__`.

export function ownValue<Item>(record: Readonly<Record<string, Item>> | undefined, key: string): Item | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function setOwn<Item>(record: Readonly<Record<string, Item>>, key: string, value: Item): void {
  Object.defineProperty(record, key, { value, enumerable: true, configurable: true });
}
