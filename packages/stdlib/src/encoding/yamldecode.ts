import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, Parser, type Scalar, type YAMLMap } from "yaml";
import { asString } from "../arguments.ts";
import { define } from "../definition.ts";
import { badValue, EvaluationError, LimitError, wrongKind } from "../errors.ts";
import { checkDepth, checkElements, sizeOf } from "../limits.ts";
import { asText } from "../text.ts";
import { type Dynamic, isList, isRecord } from "../value.ts";
import { plainScalar, taggedScalar } from "./yamlscalars.ts";

const subject = "yamldecode: the result";
const ownTag = /^tag:yaml\.org,2002:(str|int|float|bool|null|binary|timestamp|map|seq)$/;

// The parser keeps hundreds of bytes for each token, and tens for each quoted character, so it has limits of its own.
const mostTokens = 500_000;
const longestText = 8_388_608;

interface Reading {
  readonly source: string;
  /** The values that aliases may name. An alias shares its value, so a tree of them costs nothing to build. */
  readonly anchors: Map<string, unknown>;
  /** How many entries `<<` has copied. */
  copied: number;
}

export function yamldecode(value: unknown): Dynamic {
  const source = asString(value, "yamldecode: the argument").replace(/\r\n?/g, "\n");
  const composer = new Composer({ schema: "failsafe", resolveKnownTags: false, uniqueKeys: false });
  const [document, second] = composer.compose(tokensOf(source));
  const [error] = (document ?? composer.streamInfo()).errors;
  if (error) {
    // The parser's own message may quote the text.
    const message = "yamldecode: the text is not valid YAML";
    const line = source.slice(0, error.pos[0]).split("\n").length;
    throw new EvaluationError(message, `${message}: on line ${line}: ${error.message.slice(0, 200)}`);
  }
  if (!document) throw new EvaluationError("yamldecode: the text holds no YAML document");
  if (second) throw new EvaluationError("yamldecode: the text holds more than one YAML document");
  const result = read(document.contents, { source, anchors: new Map(), copied: 0 });
  sizeOf(result, subject);
  return result;
}

function* tokensOf(source: string): Generator<CST.Token> {
  if (source.length > longestText) throw new LimitError("yamldecode: the text is longer than 8 MiB");
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(source)) {
    if (++count > mostTokens) throw new LimitError("yamldecode: the text has more than 500,000 tokens");
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    // The document and a scalar are on the stack too.
    checkDepth(parser.stack.length - 2, subject);
  }
  yield* parser.end();
}

function read(node: unknown, reading: Reading): unknown {
  const { anchors } = reading;
  if (isAlias(node)) {
    if (anchors.has(node.source)) return anchors.get(node.source);
    throw badValue("yamldecode: an alias names no anchor that is complete before it", node.source);
  }
  if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null;
  const type = ownTag.exec(node.tag ?? "")?.[1];
  if (node.tag && !type) throw badValue("yamldecode: a tag is not supported", node.tag);
  if (node.anchor) anchors.delete(node.anchor);

  let value: unknown;
  if (isMap(node)) value = readMap(node, reading);
  else if (isSeq(node)) value = node.items.map((item) => read(item, reading));
  else if (type) value = taggedScalar(textOf(node, reading), type, node.type?.startsWith("QUOTE") === true);
  else value = node.type === "PLAIN" ? plainScalar(textOf(node, reading)) : textOf(node, reading);

  if (node.anchor) anchors.set(node.anchor, value);
  return value;
}

/** The parser ends a block with a line break even where the input ends without one. Terraform adds none. */
function textOf({ source: text = "", type, range }: Scalar, { source }: Reading): string {
  const endsInput = type?.startsWith("BLOCK") && range?.[1] === source.length;
  return endsInput && source.slice(source.lastIndexOf("\n")).trim() !== "" ? text.replace(/\n$/, "") : text;
}

/** As in Terraform, what comes later wins, whether it is a repeated key or a `<<`. */
function readMap(node: YAMLMap, reading: Reading): unknown {
  const map = new Map<string, unknown>();
  for (const pair of node.items) {
    const key = asText(read(pair.key, reading), "yamldecode: each key");
    const value = read(pair.value, reading);
    if (key !== "<<" || !isScalar(pair.key) || pair.key.type !== "PLAIN") {
      map.set(key, value);
      continue;
    }
    for (const merged of isList(value) ? [...value].reverse() : [value]) {
      if (!isRecord(merged)) throw wrongKind("yamldecode: what << merges", "a map", merged);
      const pairs = Object.entries(merged);
      checkElements((reading.copied += pairs.length), subject);
      for (const [name, item] of pairs) map.set(name, item);
    }
  }
  return Object.fromEntries(map);
}

export const yamlDecodingFunctions = {
  yamldecode: define(yamldecode, { text: "string" }, "any", { summary: "The value of one YAML document." }),
};
