import { ownBlocks } from "@ubx/checker";
import { diagnostic, type Span } from "@ubx/diagnostics";
import { parseAddress, type Address } from "@ubx/ir";
import type { Expression, NestedBlock, StringLiteral, TestBlock } from "@ubx/parser";
import type { Entry } from "../data/datum.ts";
import { Fields, suggestion, type Text } from "../data/fields.ts";
import type { Reader } from "../reading/reader.ts";

const { assert: assertSpec, before: beforeSpec } = ownBlocks.test.blocks;
const actions = assertSpec.attributes.action.choices;
export type Action = (typeof actions)[number];

/** What to compile. */
export interface Version {
  readonly environment: string | undefined;
  readonly inputs: readonly Entry[] | undefined;
  readonly source: StringLiteral | undefined;
}

export interface ResourceAssertion {
  readonly kind: "resource";
  readonly address: Address;
  readonly span: Span;
  readonly attributes: Expression | undefined;
  readonly action: { readonly value: Action; readonly span: Span } | undefined;
  readonly exists: boolean | undefined;
  readonly message: Expression | undefined;
}

export interface ConditionAssertion {
  readonly kind: "condition";
  readonly condition: Expression;
  readonly message: Expression | undefined;
}

export type Assertion = ResourceAssertion | ConditionAssertion;

export interface TestCase {
  readonly name: string;
  readonly span: Span;
  readonly version: Version;
  readonly before: Version | undefined;
  readonly expectedError: Text | undefined;
  readonly mocks: Expression | undefined;
  readonly assertions: readonly Assertion[];
}

/** A full address, or `TYPE.NAME` for a unit. */
export function parseTestAddress(text: string): Address | undefined {
  return parseAddress(text) ?? parseAddress(`unit.${text}`);
}

function refuse(reader: Reader, span: Span, message: string, help?: string): undefined {
  reader.report(diagnostic("invalid-block", span, message, { help }));
}

function readVersion(reader: Reader, fields: Fields<keyof typeof beforeSpec.attributes>): Version {
  const written = fields.expression("inputs");
  if (written) reader.keepPrivate(written.span);
  const inputs = fields.entries("inputs");
  const fromInputs = inputs?.find(({ key }) => key === "env")?.value;
  const source = fields.text("source") && fields.expression("source");
  return {
    environment: fields.text("env")?.value ?? (fromInputs?.kind === "scalar" ? fromInputs.text : undefined),
    inputs,
    source: source?.kind === "StringLiteral" ? source : undefined,
  };
}

function readAction(reader: Reader, written: Text | undefined): ResourceAssertion["action"] {
  if (!written) return undefined;
  const value = actions.find((action) => action === written.value);
  if (value) return { value, span: written.span };
  const help = suggestion(written.value, actions) ?? `it is one of ${actions.join(", ")}`;
  return refuse(reader, written.span, `"${written.value}" is not an action`, help);
}

function readAssertion(reader: Reader, { name, body }: NestedBlock): Assertion | undefined {
  const aboutResource = ["resource", "attributes", "action", "exists"] as const;
  const errorsBefore = reader.diagnostics.length;
  const fields = new Fields(reader, body, { owner: "an assert", spec: assertSpec });
  const [condition, message] = [fields.expression("condition"), fields.expression("message")];
  if (condition) {
    if (!aboutResource.some((field) => fields.expression(field))) return { kind: "condition", condition, message };
    return refuse(reader, name.span, "an assert is about a resource or a condition, not both", "write two asserts");
  }
  const resource = fields.text("resource");
  const attributes = fields.expression("attributes");
  const action = readAction(reader, fields.text("action"));
  const exists = fields.bool("exists");
  if (body.incomplete || reader.diagnostics.length > errorsBefore) return undefined;
  if (!resource) return refuse(reader, name.span, "an assert needs a resource or a condition");

  const address = parseTestAddress(resource.value);
  const help = 'write "TYPE.NAME", or a full address such as "component.net.unit.TYPE.NAME[0]"';
  if (!address) return refuse(reader, resource.span, `"${resource.value}" is not an address`, help);
  if (attributes && (exists === false || action?.value === "delete"))
    return refuse(reader, attributes.span, "a resource that does not exist has no attributes");
  return { kind: "resource", address, span: resource.span, attributes, action, exists, message };
}

/** It reports what is wrong with the block. A test is run only if nothing is. */
export function readTestCase(reader: Reader, block: TestBlock): TestCase {
  const errorsBefore = reader.diagnostics.length;
  const fields = new Fields(reader, block.body, { owner: "a test", spec: ownBlocks.test });
  const [before, second] = fields.blocks("before");
  if (second) refuse(reader, second.name.span, "a test has at most one before block");
  const expectedError = fields.text("expect_error");
  if (expectedError?.value === "") refuse(reader, expectedError.span, "expect_error needs a code or some text");

  const [firstAssert] = fields.blocks("assert");
  if (expectedError && firstAssert)
    refuse(reader, firstAssert.name.span, "a test that expects an error has no stack to assert on");
  if (!expectedError && !firstAssert && !block.body.incomplete && reader.diagnostics.length === errorsBefore)
    refuse(reader, block.header, "this test asserts nothing", "add an assert block, or expect_error");
  return {
    name: block.name.value,
    span: block.header,
    version: readVersion(reader, fields),
    before: before && readVersion(reader, new Fields(reader, before.body, { owner: "before", spec: beforeSpec })),
    expectedError,
    mocks: fields.expression("mocks"),
    assertions: fields.blocks("assert").flatMap((assert) => readAssertion(reader, assert) ?? []),
  };
}
