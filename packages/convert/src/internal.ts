// For the ubx command alone. These may change in any release.
export { freeName, quote, quoteKey } from "./editing/quote.ts";
