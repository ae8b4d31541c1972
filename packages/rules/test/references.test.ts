import { awsReference } from "../src/references/aws-reference.ts";
import { azureReference } from "../src/references/azure-reference.ts";
import { functionAddress } from "../src/references/function-address.ts";
import { googleReference } from "../src/references/google-reference.ts";
import { kubernetesReference } from "../src/references/kubernetes-reference.ts";
import { referenceRules } from "../src/references/index.ts";
import { testAllAreCovered, testRule } from "./support.ts";

const ROLE =
  'unit "aws_iam_role" "a" { assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] }) }\n';
const NETWORK =
  'unit "aws_vpc" "a" { cidr_block = "10.0.0.0/16" }\nunit "aws_subnet" "a" { vpc_id = ~unit.aws_vpc.a.id; cidr_block = "10.0.1.0/24" }\n';
const MACHINE = 'unit "aws_instance" "a" { ami = "ami-12345678"; instance_type = "t3.micro"';
const GROUP = 'unit "azurerm_resource_group" "a" { name = "shop"; location = "westeurope" }\n';
const AZURE = `unit "azurerm_virtual_network" "a" { name = "main"; resource_group_name = "shop"; location = "westeurope"; address_space = ["10.0.0.0/16"] }
unit "azurerm_subnet" "a" { name = "web"; resource_group_name = "shop"; virtual_network_name = "main"; address_prefixes = ["10.0.1.0/24"] }\n`;
const ACCOUNT = 'unit "google_service_account" "a" { account_id = "deployer" }\n';

testRule(
  awsReference,
  "a role's ARN for its name",
  "error: role takes the name of a role, and ~unit.aws_iam_role.a.arn is the ARN of a role",
  `${ROLE}unit "aws_iam_role_policy_attachment" "a" { role = ~unit.aws_iam_role.a.«arn|id»; policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess" }`,
);

testRule(
  awsReference,
  "a role for an instance profile",
  "warning: takes the name of an instance profile",
  `${ROLE}unit "aws_iam_instance_profile" "a" { role = ~unit.aws_iam_role.a.name }
   ${MACHINE}; iam_instance_profile = ~unit.aws_iam_«role|instance_profile».a.name }`,
);

testRule(
  awsReference,
  "a subnet's VPC for the subnet",
  "error: is the id of a VPC",
  `${NETWORK}${MACHINE}; subnet_id = ~unit.aws_subnet.a.«vpc_|»id }`,
);

testRule(
  awsReference,
  "a written id of another kind",
  "error: takes the id of a subnet",
  `${MACHINE}; subnet_id = "«vpc|subnet»-0a1b2c3d" }`,
);

testRule(
  awsReference,
  "a queue's URL where the provider wants an ARN",
  "error: is the URL of a queue",
  `unit "aws_sqs_queue" "a" {}
   unit "aws_cloudwatch_event_target" "a" { rule = "nightly"; arn = ~unit.aws_sqs_queue.a.«id|arn» }`,
);

testRule(
  awsReference,
  "an address for a range",
  "error: takes a CIDR block",
  `unit "aws_eip" "a" {}
   unit "aws_security_group" "a" { ingress { protocol = "tcp"; from_port = 22; to_port = 22; cidr_blocks = ["\${~unit.aws_eip.a.public_ip}«|/32»"] } }`,
);

testRule(
  functionAddress,
  "a function's ARN for its address",
  "error: uri takes the invoke_arn",
  `unit "aws_lambda_function" "a" { role = "arn:aws:iam::123456789012:role/a"; package_type = "Image"; image_uri = "123456789012.dkr.ecr.us-east-1.amazonaws.com/a:1" }
   unit "aws_api_gateway_integration" "a" { rest_api_id = "a"; resource_id = "b"; http_method = "GET"; type = "AWS_PROXY"; integration_http_method = "POST"; uri = ~unit.aws_lambda_function.a.«|invoke_»arn }`,
);

testRule(
  azureReference,
  "a network's id for a subnet's",
  "error: takes an id under subnets",
  `${AZURE}unit "azurerm_network_interface" "a" { name = "web"; resource_group_name = "shop"; location = "westeurope"
   ip_configuration { name = "a"; private_ip_address_allocation = "Dynamic"; subnet_id = ~unit.azurerm_«virtual_network|subnet».a.id } }`,
);

testRule(
  azureReference,
  "a group's id for its name",
  "error: resource_group_name takes a name",
  `${GROUP}unit "azurerm_route_table" "a" { name = "main"; location = "westeurope"; resource_group_name = ~unit.azurerm_resource_group.a.«id|name» }`,
);

testRule(
  azureReference,
  "an identity's id for its principal",
  "error: takes a principal's id",
  `${GROUP}unit "azurerm_user_assigned_identity" "a" { name = "deployer"; location = "westeurope"; resource_group_name = "shop" }
   unit "azurerm_role_assignment" "a" { scope = ~unit.azurerm_resource_group.a.id; role_definition_name = "Reader"; principal_id = ~unit.azurerm_user_assigned_identity.a.«|principal_»id }`,
);

testRule(
  googleReference,
  "an account's email for its name",
  "error: takes the name of a google_service_account",
  `${ACCOUNT}unit "google_service_account_iam_member" "a" { role = "roles/iam.serviceAccountUser"; member = "user:a@example.com"; service_account_id = ~unit.google_service_account.a.«email|name» }`,
);

testRule(
  googleReference,
  "a subnet for a network",
  "error: takes a google_compute_network",
  `unit "google_compute_network" "a" { name = "main"; auto_create_subnetworks = false }
   unit "google_compute_subnetwork" "a" { name = "web"; network = ~unit.google_compute_network.a.id; ip_cidr_range = "10.0.0.0/24" }
   unit "google_compute_router" "a" { name = "main"; network = ~unit.google_compute_«sub|»network.a.id }`,
);

testRule(
  kubernetesReference,
  "an object's id for its name",
  "error: has the namespace too",
  `unit "kubernetes_service_account_v1" "a" { metadata { name = "a"; namespace = "shop" } }
   unit "kubernetes_pod_v1" "a" { spec { service_account_name = ~unit.kubernetes_service_account_v1.a.«id|metadata.name»; container { name = "a"; image = "nginx" } } }`,
);

testAllAreCovered(referenceRules);
