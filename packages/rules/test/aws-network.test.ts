import { attachedTarget } from "../src/aws/network/balancing/attached-target.ts";
import { balancerSubnets } from "../src/aws/network/balancing/balancer-subnets.ts";
import { forwardedGroups } from "../src/aws/network/balancing/forwarded-groups.ts";
import { healthCheck } from "../src/aws/network/balancing/health-check.ts";
import { listenerActions } from "../src/aws/network/balancing/listener-actions.ts";
import { listenerProtocol } from "../src/aws/network/balancing/listener-protocol.ts";
import { listenerSlots } from "../src/aws/network/balancing/listener-slots.ts";
import { ruleConditions } from "../src/aws/network/balancing/rule-conditions.ts";
import { targetSettings } from "../src/aws/network/balancing/target-settings.ts";
import { cacheBehavior } from "../src/aws/network/cdn/cache-behavior.ts";
import { origins } from "../src/aws/network/cdn/origins.ts";
import { viewerCertificate } from "../src/aws/network/cdn/viewer-certificate.ts";
import { aliasTarget } from "../src/aws/network/dns/alias-target.ts";
import { certificateNames } from "../src/aws/network/dns/certificate-names.ts";
import { recordNames } from "../src/aws/network/dns/record-names.ts";
import { recordValues } from "../src/aws/network/dns/record-values.ts";
import { aclRules } from "../src/aws/network/firewall/acl-rules.ts";
import { addressSet } from "../src/aws/network/firewall/address-set.ts";
import { groupText } from "../src/aws/network/firewall/group-text.ts";
import { mixedRules } from "../src/aws/network/firewall/mixed-rules.ts";
import { repeatedRule } from "../src/aws/network/firewall/repeated-rule.ts";
import { rulePeers } from "../src/aws/network/firewall/rule-peers.ts";
import { rulePorts } from "../src/aws/network/firewall/rule-ports.ts";
import { webAclRules } from "../src/aws/network/firewall/web-acl-rules.ts";
import { webAclScope } from "../src/aws/network/firewall/web-acl-scope.ts";
import { authorizerSettings } from "../src/aws/network/gateway/authorizer-settings.ts";
import { httpIntegration } from "../src/aws/network/gateway/http-integration.ts";
import { httpRoute } from "../src/aws/network/gateway/http-route.ts";
import { pathPart } from "../src/aws/network/gateway/path-part.ts";
import { restIntegration } from "../src/aws/network/gateway/rest-integration.ts";
import { restMethod } from "../src/aws/network/gateway/rest-method.ts";
import { awsNetworkRules } from "../src/aws/network/index.ts";
import { defaultVpcGroup } from "../src/aws/network/vpc/default-vpc-group.ts";
import { endpointType } from "../src/aws/network/vpc/endpoint-type.ts";
import { flowLogRole } from "../src/aws/network/vpc/flow-log-role.ts";
import { localRoute } from "../src/aws/network/vpc/local-route.ts";
import { natAddress } from "../src/aws/network/vpc/nat-address.ts";
import { oneAttachment } from "../src/aws/network/vpc/one-attachment.ts";
import { peeringRanges } from "../src/aws/network/vpc/peering-ranges.ts";
import { privateAddress } from "../src/aws/network/vpc/private-address.ts";
import { rangeSize } from "../src/aws/network/vpc/range-size.ts";
import { routeDestinations } from "../src/aws/network/vpc/route-destinations.ts";
import { routeTarget } from "../src/aws/network/vpc/route-target.ts";
import { sameVpc } from "../src/aws/network/vpc/same-vpc.ts";
import { subnetOverlap } from "../src/aws/network/vpc/subnet-overlap.ts";
import { subnetRange } from "../src/aws/network/vpc/subnet-range.ts";
import { zoneName } from "../src/aws/network/vpc/zone-name.ts";
import { testAllAreCovered, testRule } from "./support.ts";

const VPC = 'unit "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }\n';
const IN_VPC = "vpc_id = ~unit.aws_vpc.main.id";
const subnet = (name, third, zone) =>
  `unit "aws_subnet" "${name}" { ${IN_VPC}; cidr_block = "10.0.${third}.0/24"; availability_zone = "us-east-1${zone}" }\n`;
const GROUP = 'unit "aws_security_group" "web"';
const TARGETS = 'target_group_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/web/1"';
const FORWARD = `default_action { type = "forward"; ${TARGETS} }`;
const balancer = (type) =>
  `unit "aws_lb" "main" { load_balancer_type = "${type}"; subnets = ["subnet-1", "subnet-2"] }\n`;
const ON_BALANCER = "load_balancer_arn = ~unit.aws_lb.main.arn";
const ALB = balancer("application");
const LISTENER = `${ALB}unit "aws_lb_listener" "http" { ${ON_BALANCER}; port = 80; ${FORWARD} }\n`;
const ON_LISTENER = `listener_arn = ~unit.aws_lb_listener.http.arn; action { type = "forward"; ${TARGETS} }`;
const ZONE = 'unit "aws_route53_zone" "main" { name = "example.com" }\n';
const IN_ZONE = "zone_id = ~unit.aws_route53_zone.main.zone_id";
const ORIGIN = 'origin { origin_id = "site"; domain_name = "site.s3.amazonaws.com" }';
const BEHAVIOR = 'viewer_protocol_policy = "allow-all"; cached_methods = ["GET", "HEAD"]';
const CACHING = `default_cache_behavior { ${BEHAVIOR}; allowed_methods = ["GET", "HEAD"]; target_origin_id = "site"; cache_policy_id = "1" }`;
const CERTIFICATE = "viewer_certificate { cloudfront_default_certificate = true }";
const SITE =
  'unit "aws_cloudfront_distribution" "site" { enabled = true; restrictions { geo_restriction { restriction_type = "none" } }';
const VISIBLE =
  'visibility_config { cloudwatch_metrics_enabled = false; metric_name = "m"; sampled_requests_enabled = false }';
const ACL = `unit "aws_wafv2_web_acl" "main" { default_action { allow {} }; ${VISIBLE}`;
const MANAGED = `${VISIBLE}; statement { managed_rule_group_statement { name = "AWSManagedRulesCommonRuleSet"; vendor_name = "AWS" } }`;
const REST = 'rest_api_id = "a"; resource_id = "b"; http_method = "GET"';

testRule(
  subnetRange,
  "a subnet outside its VPC",
  "error: lies outside its VPC's",
  `${VPC}unit "aws_subnet" "a" { ${IN_VPC}; cidr_block = "10.«1|0».1.0/24" }`,
);

testRule(
  subnetRange,
  "a subnet outside its VPC's second range too",
  "error: lies outside its VPC's",
  `${VPC}unit "aws_vpc_ipv4_cidr_block_association" "more" { ${IN_VPC}; cidr_block = "10.1.0.0/16" }
   unit "aws_subnet" "a" { ${IN_VPC}; cidr_block = "10.«2|1».1.0/24" }`,
);

testRule(
  subnetOverlap,
  "overlapping subnets",
  "error: overlaps",
  `${VPC}${subnet("a", 1, "a")}unit "aws_subnet" "b" { ${IN_VPC}; cidr_block = "10.0.«0|2».0/23" }`,
);

testRule(
  rangeSize,
  "a subnet that is too small",
  "error: must be from /16 to /28",
  `unit "aws_subnet" "a" { vpc_id = "vpc-1"; cidr_block = "10.0.0.0/«29|28»" }`,
);

testRule(
  rangeSize,
  "a subnet without a range",
  "error: a subnet needs cidr_block",
  `unit "aws_subnet" "a" { vpc_id = "vpc-1"; «|cidr_block = "10.0.0.0/24"» }`,
);

testRule(
  zoneName,
  "a region for a zone",
  "error: is a region",
  `unit "aws_ebs_volume" "a" { size = 8; availability_zone = "us-east-1«|a»" }`,
);

testRule(
  zoneName,
  "a zone of another region",
  'error: is not in the region "eu-west-1"',
  `provider "aws" { region = "eu-west-1" }
   unit "aws_ebs_volume" "a" { size = 8; availability_zone = "«us-east|eu-west»-1a" }`,
);

testRule(
  privateAddress,
  "an address outside its subnet",
  "error: lies outside its subnet",
  `${VPC}${subnet("a", 1, "a")}unit "aws_network_interface" "a" { subnet_id = ~unit.aws_subnet.a.id; private_ips = ["10.0.«2|1».10"] }`,
);

testRule(
  privateAddress,
  "a reserved address",
  "error: is reserved by AWS",
  `${VPC}${subnet("a", 1, "a")}unit "aws_network_interface" "a" { subnet_id = ~unit.aws_subnet.a.id; private_ips = ["10.0.1.«3|4»"] }`,
);

testRule(
  sameVpc,
  "a security group of another VPC",
  "error: is in unit.aws_ec2_vpc.other",
  `${VPC}${subnet("a", 1, "a")}unit "aws_vpc" "other" { cidr_block = "10.1.0.0/16" }
   ${GROUP} { vpc_id = ~unit.aws_vpc.«other|main».id }
   unit "aws_network_interface" "a" { subnet_id = ~unit.aws_subnet.a.id; security_groups = [~unit.aws_security_group.web.id] }`,
);

testRule(
  defaultVpcGroup,
  "a security group of the default VPC",
  "error: it is in the default VPC",
  `${VPC}${subnet("a", 1, "a")}${GROUP} { «|${IN_VPC}» }
   unit "aws_instance" "a" { ami = "ami-12345678"; instance_type = "t3.micro"; subnet_id = ~unit.aws_subnet.a.id; vpc_security_group_ids = [~unit.aws_security_group.web.id] }`,
);

testRule(
  oneAttachment,
  "two internet gateways",
  "error: a VPC has one internet gateway",
  `unit "aws_internet_gateway" "a" { vpc_id = "vpc-1" }
   unit "aws_internet_gateway" "b" { vpc_id = "vpc-«1|2»" }`,
);

testRule(
  peeringRanges,
  "peering of overlapping VPCs",
  "error: cannot be peered",
  `${VPC}unit "aws_vpc" "other" { cidr_block = "10.«0|1».0.0/16" }
   unit "aws_vpc_peering_connection" "a" { ${IN_VPC}; peer_vpc_id = ~unit.aws_vpc.other.id }`,
);

testRule(
  natAddress,
  "a public NAT gateway without an address",
  "error: needs allocation_id",
  `unit "aws_nat_gateway" "a" { subnet_id = "subnet-1"; «|allocation_id = "eipalloc-1"» }`,
);

testRule(
  routeTarget,
  "a route with two targets",
  "error: a route has one target",
  `unit "aws_route_table" "a" { vpc_id = "vpc-1"; route { cidr_block = "0.0.0.0/0"; gateway_id = "igw-1"; «nat_gateway_id = "nat-1"|» } }`,
);

testRule(
  routeDestinations,
  "two routes to one destination",
  'error: is a route to "0.0.0.0/0" in the same table',
  `unit "aws_route" "a" { route_table_id = "rtb-1"; destination_cidr_block = "0.0.0.0/0"; gateway_id = "igw-1" }
   unit "aws_route" "b" { route_table_id = "rtb-«1|2»"; destination_cidr_block = "0.0.0.0/0"; nat_gateway_id = "nat-1" }`,
);

testRule(
  routeDestinations,
  "inline routes beside a standalone one",
  "warning: lists its own routes",
  `unit "aws_route_table" "a" { vpc_id = "vpc-1"; «route { cidr_block = "0.0.0.0/0"; gateway_id = "igw-1" }|» }
   unit "aws_route" "b" { route_table_id = ~unit.aws_route_table.a.id; destination_cidr_block = "10.9.0.0/16"; nat_gateway_id = "nat-1" }`,
);

testRule(
  localRoute,
  "a route out of the VPC to its own range",
  "error: lies within the VPC",
  `${VPC}unit "aws_internet_gateway" "a" { ${IN_VPC} }
   unit "aws_route_table" "a" { ${IN_VPC}; route { cidr_block = "«10.0.0.0/16|0.0.0.0/0»"; gateway_id = ~unit.aws_internet_gateway.a.id } }`,
);

testRule(
  endpointType,
  "a gateway endpoint for another service",
  "error: only S3 and DynamoDB",
  `unit "aws_vpc_endpoint" "a" { vpc_id = "vpc-1"; service_name = "com.amazonaws.us-east-1.ssm"; «|vpc_endpoint_type = "Interface"» }`,
);

testRule(
  endpointType,
  "private DNS without host names",
  "error: private DNS needs enable_dns_hostnames",
  `unit "aws_vpc" "main" { cidr_block = "10.0.0.0/16"; «|enable_dns_hostnames = true» }
   unit "aws_vpc_endpoint" "a" { ${IN_VPC}; service_name = "com.amazonaws.us-east-1.ssm"; vpc_endpoint_type = "Interface"; private_dns_enabled = true }`,
);

testRule(
  flowLogRole,
  "a flow log without a role",
  "error: needs iam_role_arn",
  `unit "aws_flow_log" "a" { vpc_id = "vpc-1"; traffic_type = "ALL"; log_destination = "arn:aws:s3:::logs"; «|log_destination_type = "s3"» }`,
);

testRule(
  rulePorts,
  "all protocols with ports",
  "error: must have the ports 0 and 0",
  `${GROUP} { egress { protocol = "-1"; from_port = 0; to_port = «65535|0»; cidr_blocks = ["0.0.0.0/0"] } }`,
);

testRule(
  rulePorts,
  "ports in the wrong order",
  "error: which is above",
  `${GROUP} { ingress { protocol = "tcp"; from_port = «8080|80»; to_port = 443; cidr_blocks = ["0.0.0.0/0"] } }`,
);

testRule(
  rulePorts,
  "an application's protocol",
  "error: is not an IP protocol",
  `unit "aws_vpc_security_group_ingress_rule" "a" { security_group_id = "sg-1"; ip_protocol = "«https|tcp»"; from_port = 443; to_port = 443; cidr_ipv4 = "0.0.0.0/0" }`,
);

testRule(
  rulePeers,
  "an IPv6 range among the IPv4 ones",
  "error: belongs in ipv6_cidr_blocks",
  `${GROUP} { egress { protocol = "-1"; from_port = 0; to_port = 0; «|ipv6_»cidr_blocks = ["::/0"] } }`,
);

testRule(
  repeatedRule,
  "one rule twice",
  "error: has the same rule",
  `unit "aws_security_group_rule" "a" { security_group_id = "sg-1"; type = "ingress"; protocol = "tcp"; from_port = 443; to_port = 443; cidr_blocks = ["0.0.0.0/0"] }
   unit "aws_vpc_security_group_«in|e»gress_rule" "a" { security_group_id = "sg-1"; ip_protocol = "6"; from_port = 443; to_port = 443; cidr_ipv4 = "0.0.0.0/0" }`,
);

testRule(
  mixedRules,
  "inline rules beside a standalone one",
  "warning: lists its own ingress rules",
  `${GROUP} { «in|e»gress { protocol = "tcp"; from_port = 80; to_port = 80; cidr_blocks = ["0.0.0.0/0"] } }
   unit "aws_vpc_security_group_ingress_rule" "a" { security_group_id = ~unit.aws_security_group.web.id; ip_protocol = "tcp"; from_port = 443; to_port = 443; cidr_ipv4 = "0.0.0.0/0" }`,
);

testRule(
  groupText,
  "an apostrophe in a description",
  'error: description cannot hold "\'"',
  `${GROUP} { description = "the «team's|team» servers" }`,
);

testRule(
  aclRules,
  "two rules with one number",
  "error: has the number 100",
  `unit "aws_network_acl_rule" "a" { network_acl_id = "acl-1"; rule_number = 100; protocol = "-1"; rule_action = "allow"; cidr_block = "0.0.0.0/0" }
   unit "aws_network_acl_rule" "b" { network_acl_id = "acl-1"; rule_number = 100; protocol = "-1"; rule_action = "deny"; cidr_block = "10.0.0.0/8"; «|egress = true» }`,
);

testRule(
  webAclRules,
  "an action on a managed rule group",
  "error: cannot have rule[0].action",
  `${ACL}; scope = "REGIONAL"; rule { name = "a"; priority = 1; ${MANAGED}; «action { block {} }|override_action { none {} }» } }`,
);

testRule(
  webAclRules,
  "two rules with one priority",
  "error: has the priority 1 too",
  `${ACL}; scope = "REGIONAL"
   rule { name = "a"; priority = 1; ${MANAGED}; override_action { none {} } }
   rule { name = "b"; priority = «1|2»; ${MANAGED}; override_action { none {} } } }`,
);

testRule(
  webAclScope,
  "a CloudFront ACL in another region",
  "error: needs the region us-east-1",
  `${ACL}; scope = "CLOUDFRONT"; region = "«eu-west-1|us-east-1»" }`,
);

testRule(
  addressSet,
  "a bare address in an IP set",
  "error: must be a CIDR block",
  `unit "aws_wafv2_ip_set" "a" { scope = "REGIONAL"; ip_address_version = "IPV4"; addresses = ["192.0.2.1«|/32»"] }`,
);

testRule(
  balancerSubnets,
  "two subnets in one zone",
  "error: is in the same availability zone",
  `${VPC}${subnet("a", 1, "a")}${subnet("b", 2, "«a|b»")}unit "aws_lb" "a" { subnets = [~unit.aws_subnet.a.id, ~unit.aws_subnet.b.id] }`,
);

testRule(
  balancerSubnets,
  "one subnet",
  "error: at least two availability zones",
  `${VPC}${subnet("a", 1, "a")}unit "aws_lb" "a" { subnets = [~unit.aws_subnet.a.id]; «|load_balancer_type = "network"» }`,
);

testRule(
  listenerProtocol,
  "HTTPS without a certificate",
  "error: needs certificate_arn",
  `${ALB}unit "aws_lb_listener" "a" { ${ON_BALANCER}; port = 443; protocol = "«HTTPS|HTTP»"; ${FORWARD} }`,
);

testRule(
  listenerProtocol,
  "TCP on an application load balancer",
  "error: needs a load balancer of type network",
  `${balancer("«application|network»")}unit "aws_lb_listener" "a" { ${ON_BALANCER}; port = 80; protocol = "TCP"; ${FORWARD} }`,
);

testRule(
  listenerActions,
  "a forward to nothing",
  "error: needs default_action[0].target_group_arn",
  `${ALB}unit "aws_lb_listener" "a" { ${ON_BALANCER}; port = 80; default_action { type = "forward"; «|${TARGETS}» } }`,
);

testRule(
  listenerActions,
  "a redirect to itself",
  "error: a redirect must change",
  `${ALB}unit "aws_lb_listener" "a" { ${ON_BALANCER}; port = 80; default_action { type = "redirect"; redirect { status_code = "HTTP_301"; «|port = "443"» } } }`,
);

testRule(
  listenerSlots,
  "two rules with one priority",
  "error: has the priority 10 too",
  `${LISTENER}unit "aws_lb_listener_rule" "a" { ${ON_LISTENER}; priority = 10; condition { path_pattern { values = ["/a"] } } }
   unit "aws_lb_listener_rule" "b" { ${ON_LISTENER}; priority = «10|20»; condition { path_pattern { values = ["/b"] } } }`,
);

testRule(
  ruleConditions,
  "six values in a rule",
  "error: may have 5 condition values",
  `${LISTENER}unit "aws_lb_listener_rule" "a" { ${ON_LISTENER}; condition { path_pattern { values = [for n in range(«6|5») : "/\${n}"] } } }`,
);

testRule(
  targetSettings,
  "a target group without a VPC",
  "error: needs vpc_id",
  `unit "aws_lb_target_group" "a" { port = 80; protocol = "HTTP"; «|vpc_id = "vpc-1"» }`,
);

testRule(
  targetSettings,
  "cookies on TCP",
  "error: cannot have stickiness of type lb_cookie",
  `unit "aws_lb_target_group" "a" { port = 80; protocol = "«TCP|HTTP»"; vpc_id = "vpc-1"; stickiness { type = "lb_cookie" } }`,
);

testRule(
  healthCheck,
  "a timeout as long as the interval",
  "error: must be below its interval",
  `unit "aws_lb_target_group" "a" { port = 80; protocol = "HTTP"; vpc_id = "vpc-1"; health_check { interval = 30; timeout = «30|29» } }`,
);

testRule(
  healthCheck,
  "a matcher with a wildcard",
  "error: must be status codes",
  `unit "aws_lb_target_group" "a" { port = 80; protocol = "HTTP"; vpc_id = "vpc-1"; health_check { matcher = "«2xx|200-299»" } }`,
);

testRule(
  forwardedGroups,
  "an HTTP group behind a network load balancer",
  "error: cannot forward to a target group for HTTP",
  `${balancer("network")}unit "aws_lb_target_group" "a" { port = 80; protocol = "«HTTP|TCP»"; vpc_id = "vpc-1" }
   unit "aws_lb_listener" "a" { ${ON_BALANCER}; port = 80; protocol = "TCP"; default_action { type = "forward"; target_group_arn = ~unit.aws_lb_target_group.a.arn } }`,
);

testRule(
  attachedTarget,
  "an instance in a group of addresses",
  "error: needs a target group of type instance",
  `unit "aws_instance" "a" { ami = "ami-12345678"; instance_type = "t3.micro" }
   unit "aws_lb_target_group" "a" { port = 80; protocol = "HTTP"; vpc_id = "vpc-1"; target_type = "ip" }
   unit "aws_lb_target_group_attachment" "a" { target_group_arn = ~unit.aws_lb_target_group.a.arn; target_id = ~unit.aws_instance.a.«id|private_ip» }`,
);

testRule(
  recordNames,
  "a CNAME at the apex",
  "error: a zone's own name cannot have a CNAME",
  `${ZONE}unit "aws_route53_record" "a" { ${IN_ZONE}; name = "«|www.»example.com"; type = "CNAME"; ttl = 60; records = ["example.net"] }`,
);

testRule(
  recordNames,
  "one record twice",
  "error: is a record with the same name and type",
  `${ZONE}unit "aws_route53_record" "a" { ${IN_ZONE}; name = "www"; type = "A"; ttl = 60; records = ["192.0.2.1"] }
   unit "aws_route53_record" "b" { ${IN_ZONE}; name = "«www|api».example.com"; type = "A"; ttl = 60; records = ["192.0.2.2"] }`,
);

testRule(
  recordValues,
  "a host name in an A record",
  "error: must be an IPv4 address",
  `unit "aws_route53_record" "a" { zone_id = "Z1"; name = "www"; type = "«A|CNAME»"; ttl = 60; records = ["example.net"] }`,
);

testRule(
  recordValues,
  "an MX record without a priority",
  "error: must be a priority and a host",
  `unit "aws_route53_record" "a" { zone_id = "Z1"; name = "www"; type = "MX"; ttl = 60; records = ["«|10 »mail.example.net"] }`,
);

testRule(
  recordValues,
  "a long TXT string",
  "error: at most 255 characters",
  `unit "aws_route53_record" "a" { zone_id = "Z1"; name = "www"; type = "TXT"; ttl = 60; records = [join("", [for n in range(«256|255») : "a"])] }`,
);

testRule(
  recordValues,
  "values without a time to live",
  "error: needs ttl",
  `unit "aws_route53_record" "a" { zone_id = "Z1"; name = "www"; type = "A"; records = ["192.0.2.1"]; «|ttl = 0» }`,
);

testRule(
  aliasTarget,
  "an alias with the record's own zone",
  "error: must be the zone of the alias's target",
  `${ZONE}${ALB}unit "aws_route53_record" "a" { ${IN_ZONE}; name = "www"; type = "A"
   alias { name = ~unit.aws_lb.main.dns_name; zone_id = ~unit.«aws_route53_zone|aws_lb».main.zone_id; evaluate_target_health = true } }`,
);

testRule(
  certificateNames,
  "two wildcards",
  "error: must be a domain name",
  `unit "aws_acm_certificate" "a" { domain_name = "«*.|»*.example.com"; validation_method = "DNS" }`,
);

testRule(
  origins,
  "a behavior for an origin that is not there",
  'error: has no origin with the id "site"',
  `${SITE}; ${CERTIFICATE}; ${CACHING}; origin { origin_id = "«web|site»"; domain_name = "site.s3.amazonaws.com" } }`,
);

testRule(
  origins,
  "a URL for an origin",
  "error: must be a host name",
  `${SITE}; ${CERTIFICATE}; ${CACHING}; origin { origin_id = "site"; domain_name = "«https://|»site.s3.amazonaws.com" } }`,
);

testRule(
  cacheBehavior,
  "a set of methods that CloudFront lacks",
  "error: allowed_methods must be [GET, HEAD]",
  `${SITE}; ${CERTIFICATE}; ${ORIGIN}
   default_cache_behavior { ${BEHAVIOR}; target_origin_id = "site"; cache_policy_id = "1"; allowed_methods = ["GET", "HEAD", "«POST|OPTIONS»"] } }`,
);

testRule(
  viewerCertificate,
  "a certificate from another region",
  "error: takes certificates from us-east-1",
  `${SITE}; ${ORIGIN}; ${CACHING}
   viewer_certificate { ssl_support_method = "sni-only"; acm_certificate_arn = "arn:aws:acm:«eu-west-1|us-east-1»:123456789012:certificate/1" } }`,
);

testRule(
  restIntegration,
  "an integration without its method",
  "error: needs integration_http_method",
  `unit "aws_api_gateway_integration" "a" { ${REST}; type = "HTTP_PROXY"; uri = "https://example.com"; «|integration_http_method = "GET"» }`,
);

testRule(
  restMethod,
  "a custom authorization without an authorizer",
  "error: needs authorizer_id",
  `unit "aws_api_gateway_method" "a" { ${REST}; authorization = "CUSTOM"; «|authorizer_id = "c"» }`,
);

testRule(
  pathPart,
  "a slash in a path part",
  "error: must be one segment",
  `unit "aws_api_gateway_resource" "a" { rest_api_id = "a"; parent_id = "b"; path_part = "«/|»orders" }`,
);

testRule(
  httpRoute,
  "a route without a method",
  "error: must be a method and a path",
  `unit "aws_apigatewayv2_api" "a" { protocol_type = "HTTP" }
   unit "aws_apigatewayv2_route" "a" { api_id = ~unit.aws_apigatewayv2_api.a.id; route_key = "«|GET »/orders" }`,
);

testRule(
  httpIntegration,
  "version 2.0 for an HTTP proxy",
  "error: takes only version 1.0",
  `unit "aws_apigatewayv2_integration" "a" { api_id = "a"; integration_type = "HTTP_PROXY"; integration_method = "ANY"; integration_uri = "https://example.com"; payload_format_version = "«2|1».0" }`,
);

testRule(
  authorizerSettings,
  "a Cognito authorizer without a pool",
  "error: needs provider_arns",
  `unit "aws_api_gateway_authorizer" "a" { rest_api_id = "a"; type = "COGNITO_USER_POOLS"; «|provider_arns = ["arn:aws:cognito-idp:us-east-1:123456789012:userpool/a"]» }`,
);

testAllAreCovered(awsNetworkRules);
