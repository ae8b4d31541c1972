// `walk` computes `timestamp`, `uuid` and `bcrypt`, so that a visitor always has plain values. A plan must not show them,
// because the apply will get others. A second evaluation, in which they stay unknown, tells which props they reach.
import { containsUnknown, expand, type Attributes, type Instance, type Program, type World } from "@ubx/ir";

export class PlanView {
  /** The world for the walk itself. */
  readonly applying: World;
  readonly #steps: ReturnType<typeof expand>;
  /** What the visitor gave for each instance that the second evaluation has still to pass. */
  readonly #behind: (Attributes | undefined)[] = [];
  #props: Attributes | undefined;
  #isNeeded = false;

  constructor(program: Program, world: World) {
    this.#steps = expand(program, world);
    this.applying = {
      ...world,
      impure: (compute) => {
        this.#isNeeded = true;
        return compute();
      },
    };
  }

  /** It must be told of each instance, in order. */
  visited(attributes: Attributes | undefined): void {
    this.#behind.push(attributes);
  }

  /** The props of the instance whose turn it is, as a plan knows them. Until one of the functions is called, this is free. */
  propsOf(instance: Instance): Attributes {
    if (!this.#isNeeded) return instance.props;
    let props = this.#props ?? this.#advance(undefined);
    // An instance's attributes may repeat its props, so they are unknown if any of those is.
    for (const attributes of this.#behind.splice(0))
      props = this.#advance(containsUnknown(props) ? undefined : attributes);
    return (this.#props = props);
  }

  #advance(attributes: Attributes | undefined): Attributes {
    const next = this.#steps.next(attributes);
    return next.done ? {} : next.value.props;
  }
}
