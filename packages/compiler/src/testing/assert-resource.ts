import { findSecret, formatAddress, isMap, Unknown, type Attributes, type Instance } from "@ubx/ir";
import type { Expression } from "@ubx/parser";
import type { Changes, Comparison } from "../changes/changes.ts";
import { schemaOf } from "../changes/slot.ts";
import type { Typed } from "../values/evaluate-expression.ts";
import { ANY, fieldOf, SECRET } from "../values/parts.ts";
import { showValue } from "../values/show-value.ts";
import { canonical, isAt, isUnexpanded, nearestAddress } from "./addresses.ts";
import { assertAction } from "./assert-action.ts";
import { differences, formatPath } from "./differences.ts";
import type { Mocks } from "./mocks.ts";
import { respell } from "./respell.ts";
import { fail, spanAt, UNDECIDED_HELP, valueOf, type Subject } from "./subject.ts";
import type { ResourceAssertion } from "./test-case.ts";

export interface Scene extends Subject {
  readonly mocks: Mocks;
  /** Computed when first asked for. */
  changes(comparison: Comparison): Changes;
}

/** An attribute that only the provider sets comes from the mocks, or is unknown. */
function attributeOf({ schemas, mocks }: Scene, instance: Instance, name: string): Typed {
  const schema = schemaOf(schemas, instance);
  const keys = schema ? [schema.inputs, schema.outputs] : [];
  const [input, output] = keys.map((key) => schemas.object(key).fields.find((field) => field.name === name));
  const written = instance.resource.props.find(({ key }) => key === name)?.value.type ?? ANY;
  const type = input?.secret || output?.secret ? SECRET : written;
  if (input || !schema) return { value: fieldOf(instance.props, name), type };
  return { value: fieldOf(mocks.attributesOf(instance), name) ?? new Unknown(ANY), type };
}

/** One expected attribute in ubx spelling, or none if it does not fit the schema. */
function expectedOf(
  scene: Scene,
  instance: Instance,
  attributes: Expression,
  given: Attributes,
  key: string,
): Attributes {
  const schema = schemaOf(scene.schemas, instance);
  const one = { [key]: fieldOf(given, key) };
  if (!schema) return one;
  let sound = true;
  const respelt = respell(scene.schemas, one, [schema.inputs, schema.outputs], (message, help) => {
    sound = false;
    fail(scene, spanAt(attributes, [key]), message, help);
  });
  return sound ? respelt : {};
}

function checkAttributes(scene: Scene, instance: Instance, attributes: Expression): void {
  const given = valueOf(scene, attributes);
  if (!given) return;
  const { value } = given;
  if (!isMap(value)) return fail(scene, attributes.span, "attributes must be an object");
  const found = Object.keys(value).flatMap((key) =>
    Object.entries(expectedOf(scene, instance, attributes, value, key)).flatMap(([name, expected]) => {
      const actual = attributeOf(scene, instance, name);
      return differences(expected, actual.value, findSecret(given.type) ? SECRET : actual.type, { subset: true }, [
        key,
      ]);
    }),
  );
  for (const { path, expected, actual, type, undecided } of found) {
    const span = spanAt(attributes, path);
    const where = `${formatPath(path)} of ${instance.address}`;
    if (undecided) {
      const subject = expected instanceof Unknown ? `the value expected for ${where}` : where;
      fail(scene, span, `${subject} is Pending and not mocked`, UNDECIDED_HELP);
    } else {
      // Where a part is secret, what was expected is hidden too, since the two may be nearly equal.
      const wanted = showValue(expected, findSecret(type) ? SECRET : type);
      fail(scene, span, `${where} is ${actual === null ? "not set" : showValue(actual, type)}, expected ${wanted}`);
    }
  }
}

/** An address without a key speaks of every instance, and there must be at least one. */
export function assertResource(scene: Scene, assertion: ResourceAssertion): void {
  const { span, attributes, action, exists } = assertion;
  const address = canonical(scene, assertion.address, span);
  if (!address) return;
  const name = formatAddress(assertion.address);
  if (isUnexpanded(scene.evaluation, address))
    return fail(
      scene,
      span,
      `the instances of ${name} depend on ${scene.checked.program.answers ? "a value that is not known" : "an input that has no value"}`,
      scene.checked.program.answers ? UNDECIDED_HELP : "give it one in the test's inputs",
    );

  const instances = scene.evaluation.instances.filter((instance) => isAt(address, instance));
  const mustExist = exists ?? (attributes !== undefined || action === undefined);
  if (mustExist && instances.length === 0)
    return fail(scene, span, `${name} does not exist`, nearestAddress(scene, address));
  if (exists === false && instances.length > 0) return fail(scene, span, `${name} exists, and should not`);
  if (attributes) for (const instance of instances) checkAttributes(scene, instance, attributes);
  if (action) assertAction(scene, address, action);
}
