import type { Rule } from "../frame/rule.ts";
import { checkPaths } from "../limits/check-values.ts";
import { listed } from "../limits/prose.ts";
import { isBlank, isGiven, pick } from "../values/presence.ts";
import { WORKLOADS, containersOf, oneOf } from "./pods.ts";

const HANDLERS = ["exec", "http_get", "tcp_socket", "grpc"];

/** A probe has one handler, and only a readiness probe can ask for several successes. */
export const probeHandler: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://kubernetes.io/docs/reference/kubernetes-api/workload-resources/pod-v1/#Probe",
  types: WORKLOADS,
  check(unit, report) {
    for (const container of containersOf(unit))
      for (const kind of ["liveness", "readiness", "startup"]) {
        const probe = container.get(`${kind}_probe`);
        if (!isGiven(probe)) continue;
        const [handlers, successes] = [pick(probe, ...HANDLERS), probe.get("success_threshold")];
        const [first, second] = handlers.filter(isGiven);
        if (first && second) report(second, `a probe has one handler, and this one has ${first.label} too`);
        if (handlers.every(isBlank)) report(probe, `a probe needs ${listed(HANDLERS, "or")}`);
        if (kind !== "readiness" && (successes.number ?? 1) > 1) report(successes, `${successes.label} must be 1`);
        checkPaths(probe, { "http_get.scheme": oneOf("HTTP", "HTTPS") }, report);
      }
  },
};
