import type { Rule } from "../frame/rule.ts";
import { reportRepeats } from "../values/groups.ts";
import { WORKLOADS, containersOf, podOf } from "./pods.ts";

/** A mount names one of the pod's volumes, and has its own path. */
export const volumeMounts: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/concepts/storage/volumes/",
  types: WORKLOADS,
  check(unit, report) {
    const lists = [
      podOf(unit).get("spec.volume"),
      ...(unit.is("kubernetes_stateful_set_v1") ? [unit.get("spec.volume_claim_template")] : []),
    ];
    const names = lists.flatMap((list) =>
      list.items.map((volume) => volume.get(volume.has("metadata") ? "metadata.name" : "name").text),
    );
    const areKnown = lists.every(({ count }) => count !== undefined) && !names.includes(undefined);
    for (const container of containersOf(unit)) {
      for (const name of container.all("volume_mount.name"))
        if (areKnown && name.text && !names.includes(name.text))
          // The API server does not look at the mounts of a StatefulSet until it makes a pod.
          report(name, `the pod has no volume named ${name.shown}`, {
            meant: names.length === 1 ? names[0] : undefined,
            likely: lists.length > 1,
          });
      reportRepeats(
        report,
        container.all("volume_mount.mount_path"),
        ({ text }) => text,
        (later, first) => `${first} is mounted at ${later.shown} too`,
        { likely: lists.length > 1 },
      );
      for (const path of container.all("volume_mount.sub_path"))
        if (path.text?.startsWith("/")) report(path, `${path.label} must be a relative path`);
    }
  },
};
