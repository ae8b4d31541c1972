import type { Span } from "@ubx/diagnostics";
import {
  containsUnknown,
  isMap,
  type Address,
  type Attributes,
  type Instance,
  type PartialValue,
  type Value,
} from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import { schemaOf } from "../changes/slot.ts";
import { suggestion } from "../data/fields.ts";
import { canonical, isAt, isUnexpanded, nearestAddress } from "./addresses.ts";
import { respell } from "./respell.ts";
import { fail, spanAt, valueOf, type Subject } from "./subject.ts";
import { parseTestAddress } from "./test-case.ts";

type Known = Readonly<Record<string, Value>>;

interface Mock {
  readonly address: Address;
  readonly attributes: Attributes;
}

/** Values for what is Pending. */
export interface Mocks {
  attributesOf(instance: Instance): Attributes;
  stackOutput(stack: string, name: string): Value | undefined;
}

const isKnownRecord = (value: PartialValue): value is Known => isMap(value) && !containsUnknown(value);
const keysIn = ({ address }: Mock): number => address.filter(({ key }) => key !== undefined).length;

/** An `npm:` component may have any output. */
function componentOutputs(subject: Subject, instance: Instance, given: Known, span: Span): Known {
  const module = subject.checked.program.modules.find(({ id }) => id === instance.resource.module);
  const names = module?.outputs.map(({ name }) => name);
  for (const name of Object.keys(given)) {
    if (names && !names.includes(name))
      fail(subject, span, `${instance.address} has no output "${name}"`, suggestion(name, names));
  }
  return given;
}

function readMock(subject: Subject, text: string, given: Known, span: Span): Mock | undefined {
  const written = parseTestAddress(text);
  const help = 'write "unit.TYPE.NAME", "data.TYPE.NAME", "component.NAME" or "@STACK"';
  if (!written) return fail(subject, span, `"${text}" is not an address`, help);
  const address = canonical(subject, written, span);
  if (!address || isUnexpanded(subject.evaluation, address)) return undefined;
  const instance = subject.evaluation.instances.find((candidate) => isAt(address, candidate));
  if (!instance) return fail(subject, span, `the stack has no ${text} to mock`, nearestAddress(subject, address));
  const schema = schemaOf(subject.schemas, instance);
  const attributes = schema
    ? respell(subject.schemas, given, [schema.outputs], (message, hint) => fail(subject, span, message, hint))
    : componentOutputs(subject, instance, given, span);
  return { address, attributes };
}

function writtenMocks(subject: Subject, expression: Expression): { text: string; given: Known; span: Span }[] {
  const all = valueOf(subject, expression)?.value;
  if (all === undefined) return [];
  if (!isMap(all)) return fail(subject, expression.span, "mocks must be an object whose keys are addresses") ?? [];
  return Object.entries(all).flatMap(([text, given]) => {
    const span = spanAt(expression, [text]);
    if (isKnownRecord(given)) return [{ text, given, span }];
    return fail(subject, span, "a mock must be an object of known values", `write "${text}" = { id = "..." }`) ?? [];
  });
}

/** Reads a test's `mocks`. One that matches nothing is reported, since the test would not mean what it says. */
export function readMocks(subject: Subject, expression: Expression | undefined): Mocks {
  const mocks: Mock[] = [];
  const stacks = new Map<string, ReadonlyMap<string, Value>>();
  const stacksRead = subject.checked.program.cross_stacks.map(({ name }) => `@${name}`);
  for (const { text, given, span } of expression ? writtenMocks(subject, expression) : []) {
    if (stacksRead.includes(text)) stacks.set(text.slice(1), new Map(Object.entries(given)));
    else if (text.startsWith("@")) fail(subject, span, `the stack reads no ${text}`, suggestion(text, stacksRead));
    else {
      const mock = readMock(subject, text, given, span);
      if (mock) mocks.push(mock);
    }
  }
  // A mock for one instance is laid over the mock for all of them.
  mocks.sort((a, b) => keysIn(a) - keysIn(b));
  return {
    attributesOf: (instance) =>
      Object.fromEntries(
        mocks.flatMap(({ address, attributes }) => (isAt(address, instance) ? Object.entries(attributes) : [])),
      ),
    stackOutput: (stack, name) => stacks.get(stack)?.get(name),
  };
}
