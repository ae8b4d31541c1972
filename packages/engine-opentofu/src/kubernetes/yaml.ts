// YAML, as Kubernetes and Helm read it.
import { LineCounter, parseAllDocuments, type ScalarTag } from "yaml";

const scalar = (name: string, test: RegExp, resolve: (text: string) => unknown): ScalarTag => ({
  tag: `tag:yaml.org,2002:${name}`,
  default: true,
  test,
  resolve,
});

/** What Kubernetes reads as YAML 1.1 does. It has none of that version's dates and numbers in base 60. */
const OLDER_SCALARS = [
  scalar("int", /^[-+]?0[0-7]+$/, (text) => parseInt(text, 8)),
  scalar("int", /^[-+]?[1-9]\d*(_\d+)+$/, (text) => Number(text.replaceAll("_", ""))),
  scalar("bool", /^(y|Y|yes|Yes|YES|on|On|ON)$/, () => true),
  scalar("bool", /^(n|N|no|No|NO|off|Off|OFF)$/, () => false),
];

interface Document {
  readonly value: unknown;
  /** As in `app.yaml:12`. */
  readonly place: string;
}

/** No message quotes the text, which may hold a secret. */
export function documentsIn(text: string, name: string): Document[] {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, {
    lineCounter,
    merge: true,
    schema: "core",
    logLevel: "silent",
    customTags: (tags) => [...OLDER_SCALARS, ...tags],
  });
  const placeOf = (offset: number): string => `${name}:${lineCounter.linePos(offset).line}`;
  return documents.map((document) => {
    const [error] = document.errors;
    if (error)
      throw new Error(`${placeOf(error.pos[0])} is not valid YAML (${error.code.toLowerCase().replaceAll("_", " ")})`);
    const place = placeOf(document.contents?.range[0] ?? 0);
    const json = JSON.stringify(document.toJS());
    if (json !== json.normalize("NFC"))
      throw new Error(`${place} has text that is not in Unicode's normal form C, so OpenTofu would change it`);
    return { value: JSON.parse(json), place };
  });
}
