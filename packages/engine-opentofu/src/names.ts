// Names in OpenTofu's state. They are permanent: a change here would replace what users have deployed.

/** Any text as an identifier that gives it back: `unit.t.a[0]` is `unit--t--a-5b-0-5d-`. */
export function encodeName(text: string): string {
  return text.replace(/\W/gu, (character) =>
    character === "." ? "--" : `-${character.codePointAt(0)?.toString(16)}-`,
  );
}

export function decodeName(name: string): string {
  return name.replace(/-([\da-f]{0,6})-/g, (_, digits: string) =>
    digits ? String.fromCodePoint(parseInt(digits, 16)) : ".",
  );
}

/** What ubx keeps in state for itself is of this built-in type. */
export const RECORD_TYPE = "terraform_data";
export const recordAddress = (name: string): string => `${RECORD_TYPE}.${encodeName(name)}`;

/** A unit may have the records' type too, and then its name is an address. */
export const isRecord = (tofuAddress: string): boolean =>
  tofuAddress.startsWith(`${RECORD_TYPE}.`) && !/^\w+\.(unit|component)--/.test(tofuAddress);

const BLOCK_NAME = /(?:unit|data|deploy|sync|component)--(?:\w|-[\da-f]{0,6}-)+/.source;

/** The ubx address of the first resource that a text names by OpenTofu's address or name. */
export function ubxAddressIn(text: string): string | undefined {
  const [name] = new RegExp(BLOCK_NAME).exec(text) ?? [];
  return name === undefined ? undefined : decodeName(name);
}

export function withUbxAddresses(message: string): string {
  return message.replace(new RegExp(`(?:data\\.)?(?:\\w+\\.)?(${BLOCK_NAME})`, "g"), (_, name: string) =>
    decodeName(name),
  );
}
