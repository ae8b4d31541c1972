/** Hiding anything shorter would garble every message, and show the secret by what is missing. */
const SHORTEST = 3;

export const HIDDEN = "[secret]";

export function textsIn(value: unknown): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Providers quote what they were given in their errors. This takes the known secrets out of such text. */
export class Scrubber {
  readonly #forms = new Set<string>();

  learn(value: unknown): void {
    for (const text of textsIn(value)) {
      if (text.length < SHORTEST) continue;
      const encoded = [
        JSON.stringify(text).slice(1, -1),
        Buffer.from(text).toString("base64"),
        new URLSearchParams({ "": text }).toString().slice(1),
      ];
      for (const form of [text, ...encoded, ...text.split("\n").map((line) => line.trim())])
        if (form.length >= SHORTEST) this.#forms.add(form);
    }
  }

  scrub(text: string): string {
    const present = [...this.#forms].filter((form) => text.includes(form));
    if (present.length === 0) return text;
    const hidden = new Uint8Array(text.length);
    for (const form of present)
      for (let at = text.indexOf(form); at !== -1; at = text.indexOf(form, at + 1))
        hidden.fill(1, at, at + form.length);
    let result = "";
    for (let at = 0; at < text.length; at++) result += !hidden[at] ? text.charAt(at) : hidden[at - 1] ? "" : HIDDEN;
    return result;
  }
}
