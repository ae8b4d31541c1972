import { isIdentifier } from "@ubx/parser";

/** Any text as a string literal of ubx. */
export function quote(text: string): string {
  const escaped = JSON.stringify(text).replace(/\\./g, (escape) =>
    escape === "\\b" ? "\\u0008" : escape === "\\f" ? "\\u000c" : escape,
  );
  return escaped.replace(/([$%])\{/g, "$1$1{");
}

export const quoteKey = (key: string): string => (isIdentifier(key) && key !== "for" ? key : quote(key));

/** The first of `name`, `name_2`, `name_3`... that is not taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name}_${number}`;
  return free;
}
