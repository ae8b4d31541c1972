/** What a ubx expression gives. A set is a sorted array without duplicates; a map and an object are both records. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [key: string]: Value };
