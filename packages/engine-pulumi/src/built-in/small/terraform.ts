import { randomUUID } from "node:crypto";
import type { ResourceType } from "../resource-type.ts";
import { resourceOf } from "./definition.ts";

export const terraformData: ResourceType = resourceOf<{ readonly input?: unknown; readonly triggersReplace?: unknown }>(
  {
    name: "terraform_data",
    changes: { input: "updates", triggersReplace: "replaces" },
    computed: { id: [], output: ["input"] },
    create: ({ input }) => ({ id: randomUUID(), output: input }),
    update: ({ input }) => ({ output: input }),
    adopt: (id) => ({ id }),
  },
);
