import type { Scope } from "@ubx/deploy";
import type { OptionValues } from "../command-line/definition.ts";
import type { refreshOptions } from "../command-line/shared-options.ts";
import { UserError } from "../exit.ts";

export function readCount(option: string, text: string | undefined): number | undefined {
  if (text !== undefined && !/^[1-9]\d{0,8}$/.test(text))
    throw new UserError(`--${option} must be a whole number, 1 or more`);
  return text === undefined ? undefined : Number(text);
}

/** In milliseconds. */
export function readLockTimeout(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const [whole, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,6})h)?(?:(\d{1,6})m)?(?:(\d{1,6})s)?$/.exec(text) ?? [];
  if (!whole) throw new UserError("--lock-timeout must be a duration, such as 90s, 5m or 1h30m");
  return ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
}

/** Undefined leaves it to `ubx.yaml`. */
export function readRefresh({
  refresh,
  "no-refresh": never,
}: OptionValues<typeof refreshOptions>): boolean | undefined {
  if (refresh && never) throw new UserError("--refresh and --no-refresh exclude each other");
  return refresh || never ? refresh : undefined;
}

export function readScope({ target, exclude }: Record<"target" | "exclude", readonly string[]>): Scope {
  return { targets: target, exclude };
}
