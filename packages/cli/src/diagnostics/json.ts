import { isValid, type Located } from "./located.ts";

export function diagnosticJson({ severity, code, message, help, place, related, environments }: Located): object {
  return {
    severity,
    code,
    message,
    help,
    ...place,
    related: related.map(({ place: { file, line, column }, message }) => ({ file, line, column, message })),
    environments,
  };
}

export function formatJson(diagnostics: readonly Located[]): string {
  return `${JSON.stringify({ valid: isValid(diagnostics), diagnostics: diagnostics.map(diagnosticJson) }, null, 2)}\n`;
}
