import type { AnyRule } from "../frame/rule.ts";
import { autoscalerRange } from "./autoscaler-range.ts";
import { claimSize } from "./claim-size.ts";
import { containerSettings } from "./container-settings.ts";
import { cronSchedule } from "./cron-schedule.ts";
import { dataKeys } from "./data-keys.ts";
import { disruptionBudget } from "./disruption-budget.ts";
import { ingressRules } from "./ingress-rules.ts";
import { labelSyntax } from "./label-syntax.ts";
import { objectName } from "./object-name.ts";
import { objectValues } from "./object-values.ts";
import { podValues } from "./pod-values.ts";
import { probeHandler } from "./probe-handler.ts";
import { resourceQuantities } from "./resource-quantities.ts";
import { restartPolicy } from "./restart-policy.ts";
import { roleSubjects } from "./role-subjects.ts";
import { rolloutStrategy } from "./rollout-strategy.ts";
import { selectorMatch } from "./selector-match.ts";
import { servicePorts } from "./service-ports.ts";
import { volumeMounts } from "./volume-mounts.ts";

export const kubernetesRules: readonly AnyRule[] = [
  objectName,
  labelSyntax,
  dataKeys,
  selectorMatch,
  rolloutStrategy,
  objectValues,
  podValues,
  restartPolicy,
  containerSettings,
  probeHandler,
  resourceQuantities,
  volumeMounts,
  servicePorts,
  cronSchedule,
  autoscalerRange,
  disruptionBudget,
  claimSize,
  ingressRules,
  roleSubjects,
];
