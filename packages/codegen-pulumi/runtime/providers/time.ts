import { resourceClass, type ResourceClass, type ResourceWith } from "./built-in.ts";

interface Triggered {
  /** A change to these replaces the resource. */
  triggers?: Record<string, string>;
}

type Time = Record<"year" | "month" | "day" | "hour" | "minute" | "second" | "unix", number> & { rfc3339: string };

const SHARED = ["triggers", "rfc3339", "year", "month", "day", "hour", "minute", "second", "unix"];

export interface StaticArgs extends Triggered {
  /** The default is the time at which it is created. */
  rfc3339?: string;
}

/** A time that is kept in state. */
export type Static = ResourceWith<Triggered & Time>;
export const Static: ResourceClass<StaticArgs, Static> = resourceClass("ubx:time:Static", { names: SHARED });

export interface OffsetArgs extends Triggered {
  /** The default is the time at which it is created. */
  baseRfc3339?: string;
  offsetYears?: number;
  offsetMonths?: number;
  offsetDays?: number;
  offsetHours?: number;
  offsetMinutes?: number;
  offsetSeconds?: number;
}

/** A time at a distance from another. */
export type Offset = ResourceWith<OffsetArgs & Time & { baseRfc3339: string }>;
export const Offset: ResourceClass<OffsetArgs, Offset> = resourceClass("ubx:time:Offset", {
  names: [
    ...SHARED,
    "baseRfc3339",
    "offsetYears",
    "offsetMonths",
    "offsetDays",
    "offsetHours",
    "offsetMinutes",
    "offsetSeconds",
  ],
});

export interface RotatingArgs extends StaticArgs {
  rotationRfc3339?: string;
  rotationYears?: number;
  rotationMonths?: number;
  rotationDays?: number;
  rotationHours?: number;
  rotationMinutes?: number;
}

/** A time that a refresh removes from state once its rotation is due. */
export type Rotating = ResourceWith<RotatingArgs & Time & { rotationRfc3339: string }>;
export const Rotating: ResourceClass<RotatingArgs, Rotating> = resourceClass("ubx:time:Rotating", {
  names: [
    ...SHARED,
    "rotationRfc3339",
    "rotationYears",
    "rotationMonths",
    "rotationDays",
    "rotationHours",
    "rotationMinutes",
  ],
});

export interface SleepArgs extends Triggered {
  /** Such as "30s". */
  createDuration?: string;
  destroyDuration?: string;
}

/** Takes a while to be created or destroyed. */
export type Sleep = ResourceWith<SleepArgs>;
export const Sleep: ResourceClass<SleepArgs, Sleep> = resourceClass("ubx:time:Sleep", {
  names: ["triggers", "createDuration", "destroyDuration"],
});
