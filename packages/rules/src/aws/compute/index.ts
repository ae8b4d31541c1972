import type { AnyRule } from "../../frame/rule.ts";
import { clientFlows } from "./cognito/client-flows.ts";
import { poolFactors } from "./cognito/pool-factors.ts";
import { tokenLifetimes } from "./cognito/token-lifetimes.ts";
import { deviceNames } from "./ec2/device-names.ts";
import { imageArchitecture } from "./ec2/image-architecture.ts";
import { instanceZone } from "./ec2/instance-zone.ts";
import { publicKey } from "./ec2/public-key.ts";
import { templateNetwork } from "./ec2/template-network.ts";
import { userData } from "./ec2/user-data.ts";
import { volumeSettings } from "./ec2/volume-settings.ts";
import { containerFields } from "./ecs/container-fields.ts";
import { containerLogs } from "./ecs/container-logs.ts";
import { containerNames } from "./ecs/container-names.ts";
import { containerPorts } from "./ecs/container-ports.ts";
import { containerResources } from "./ecs/container-resources.ts";
import { executionRole } from "./ecs/execution-role.ts";
import { fargateFeatures } from "./ecs/fargate-features.ts";
import { fargateSize } from "./ecs/fargate-size.ts";
import { imageLifecycle } from "./ecs/image-lifecycle.ts";
import { serviceContainer } from "./ecs/service-container.ts";
import { serviceLaunch } from "./ecs/service-launch.ts";
import { serviceNetwork } from "./ecs/service-network.ts";
import { accessMode } from "./eks/access-mode.ts";
import { autoMode } from "./eks/auto-mode.ts";
import { clusterNetwork } from "./eks/cluster-network.ts";
import { nodeGroup } from "./eks/node-group.ts";
import { environmentVariables } from "./lambda/environment-variables.ts";
import { eventSource } from "./lambda/event-source.ts";
import { functionSettings } from "./lambda/function-settings.ts";
import { packageType } from "./lambda/package-type.ts";
import { permissionIds } from "./lambda/permission-ids.ts";
import { provisionedVersion } from "./lambda/provisioned-version.ts";
import { queueVisibility } from "./lambda/queue-visibility.ts";
import { urlMethods } from "./lambda/url-methods.ts";
import { applicationPolicy } from "./scaling/application-policy.ts";
import { groupSettings } from "./scaling/group-settings.ts";
import { policyType } from "./scaling/policy-type.ts";
import { recurrence } from "./scaling/recurrence.ts";
import { scalableTarget } from "./scaling/scalable-target.ts";
import { sizeRange } from "./scaling/size-range.ts";
import { buildProject } from "./workflows/build-project.ts";
import { pipelineStages } from "./workflows/pipeline-stages.ts";
import { stateMachine } from "./workflows/state-machine.ts";
import { stateMachineLogs } from "./workflows/state-machine-logs.ts";

export const awsComputeRules: readonly AnyRule[] = [
  clientFlows,
  tokenLifetimes,
  poolFactors,
  instanceZone,
  volumeSettings,
  userData,
  templateNetwork,
  imageArchitecture,
  deviceNames,
  publicKey,
  fargateSize,
  fargateFeatures,
  executionRole,
  containerFields,
  containerNames,
  containerResources,
  containerPorts,
  containerLogs,
  serviceNetwork,
  serviceContainer,
  serviceLaunch,
  imageLifecycle,
  clusterNetwork,
  autoMode,
  accessMode,
  nodeGroup,
  packageType,
  environmentVariables,
  functionSettings,
  eventSource,
  queueVisibility,
  permissionIds,
  provisionedVersion,
  urlMethods,
  sizeRange,
  groupSettings,
  policyType,
  recurrence,
  scalableTarget,
  applicationPolicy,
  stateMachine,
  stateMachineLogs,
  buildProject,
  pipelineStages,
];
