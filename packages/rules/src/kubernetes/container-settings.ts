import type { Rule } from "../frame/rule.ts";
import { reportRepeats } from "../values/groups.ts";
import { excludes, isGiven, needs } from "../values/presence.ts";
import { WORKLOADS, containersOf, podOf } from "./pods.ts";

/** A container has an image and its own name, and each of its variables has one source. */
export const containerSettings: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/reference/kubernetes-api/workload-resources/pod-v1/#Container",
  types: WORKLOADS,
  check(unit, report) {
    const containers = containersOf(unit);
    const named = [containers, podOf(unit).all("spec.volume"), ...containers.map((container) => container.all("port"))];
    for (const names of named.map((objects) => objects.map((object) => object.get("name"))))
      reportRepeats(
        report,
        names,
        ({ text }) => text || undefined,
        (later, first) => `${first} has the name ${later.shown} too`,
      );
    for (const container of containers) {
      needs(report, [unit, "a container"], [container.get("image")]);
      for (const variable of container.all("env"))
        if (isGiven(variable.get("value_from")))
          excludes(report, [variable.get("value_from"), "a variable with value_from"], [variable.get("value")]);
      const [privileged, escalation] = [
        container.get("security_context.privileged"),
        container.get("security_context.allow_privilege_escalation"),
      ];
      if (privileged.bool === true && escalation.bool === false)
        report(escalation, "a privileged container cannot be kept from escalating its privileges", {
          with: [[privileged, "because of this"]],
        });
    }
    for (const toleration of podOf(unit).all("spec.toleration"))
      if (toleration.get("operator").text === "Exists")
        excludes(
          report,
          [toleration.get("operator"), "a toleration with the operator Exists"],
          [toleration.get("value")],
        );
  },
};
