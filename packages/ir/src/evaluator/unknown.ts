import type { Type } from "../model.ts";

/** Stands for a value that is Pending, or that hangs on an input which was not given. */
export class Unknown {
  readonly type: Type;
  /** Whether it counts as set, so that comparing it with null is decided. Only policies ask for that. */
  readonly set: boolean;

  constructor(type: Type, set = false) {
    this.type = type;
    this.set = set;
  }
}

/** A value with unknowns where it is not known yet. */
export type PartialValue =
  null | boolean | number | string | Unknown | readonly PartialValue[] | { readonly [key: string]: PartialValue };
