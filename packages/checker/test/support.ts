import path from "node:path/posix";
import { expect } from "@jest/globals";
import { SourceFile } from "@ubx/diagnostics";
import { findPending, findSecret } from "@ubx/ir";
import { parse, parseExpression, parseTemplate } from "@ubx/parser";
import { openRegistry } from "@ubx/schema";
import { EvaluationError } from "@ubx/stdlib";
import { check, describeType } from "../src/index.ts";

const schemas = openRegistry();

/** Checks a stack held in memory: one file's text, or texts by path. */
export function checked(
  source,
  { inputs = {}, env = "dev", tags = undefined, requireInputs = false, stacks = {}, answers = undefined } = {},
) {
  const files = typeof source === "string" ? { "main.iac": source } : source;
  const syntax = [];
  const blocksIn = (directory) => {
    const parsed = Object.keys(files)
      .filter((name) => name.endsWith(".iac") && path.dirname(name) === directory)
      .map((name) => parse(files[name], name));
    syntax.push(...parsed.flatMap(({ diagnostics }) => diagnostics));
    return {
      blocks: parsed.flatMap(({ file }) => file.blocks),
      incomplete: parsed.some(({ file }) => file.incomplete),
    };
  };
  const read = (directory, name) => {
    const text = files[path.join(directory, name)];
    if (text === undefined) throw new EvaluationError(`there is no file ${name}`);
    return text;
  };
  const host = {
    schemas,
    source: (name) => (name in files ? new SourceFile(name, files[name]) : undefined),
    component: ({ source: relative, from }) => ({
      directory: path.join(from, relative),
      ...blocksIn(path.join(from, relative)),
    }),
    file: ({ function: name, directory, arguments: [file] }) =>
      name === "file" ? read(directory, file) : path.join(directory, file),
    template: (directory, name) =>
      parseTemplate(read(directory, name), { path: path.join(directory, name) }).expression,
    siblings: Object.keys(stacks),
    sibling: (label) => ({ project: label, outputs: new Map(Object.entries(stacks[label])) }),
    remote: ({ source: place, environment }) => ({ project: `${path.basename(place)}-${environment}` }),
  };
  const request = {
    ...blocksIn("."),
    project: "test",
    environment: env,
    engine: "pulumi",
    backend: "file://.ubx/state",
    defaultTags: tags && parseExpression(tags).expression,
    inputs: Object.entries(inputs).map(([name, value]) => ({ name, origin: "--input", read: () => value })),
    requireInputs,
    answers,
  };
  const result = check(request, host);
  const diagnostics = [...syntax, ...result.diagnostics].map((found) => ({
    ...found,
    /** The source text that it points at. */
    at: found.span && files[found.span.file]?.slice(found.span.start, found.span.end),
  }));
  return { ...result, diagnostics };
}

export function expectValid(source, options = {}) {
  const result = checked(source, options);
  expect(result.diagnostics.map(({ code, message }) => `${code}: ${message}`)).toEqual([]);
  return result;
}

/** Exactly these diagnostics, in any order, each as its code and the text that it points at. */
export function expectFound(source, expected, options = {}) {
  const { diagnostics } = checked(source, options);
  expect(diagnostics.map(({ code, at }) => `${code} ${at}`).sort()).toEqual([...expected].sort());
  return diagnostics;
}

/** The props of each instance, by address. */
export function instancesOf(source, options = {}) {
  return Object.fromEntries(
    expectValid(source, options).evaluation.instances.map(({ address, props }) => [address, props]),
  );
}

export function valueOf(expression, declarations = "", options = {}) {
  return expectValid(`${declarations}\noutput "it" { value = ${expression} }`, options).evaluation.outputs.get("it");
}

/** `string`, `pending string`, `partly pending list(string)`, `secret string`. */
export function typeOf(expression, declarations = "") {
  const { type } = expectValid(`${declarations}\nlocal "it" { value = ${expression} }`).program.locals.at(-1).value;
  const state = findSecret(type) ? "secret " : findPending(type) ? "pending " : "";
  return `${state && type.kind !== "pending" ? "partly " : ""}${state}${describeType(type)}`;
}
