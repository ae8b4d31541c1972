/** Text for XML or HTML. XML has no way to write most control characters, so make text printable first. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}
