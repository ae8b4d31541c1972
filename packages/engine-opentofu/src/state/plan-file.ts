// A plan file is an encrypted zip file. It holds what an edit of state needs and `tofu show` leaves out.
import { inflateRawSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { EngineError } from "@ubx/plugin-sdk";
import * as z from "zod";
import { Plan, type Path } from "../generated/planfile.ts";
import { PLAN_ENTRIES } from "../versions.ts";
import { decryptPlan } from "./encryption.ts";
import { wrapLongNumbers } from "./long-numbers.ts";
import { storedResource, type Marks, type StateResource } from "./snapshot.ts";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06");

/** The offsets are those of the zip format's directory entries and local headers. OpenTofu deflates every entry. */
function entryOf(zip: Buffer, name: string): Buffer {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  for (let at = zip.readUInt32LE(end + 16); at < end;) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    if (zip.toString("utf8", at + 46, nameEnd) === name) {
      const header = zip.readUInt32LE(at + 42);
      const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
      return inflateRawSync(zip.subarray(start, start + zip.readUInt32LE(at + 20)));
    }
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  throw new Error(`the plan file has no ${name}`);
}

const state = z.object({ version: z.literal(4), resources: z.array(storedResource) });

/** The path as state writes it. An element of a set has no key, so the whole set counts. */
function storedPath({ steps }: Path): Marks[number] {
  const path: Marks[number] = [];
  for (const { attribute, key } of steps) {
    const value = key ? decode(key.msgpack) : attribute;
    if (typeof value !== "string" && typeof value !== "number") break;
    path.push(key ? { type: "index", value: { value, type: typeof value } } : { type: "get_attr", value });
  }
  return path;
}

export interface PlanFile {
  /**
   * The state as the plan has read it, with its long numbers wrapped. The providers have upgraded the objects, and those that do
   * not change have the dependencies of the configuration.
   */
  readonly resources: readonly StateResource[];
  /** By OpenTofu's address, what will be secret in the object. */
  readonly marks: ReadonlyMap<string, Marks>;
}

export async function readPlanFile(file: Uint8Array): Promise<PlanFile> {
  try {
    const zip = await decryptPlan(file);
    const { resources } = state.parse(JSON.parse(wrapLongNumbers(entryOf(zip, PLAN_ENTRIES.state).toString())));
    const changes = Plan.decode(entryOf(zip, PLAN_ENTRIES.plan)).resourceChanges.filter(
      ({ deposedKey }) => !deposedKey,
    );
    const marks = changes.map(({ address, change }) => [address, change?.secretAfter.map(storedPath) ?? []] as const);
    return { resources, marks: new Map(marks) };
  } catch {
    throw new EngineError(
      "ubx cannot read the plan files of this version of OpenTofu",
      "nothing was changed. Upgrade ubx, or name an earlier tofu in UBX_TOFU for this command",
    );
  }
}
