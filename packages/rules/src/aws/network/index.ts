import type { AnyRule } from "../../frame/rule.ts";
import { attachedTarget } from "./balancing/attached-target.ts";
import { balancerSubnets } from "./balancing/balancer-subnets.ts";
import { forwardedGroups } from "./balancing/forwarded-groups.ts";
import { healthCheck } from "./balancing/health-check.ts";
import { listenerActions } from "./balancing/listener-actions.ts";
import { listenerProtocol } from "./balancing/listener-protocol.ts";
import { listenerSlots } from "./balancing/listener-slots.ts";
import { ruleConditions } from "./balancing/rule-conditions.ts";
import { targetSettings } from "./balancing/target-settings.ts";
import { cacheBehavior } from "./cdn/cache-behavior.ts";
import { origins } from "./cdn/origins.ts";
import { viewerCertificate } from "./cdn/viewer-certificate.ts";
import { aliasTarget } from "./dns/alias-target.ts";
import { certificateNames } from "./dns/certificate-names.ts";
import { recordNames } from "./dns/record-names.ts";
import { recordValues } from "./dns/record-values.ts";
import { aclRules } from "./firewall/acl-rules.ts";
import { addressSet } from "./firewall/address-set.ts";
import { groupText } from "./firewall/group-text.ts";
import { mixedRules } from "./firewall/mixed-rules.ts";
import { repeatedRule } from "./firewall/repeated-rule.ts";
import { rulePeers } from "./firewall/rule-peers.ts";
import { rulePorts } from "./firewall/rule-ports.ts";
import { webAclRules } from "./firewall/web-acl-rules.ts";
import { webAclScope } from "./firewall/web-acl-scope.ts";
import { authorizerSettings } from "./gateway/authorizer-settings.ts";
import { httpIntegration } from "./gateway/http-integration.ts";
import { httpRoute } from "./gateway/http-route.ts";
import { pathPart } from "./gateway/path-part.ts";
import { restIntegration } from "./gateway/rest-integration.ts";
import { restMethod } from "./gateway/rest-method.ts";
import { defaultVpcGroup } from "./vpc/default-vpc-group.ts";
import { endpointType } from "./vpc/endpoint-type.ts";
import { flowLogRole } from "./vpc/flow-log-role.ts";
import { localRoute } from "./vpc/local-route.ts";
import { natAddress } from "./vpc/nat-address.ts";
import { oneAttachment } from "./vpc/one-attachment.ts";
import { peeringRanges } from "./vpc/peering-ranges.ts";
import { privateAddress } from "./vpc/private-address.ts";
import { rangeSize } from "./vpc/range-size.ts";
import { routeDestinations } from "./vpc/route-destinations.ts";
import { routeTarget } from "./vpc/route-target.ts";
import { sameVpc } from "./vpc/same-vpc.ts";
import { subnetOverlap } from "./vpc/subnet-overlap.ts";
import { subnetRange } from "./vpc/subnet-range.ts";
import { zoneName } from "./vpc/zone-name.ts";

export const awsNetworkRules: readonly AnyRule[] = [
  subnetRange,
  subnetOverlap,
  rangeSize,
  zoneName,
  privateAddress,
  sameVpc,
  defaultVpcGroup,
  oneAttachment,
  peeringRanges,
  natAddress,
  routeTarget,
  routeDestinations,
  localRoute,
  endpointType,
  flowLogRole,
  rulePorts,
  rulePeers,
  repeatedRule,
  mixedRules,
  groupText,
  aclRules,
  webAclRules,
  webAclScope,
  addressSet,
  balancerSubnets,
  listenerProtocol,
  listenerActions,
  listenerSlots,
  ruleConditions,
  targetSettings,
  healthCheck,
  forwardedGroups,
  attachedTarget,
  recordNames,
  recordValues,
  aliasTarget,
  certificateNames,
  origins,
  cacheBehavior,
  viewerCertificate,
  restIntegration,
  restMethod,
  pathPart,
  httpRoute,
  httpIntegration,
  authorizerSettings,
];
