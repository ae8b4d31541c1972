import type { Rule } from "../frame/rule.ts";
import { pick } from "../values/presence.ts";

const OFFSETS = ["years", "months", "days", "hours", "minutes"];

/** By type: the arguments of which it needs one, and whether it takes more than one. */
const CHOICES: ReadonlyMap<string, { readonly names: readonly string[]; readonly takesSeveral?: true }> = new Map([
  ["local_file", { names: ["content", "sensitive_content", "content_base64", "source"] }],
  ["local_sensitive_file", { names: ["content", "content_base64", "source"] }],
  ["archive_file", { names: ["source", "source_content_filename", "source_file", "source_dir"] }],
  ["time_sleep", { names: ["create_duration", "destroy_duration"], takesSeveral: true }],
  ["time_offset", { names: [...OFFSETS, "seconds"].map((part) => `offset_${part}`), takesSeveral: true }],
  ["time_rotating", { names: [...OFFSETS, "rfc3339"].map((part) => `rotation_${part}`), takesSeveral: true }],
]);

const DURATION = [/^\d+(\.\d+)?(ms|s|m|h)$/, 'a number with one of the units ms, s, m and h, such as "30s"'] as const;
const PERMISSION = [/^0?[0-7]{3}$/, 'octal digits up to 0777, such as "0644"'] as const;

/** By attribute. No two of these types mean different things by one name. */
const FORMS = {
  create_duration: DURATION,
  destroy_duration: DURATION,
  file_permission: PERMISSION,
  directory_permission: PERMISSION,
  type: [/^(zip|tar\.gz)$/, '"zip" or "tar.gz"'],
} as const;

/** What the small providers refuse in their arguments, beyond what their schemas tell. */
export const smallProviderArguments: Rule = {
  code: "invalid-combination",
  refusedBy: "provider",
  docs: "docs/small-providers.md",
  types: [...CHOICES.keys(), "data.archive_file"],
  check(unit, report) {
    const { names = [], takesSeveral } = CHOICES.get(unit.type.name) ?? {};
    const choices = pick(unit, ...names);
    const [first, second] = choices.filter((one) => one.text !== undefined || (one.count ?? 0) > 0);
    if (choices.every(({ isUnset }) => isUnset)) report(unit, `${unit.type.name} needs one of ${names.join(", ")}`);
    else if (first && second && !takesSeveral)
      report(second, `${unit.type.name} cannot have both ${first.label} and ${second.label}`);

    for (const [name, [pattern, demand]] of Object.entries(FORMS)) {
      const given = unit.has(name) ? unit.get(name) : undefined;
      if (given?.text !== undefined && !pattern.test(given.text))
        report(given, `${name} cannot be ${given.shown}: it must be ${demand}`, { code: "invalid-value" });
    }
  },
};
