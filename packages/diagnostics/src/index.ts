export { catalogue, type Code, type Severity } from "./catalogue.ts";
export {
  diagnostic,
  hasErrors,
  missingAttribute,
  mistakeKey,
  type Details,
  type Diagnostic,
  type DiagnosticData,
  type Fix,
  type Related,
  type Reporter,
} from "./diagnostic.ts";
export { limits } from "./limits.ts";
export { joinSpans, SourceFile, type Position, type Span } from "./source.ts";
export { nearest } from "./suggest.ts";
export { isTerraformFile } from "./terraform-file.ts";
