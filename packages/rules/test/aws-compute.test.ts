import { clientFlows } from "../src/aws/compute/cognito/client-flows.ts";
import { poolFactors } from "../src/aws/compute/cognito/pool-factors.ts";
import { tokenLifetimes } from "../src/aws/compute/cognito/token-lifetimes.ts";
import { deviceNames } from "../src/aws/compute/ec2/device-names.ts";
import { imageArchitecture } from "../src/aws/compute/ec2/image-architecture.ts";
import { instanceZone } from "../src/aws/compute/ec2/instance-zone.ts";
import { publicKey } from "../src/aws/compute/ec2/public-key.ts";
import { templateNetwork } from "../src/aws/compute/ec2/template-network.ts";
import { userData } from "../src/aws/compute/ec2/user-data.ts";
import { volumeSettings } from "../src/aws/compute/ec2/volume-settings.ts";
import { containerFields } from "../src/aws/compute/ecs/container-fields.ts";
import { containerLogs } from "../src/aws/compute/ecs/container-logs.ts";
import { containerNames } from "../src/aws/compute/ecs/container-names.ts";
import { containerPorts } from "../src/aws/compute/ecs/container-ports.ts";
import { containerResources } from "../src/aws/compute/ecs/container-resources.ts";
import { executionRole } from "../src/aws/compute/ecs/execution-role.ts";
import { fargateFeatures } from "../src/aws/compute/ecs/fargate-features.ts";
import { fargateSize } from "../src/aws/compute/ecs/fargate-size.ts";
import { imageLifecycle } from "../src/aws/compute/ecs/image-lifecycle.ts";
import { serviceContainer } from "../src/aws/compute/ecs/service-container.ts";
import { serviceLaunch } from "../src/aws/compute/ecs/service-launch.ts";
import { serviceNetwork } from "../src/aws/compute/ecs/service-network.ts";
import { accessMode } from "../src/aws/compute/eks/access-mode.ts";
import { autoMode } from "../src/aws/compute/eks/auto-mode.ts";
import { clusterNetwork } from "../src/aws/compute/eks/cluster-network.ts";
import { nodeGroup } from "../src/aws/compute/eks/node-group.ts";
import { environmentVariables } from "../src/aws/compute/lambda/environment-variables.ts";
import { eventSource } from "../src/aws/compute/lambda/event-source.ts";
import { functionSettings } from "../src/aws/compute/lambda/function-settings.ts";
import { packageType } from "../src/aws/compute/lambda/package-type.ts";
import { permissionIds } from "../src/aws/compute/lambda/permission-ids.ts";
import { provisionedVersion } from "../src/aws/compute/lambda/provisioned-version.ts";
import { queueVisibility } from "../src/aws/compute/lambda/queue-visibility.ts";
import { urlMethods } from "../src/aws/compute/lambda/url-methods.ts";
import { applicationPolicy } from "../src/aws/compute/scaling/application-policy.ts";
import { groupSettings } from "../src/aws/compute/scaling/group-settings.ts";
import { policyType } from "../src/aws/compute/scaling/policy-type.ts";
import { recurrence } from "../src/aws/compute/scaling/recurrence.ts";
import { scalableTarget } from "../src/aws/compute/scaling/scalable-target.ts";
import { sizeRange } from "../src/aws/compute/scaling/size-range.ts";
import { buildProject } from "../src/aws/compute/workflows/build-project.ts";
import { pipelineStages } from "../src/aws/compute/workflows/pipeline-stages.ts";
import { stateMachine } from "../src/aws/compute/workflows/state-machine.ts";
import { stateMachineLogs } from "../src/aws/compute/workflows/state-machine-logs.ts";
import { awsComputeRules } from "../src/aws/compute/index.ts";
import { testAllAreCovered, testRule } from "./support.ts";

testRule(
  clientFlows,
  "the code flow needs a callback",
  "error: needs callback_urls",
  `unit "aws_cognito_user_pool_client" "c" { name = "web"; user_pool_id = "us-east-1_abcdefghi"; allowed_oauth_flows_user_pool_client = true; allowed_oauth_scopes = ["openid"]; allowed_oauth_flows = ["code"]«|; callback_urls = ["https://example.com"]» }`,
);
testRule(
  clientFlows,
  "a callback is secure",
  "error: must use https",
  `unit "aws_cognito_user_pool_client" "c" { name = "web"; user_pool_id = "us-east-1_abcdefghi"; callback_urls = ["http://«example.com|localhost:3000»"] }`,
);
testRule(
  tokenLifetimes,
  "60 means hours",
  "error: lasts 60 hours",
  `unit "aws_cognito_user_pool_client" "c" { name = "web"; user_pool_id = "us-east-1_abcdefghi"; access_token_validity = 60«|; token_validity_units { access_token = "minutes" }» }`,
);
testRule(
  poolFactors,
  "a second factor needs a method",
  "error: software_token_mfa_configuration",
  `unit "aws_cognito_user_pool" "p" { name = "p"; mfa_configuration = "ON"«|; software_token_mfa_configuration { enabled = true }» }`,
);

testRule(
  instanceZone,
  "an instance is in its subnet's zone",
  "error: its subnet is in",
  `unit "aws_vpc" "v" { cidr_block = "10.0.0.0/16" }
unit "aws_subnet" "a" { vpc_id = ~unit.aws_vpc.v.id; cidr_block = "10.0.1.0/24"; availability_zone = "us-east-1a" }
unit "aws_instance" "i" {
 ami = "ami-0123456789abcdef0"; instance_type = "t3.micro"
 subnet_id = ~unit.aws_subnet.a.id; availability_zone = "us-east-1«b|a»"
}
`,
);
testRule(
  instanceZone,
  "a volume is in its instance's zone",
  "error: the volume is in",
  `unit "aws_instance" "i" {
 ami = "ami-0123456789abcdef0"; instance_type = "t3.micro"
 availability_zone = "us-east-1«b|a»"
}
unit "aws_ebs_volume" "v" { availability_zone = "us-east-1a"; size = 8 }
unit "aws_volume_attachment" "a" { device_name = "/dev/sdf"; volume_id = ~unit.aws_ebs_volume.v.id; instance_id = ~unit.aws_instance.i.id }`,
);
testRule(
  volumeSettings,
  "gp2 has no IOPS",
  "error: cannot have iops",
  `unit "aws_ebs_volume" "v" { availability_zone = "us-east-1a"; size = 100; type = "«gp2|gp3»"; iops = 3000 }
`,
);
testRule(
  volumeSettings,
  "io1 needs IOPS",
  "error: needs iops",
  `unit "aws_ebs_volume" "v" { availability_zone = "us-east-1a"; size = 100; type = "io1"«|; iops = 3000» }
`,
);
testRule(
  volumeSettings,
  "io1 has 50 IOPS for each GiB",
  "error: at most 50 IOPS",
  `unit "aws_ebs_volume" "v" { availability_zone = "us-east-1a"; size = «10|100»; type = "io1"; iops = 3000 }
`,
);
testRule(
  volumeSettings,
  "st1 starts at 125 GiB",
  "error: at least 125",
  `unit "aws_ebs_volume" "v" { availability_zone = "us-east-1a"; size = «100|500»; type = "st1" }
`,
);
testRule(
  volumeSettings,
  "only gp3 has throughput",
  "error: cannot have root_block_device.throughput",
  `unit "aws_instance" "i" {
 ami = "ami-0123456789abcdef0"; instance_type = "t3.micro"
 root_block_device { volume_type = "«gp2|gp3»"; throughput = 250 }
}
`,
);
testRule(
  volumeSettings,
  "throughput needs IOPS",
  "error: a quarter",
  `unit "aws_ebs_volume" "v" { availability_zone = "us-east-1a"; size = 100; type = "gp3"; throughput = «1000|750» }
`,
);
testRule(
  volumeSettings,
  "a key needs encryption",
  "warning: encrypted = true",
  `unit "aws_ebs_volume" "v" { availability_zone = "us-east-1a"; size = 8; kms_key_id = "arn:aws:kms:us-east-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab"«|; encrypted = true» }
`,
);
testRule(
  userData,
  "a launch template takes base64",
  "error: in base64",
  `unit "aws_launch_template" "t" {
 image_id = "ami-0123456789abcdef0"; instance_type = "t3.micro"
 user_data = «|base64encode»("#!/bin/sh\\necho hi")
}
`,
);
testRule(
  templateNetwork,
  "groups go into the interface",
  "warning: cannot have vpc_security_group_ids",
  `unit "aws_launch_template" "t" {
 image_id = "ami-0123456789abcdef0"; instance_type = "t3.micro"
 «vpc_security_group_ids = ["sg-0123abcd"]|»
 network_interfaces { associate_public_ip_address = "true" }
}
`,
);
testRule(
  imageArchitecture,
  "Graviton needs an arm64 image",
  "error: arm64 processor",
  `data "aws_ami" "a" { owners = ["amazon"]; filter { name = "name"; values = ["al2023-ami-*-«x86_64|arm64»"] } }
unit "aws_instance" "i" {
 ami = ~data.aws_ami.a.id; instance_type = "t4g.micro"
 
}
`,
);
testRule(
  deviceNames,
  "two volumes have two device names",
  "error: attaches a volume as",
  `unit "aws_volume_attachment" "a" { for_each = ["a", "b"]; device_name = "/dev/sd«f|\${each.key}»"; volume_id = "vol-0123abc\${each.key}"; instance_id = "i-0123abcd" }`,
);
testRule(
  publicKey,
  "a key is not a path",
  "error: is a path",
  `unit "aws_key_pair" "k" { public_key = "«~/.ssh/id_ed25519.pub|ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA»" }`,
);

testRule(
  fargateSize,
  "256 units go with at most 2 GiB",
  "error: 512 to 2048",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "«4096|2048»"
 container_definitions = jsonencode([{ name = "web", image = "nginx" }])
}
`,
);
testRule(
  fargateSize,
  "Fargate has fixed CPU sizes",
  "error: no task with 300",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "«300|256»"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx" }])
}
`,
);
testRule(
  fargateFeatures,
  "Fargate needs awsvpc",
  "error: network_mode",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "«bridge|awsvpc»"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx" }])
}
`,
);
testRule(
  fargateFeatures,
  "Fargate has no privileged containers",
  "error: privileged",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", privileged = «true|false» }])
}
`,
);
testRule(
  executionRole,
  "logs need the execution role",
  "error: needs execution_role_arn",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"«|; execution_role_arn = "arn:aws:iam::123456789012:role/r"»
 container_definitions = jsonencode([{ name = "web", image = "nginx", logConfiguration = { logDriver = "awslogs", options = { "awslogs-group" = "web", "awslogs-region" = "us-east-1", "awslogs-stream-prefix" = "web" } } }])
}
`,
);
testRule(
  containerFields,
  "a variable's value is text",
  "error: must be text",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", environment = [{ name = "PORT", value = «80|"80"» }] }])
}
`,
);
testRule(
  containerFields,
  "a port is a number",
  "error: must be a number",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", portMappings = [{ containerPort = «"80"|80» }] }])
}
`,
);
testRule(
  containerFields,
  "the environment is a list",
  "error: must be a list",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", environment = «{ A = "b" }|[]» }])
}
`,
);
testRule(
  containerFields,
  "a container needs its image",
  "error: needs",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx" }, { name = "side"«|, image = "busybox"» }])
}
`,
);
testRule(
  containerNames,
  "a mount needs its volume",
  "error: has no volume",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"«|; volume { name = "data" }»
 container_definitions = jsonencode([{ name = "web", image = "nginx", mountPoints = [{ sourceVolume = "data", containerPath = "/data" }] }])
}
`,
);
testRule(
  containerNames,
  "one container is essential",
  "error: must be essential",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", essential = «false|true» }])
}
`,
);
testRule(
  containerResources,
  "a container fits into its task",
  "error: which is above memory",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", memory = «1024|512» }])
}
`,
);
testRule(
  containerResources,
  "memory is set somewhere",
  "error: without memory",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; network_mode = "bridge"
 container_definitions = jsonencode([{ name = "web", image = "nginx"«|, memory = 128» }])
}
`,
);
testRule(
  containerPorts,
  "the host's port is the container's",
  "error: must equal containerPort",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", portMappings = [{ containerPort = 8080, hostPort = «80|8080» }] }])
}
`,
);
testRule(
  containerLogs,
  "awslogs needs its region",
  "error: awslogs-region",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; network_mode = "bridge"
 container_definitions = jsonencode([{ name = "web", image = "nginx", memory = 128, logConfiguration = { logDriver = "awslogs", options = { "awslogs-group" = "web"«|, "awslogs-region" = "us-east-1"» } } }])
}
`,
);
testRule(
  serviceNetwork,
  "awsvpc needs a network configuration",
  "error: needs network_configuration",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx" }])
}
unit "aws_ecs_service" "s" {
 name = "web"; task_definition = ~unit.aws_ecs_task_definition.t.arn
 «|network_configuration { subnets = ["subnet-0123abcd"] }»
}
`,
);
testRule(
  serviceNetwork,
  "awsvpc needs targets by address",
  "error: of type ip",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", portMappings = [{ containerPort = 80 }] }])
}
unit "aws_lb_target_group" "g" { port = 80; protocol = "HTTP"; vpc_id = "vpc-0123abcd"; target_type = "«instance|ip»" }
unit "aws_lb_listener" "l" { load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/0123456789abcdef"; port = 80; protocol = "HTTP"; default_action { type = "forward"; target_group_arn = ~unit.aws_lb_target_group.g.arn } }
unit "aws_ecs_service" "s" {
 name = "web"; task_definition = ~unit.aws_ecs_task_definition.t.arn
 network_configuration { subnets = ["subnet-0123abcd"] }
 load_balancer { target_group_arn = ~unit.aws_lb_target_group.g.arn; container_name = "web"; container_port = 80 }
}
`,
);
testRule(
  serviceContainer,
  "the container exists",
  "error: has no container",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", portMappings = [{ containerPort = 80 }] }])
}
unit "aws_lb_target_group" "g" { port = 80; protocol = "HTTP"; vpc_id = "vpc-0123abcd"; target_type = "ip" }
unit "aws_lb_listener" "l" { load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/0123456789abcdef"; port = 80; protocol = "HTTP"; default_action { type = "forward"; target_group_arn = ~unit.aws_lb_target_group.g.arn } }
unit "aws_ecs_service" "s" {
 name = "web"; task_definition = ~unit.aws_ecs_task_definition.t.arn
 network_configuration { subnets = ["subnet-0123abcd"] }
 load_balancer { target_group_arn = ~unit.aws_lb_target_group.g.arn; container_name = "«app|web»"; container_port = 80 }
}
`,
);
testRule(
  serviceContainer,
  "and has the port",
  "error: has no port 8080",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx", portMappings = [{ containerPort = 80 }] }])
}
unit "aws_lb_target_group" "g" { port = 80; protocol = "HTTP"; vpc_id = "vpc-0123abcd"; target_type = "ip" }
unit "aws_lb_listener" "l" { load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/0123456789abcdef"; port = 80; protocol = "HTTP"; default_action { type = "forward"; target_group_arn = ~unit.aws_lb_target_group.g.arn } }
unit "aws_ecs_service" "s" {
 name = "web"; task_definition = ~unit.aws_ecs_task_definition.t.arn
 network_configuration { subnets = ["subnet-0123abcd"] }
 load_balancer { target_group_arn = ~unit.aws_lb_target_group.g.arn; container_name = "web"; container_port = «8080|80» }
}
`,
);
testRule(
  serviceLaunch,
  "a launch type excludes capacity providers",
  "error: cannot have capacity_provider_strategy",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx" }])
}
unit "aws_ecs_service" "s" {
 name = "web"; task_definition = ~unit.aws_ecs_task_definition.t.arn
 network_configuration { subnets = ["subnet-0123abcd"] }
 capacity_provider_strategy { capacity_provider = "FARGATE_SPOT"; weight = 1 }
«launch_type = "FARGATE"|»
}
`,
);
testRule(
  serviceLaunch,
  "a deployment needs room",
  "error: both percentages",
  `unit "aws_ecs_task_definition" "t" {
 family = "web"; requires_compatibilities = ["FARGATE"]; network_mode = "awsvpc"; cpu = "256"; memory = "512"
 container_definitions = jsonencode([{ name = "web", image = "nginx" }])
}
unit "aws_ecs_service" "s" {
 name = "web"; task_definition = ~unit.aws_ecs_task_definition.t.arn
 network_configuration { subnets = ["subnet-0123abcd"] }
 deployment_maximum_percent = «100|200»
}
`,
);
testRule(
  imageLifecycle,
  "tagged images need a prefix",
  "error: tagPrefixList",
  `unit "aws_ecr_lifecycle_policy" "p" { repository = "web"; policy = jsonencode({ rules = [{ rulePriority = 1, action = { type = "expire" }, selection = { tagStatus = "«tagged|any»", countType = "imageCountMoreThan", countNumber = 5 } }] }) }`,
);
testRule(
  imageLifecycle,
  "an age needs its unit",
  "error: countUnit",
  `unit "aws_ecr_lifecycle_policy" "p" { repository = "web"; policy = jsonencode({ rules = [{ rulePriority = 1, action = { type = "expire" }, selection = { tagStatus = "any", countType = "sinceImagePushed"«|, countUnit = "days"», countNumber = 5 } }] }) }`,
);

testRule(
  clusterNetwork,
  "a cluster needs two zones",
  "error: two availability zones",
  `unit "aws_eks_cluster" "c" {
 name = "main"; role_arn = "arn:aws:iam::123456789012:role/r"
 vpc_config { subnet_ids = ["subnet-0123abcd"«|, "subnet-0123abce"»] }
 
}
`,
);
testRule(
  clusterNetwork,
  "a cluster needs an endpoint",
  "error: endpoint_private_access = true",
  `unit "aws_eks_cluster" "c" {
 name = "main"; role_arn = "arn:aws:iam::123456789012:role/r"
 vpc_config { subnet_ids = ["subnet-0123abcd", "subnet-0123abce"]; endpoint_public_access = false«|; endpoint_private_access = true» }
 
}
`,
);
testRule(
  autoMode,
  "Auto Mode is all or nothing",
  "error: Auto Mode needs",
  `unit "aws_eks_cluster" "c" {
 name = "main"; role_arn = "arn:aws:iam::123456789012:role/r"
 vpc_config { subnet_ids = ["subnet-0123abcd", "subnet-0123abce"] }
 compute_config { enabled = «true|false» }
}
`,
);
testRule(
  accessMode,
  "an access entry needs the API mode",
  "error: authentication mode",
  `unit "aws_eks_cluster" "c" {
 name = "main"; role_arn = "arn:aws:iam::123456789012:role/r"
 vpc_config { subnet_ids = ["subnet-0123abcd", "subnet-0123abce"] }
 access_config { authentication_mode = "«CONFIG_MAP|API»" }
}
unit "aws_eks_access_entry" "e" { cluster_name = ~unit.aws_eks_cluster.c.name; principal_arn = "arn:aws:iam::123456789012:role/admin" }`,
);
testRule(
  nodeGroup,
  "Graviton nodes need an ARM image",
  "error: arm64 processor",
  `unit "aws_eks_node_group" "n" {
 cluster_name = "main"; node_role_arn = "arn:aws:iam::123456789012:role/r"; subnet_ids = ["subnet-0123abcd"]
 scaling_config { min_size = 1; desired_size = 1; max_size = 2 }
 instance_types = ["m7g.large"]«|; ami_type = "AL2023_ARM_64_STANDARD"»
}`,
);
testRule(
  nodeGroup,
  "a template takes over the disk",
  "error: cannot have disk_size",
  `unit "aws_eks_node_group" "n" {
 cluster_name = "main"; node_role_arn = "arn:aws:iam::123456789012:role/r"; subnet_ids = ["subnet-0123abcd"]
 scaling_config { min_size = 1; desired_size = 1; max_size = 2 }
 launch_template { id = "lt-0123456789abcdef0"; version = "1" }
«disk_size = 50|»
}`,
);

testRule(
  packageType,
  "an archive needs a runtime",
  "error: needs runtime",
  `unit "aws_lambda_function" "f" {
 function_name = "f"; role = "arn:aws:iam::123456789012:role/r"; s3_bucket = "code"; s3_key = "f.zip"; handler = "index.handler"«|; runtime = "python3.14"»
 
}
`,
);
testRule(
  packageType,
  "an image needs its package type",
  "error: package_type",
  `unit "aws_lambda_function" "f" {
 function_name = "f"; role = "arn:aws:iam::123456789012:role/r"; image_uri = "123456789012.dkr.ecr.us-east-1.amazonaws.com/f:1"«|; package_type = "Image"»
 
}
`,
);
testRule(
  environmentVariables,
  "AWS_REGION is reserved",
  "error: sets the variable AWS_REGION",
  `unit "aws_lambda_function" "f" {
 function_name = "f"; role = "arn:aws:iam::123456789012:role/r"; s3_bucket = "code"; s3_key = "f.zip"; handler = "index.handler"; runtime = "python3.14"
 environment { variables = { «AWS|APP»_REGION = "us-east-1" } }
}
`,
);
testRule(
  environmentVariables,
  "a name has no hyphen",
  "error: must start with a letter",
  `unit "aws_lambda_function" "f" {
 function_name = "f"; role = "arn:aws:iam::123456789012:role/r"; s3_bucket = "code"; s3_key = "f.zip"; handler = "index.handler"; runtime = "python3.14"
 environment { variables = { "LOG«-|_»LEVEL" = "info" } }
}
`,
);
testRule(
  functionSettings,
  "subnets need security groups",
  "error: needs vpc_config.security_group_ids",
  `unit "aws_lambda_function" "f" {
 function_name = "f"; role = "arn:aws:iam::123456789012:role/r"; s3_bucket = "code"; s3_key = "f.zip"; handler = "index.handler"; runtime = "python3.14"
 vpc_config { subnet_ids = ["subnet-0123abcd"]; security_group_ids = [«|"sg-0123abcd"»] }
}
`,
);
testRule(
  eventSource,
  "a stream needs its position",
  "error: needs starting_position",
  `unit "aws_lambda_function" "f" {
 function_name = "f"; role = "arn:aws:iam::123456789012:role/r"; s3_bucket = "code"; s3_key = "f.zip"; handler = "index.handler"; runtime = "python3.14"
 
}
unit "aws_lambda_event_source_mapping" "m" { function_name = ~unit.aws_lambda_function.f.arn; event_source_arn = "arn:aws:kinesis:us-east-1:123456789012:stream/s"; enabled = true«|; starting_position = "LATEST"» }`,
);
testRule(
  eventSource,
  "a queue has none",
  "error: cannot have starting_position",
  `unit "aws_lambda_function" "f" {
 function_name = "f"; role = "arn:aws:iam::123456789012:role/r"; s3_bucket = "code"; s3_key = "f.zip"; handler = "index.handler"; runtime = "python3.14"
 
}
unit "aws_sqs_queue" "q" {  }
unit "aws_lambda_event_source_mapping" "m" { function_name = ~unit.aws_lambda_function.f.arn; event_source_arn = ~unit.aws_sqs_queue.q.arn; enabled = true«; starting_position = "LATEST"|» }`,
);
testRule(
  eventSource,
  "a large batch needs a window",
  "error: needs maximum_batching_window",
  `unit "aws_lambda_function" "f" {
 function_name = "f"; role = "arn:aws:iam::123456789012:role/r"; s3_bucket = "code"; s3_key = "f.zip"; handler = "index.handler"; runtime = "python3.14"
 
}
unit "aws_sqs_queue" "q" {  }
unit "aws_lambda_event_source_mapping" "m" { function_name = ~unit.aws_lambda_function.f.arn; event_source_arn = ~unit.aws_sqs_queue.q.arn; batch_size = «100|10» }`,
);
testRule(
  queueVisibility,
  "a message stays hidden while the function runs",
  "warning: visibility timeout is 30",
  `unit "aws_lambda_function" "f" {
 function_name = "f"; role = "arn:aws:iam::123456789012:role/r"; s3_bucket = "code"; s3_key = "f.zip"; handler = "index.handler"; runtime = "python3.14"
 timeout = 60
}
unit "aws_sqs_queue" "q" { «|visibility_timeout_seconds = 360» }
unit "aws_lambda_event_source_mapping" "m" { function_name = ~unit.aws_lambda_function.f.arn; event_source_arn = ~unit.aws_sqs_queue.q.arn; enabled = true }`,
);
testRule(
  permissionIds,
  "statement ids differ",
  "error: statement id",
  `unit "aws_lambda_permission" "p" { function_name = "f"; action = "lambda:InvokeFunction"; principal = "sns.amazonaws.com"; statement_id = "Allow" }
unit "aws_lambda_permission" "q" { function_name = "f"; action = "lambda:InvokeFunction"; principal = "sns.amazonaws.com"; statement_id = "Allow«|Too»" }
`,
);
testRule(
  provisionedVersion,
  "$LATEST has no provisioned concurrency",
  "error: $LATEST",
  `unit "aws_lambda_provisioned_concurrency_config" "c" { function_name = "f"; provisioned_concurrent_executions = 1; qualifier = "«$LATEST|live»" }`,
);
testRule(
  urlMethods,
  "OPTIONS is not listed",
  "error: OPTIONS cannot",
  `unit "aws_lambda_function_url" "u" { function_name = "f"; authorization_type = "NONE"; cors { allow_methods = ["GET"«, "OPTIONS"|»] } }`,
);

testRule(
  sizeRange,
  "min_size is at most max_size",
  "error: min_size is 3",
  `unit "aws_autoscaling_group" "g" {
 min_size = «3|1»; max_size = 2; launch_template { id = "lt-0123456789abcdef0" }
 availability_zones = ["us-east-1a"]
 
}
`,
);
testRule(
  sizeRange,
  "the desired size lies between",
  "error: desired_capacity is 5",
  `unit "aws_autoscaling_group" "g" {
 min_size = 1; max_size = 2; launch_template { id = "lt-0123456789abcdef0" }
 availability_zones = ["us-east-1a"]
 desired_capacity = «5|2»
}
`,
);
testRule(
  groupSettings,
  "a group needs somewhere to launch",
  "warning: needs vpc_zone_identifier",
  `unit "aws_autoscaling_group" "g" {
 min_size = 1; max_size = 2; launch_template { id = "lt-0123456789abcdef0" }
 «|vpc_zone_identifier = ["subnet-0123abcd"]»
 
}
`,
);
testRule(
  groupSettings,
  "ALB is no health check",
  "error: not a type of health check",
  `unit "aws_autoscaling_group" "g" {
 min_size = 1; max_size = 2; launch_template { id = "lt-0123456789abcdef0" }
 availability_zones = ["us-east-1a"]
 health_check_type = "«ALB|ELB»"
}
`,
);
testRule(
  policyType,
  "target tracking needs its block",
  "error: needs target_tracking_configuration",
  `unit "aws_autoscaling_policy" "p" { name = "p"; autoscaling_group_name = "web"; policy_type = "TargetTrackingScaling"«|; target_tracking_configuration { target_value = 50; predefined_metric_specification { predefined_metric_type = "ASGAverageCPUUtilization" } }» }`,
);
testRule(
  policyType,
  "a simple policy needs its adjustment",
  "error: needs scaling_adjustment",
  `unit "aws_autoscaling_policy" "p" { name = "p"; autoscaling_group_name = "web"; adjustment_type = "ExactCapacity"«|; scaling_adjustment = 0» }`,
);
testRule(
  recurrence,
  "a recurrence has five fields",
  "error: five fields",
  `unit "aws_autoscaling_schedule" "s" { scheduled_action_name = "s"; autoscaling_group_name = "web"; recurrence = "«cron(0 8 * * ? *)|0 8 * * *»" }`,
);
testRule(
  scalableTarget,
  "an ECS id starts with service/",
  "error: service/CLUSTER/SERVICE",
  `unit "aws_appautoscaling_target" "t" { min_capacity = 1; max_capacity = 2; service_namespace = "ecs"; scalable_dimension = "ecs:service:DesiredCount"; resource_id = "«|service/»main/web" }`,
);
testRule(
  applicationPolicy,
  "tracking must be named as the type",
  "error: needs step_scaling_policy_configuration",
  `unit "aws_appautoscaling_policy" "p" {
 name = "p"; service_namespace = "ecs"; scalable_dimension = "ecs:service:DesiredCount"; resource_id = "service/main/web"«|; policy_type = "TargetTrackingScaling"»
 target_tracking_scaling_policy_configuration { target_value = 50; predefined_metric_specification { predefined_metric_type = "ECSServiceAverageCPUUtilization" } }
}`,
);

testRule(
  stateMachine,
  "the first state exists",
  "error: there is no state",
  `unit "aws_sfn_state_machine" "m" {
 role_arn = "arn:aws:iam::123456789012:role/r"
 definition = jsonencode({ StartAt = "«Begin|Start»", States = { Start = { Type = "Succeed" } } })
 
}`,
);
testRule(
  stateMachine,
  "a state says what follows",
  "error: needs Next or End",
  `unit "aws_sfn_state_machine" "m" {
 role_arn = "arn:aws:iam::123456789012:role/r"
 definition = jsonencode({ StartAt = "A", States = { A = { Type = "Pass"«|, End = true» } } })
 
}`,
);
testRule(
  stateMachine,
  "every state is reached",
  "error: nothing leads",
  `unit "aws_sfn_state_machine" "m" {
 role_arn = "arn:aws:iam::123456789012:role/r"
 definition = jsonencode({ StartAt = "A", States = { A = { Type = "Pass", «End = true|Next = "B"» }, B = { Type = "Succeed" } } })
 
}`,
);
testRule(
  stateMachineLogs,
  "the log group ends in :*",
  'error: must end in ":*"',
  `unit "aws_cloudwatch_log_group" "g" {}
unit "aws_sfn_state_machine" "m" {
 role_arn = "arn:aws:iam::123456789012:role/r"
 definition = jsonencode({ StartAt = "A", States = { A = { Type = "Succeed" } } })
 logging_configuration { level = "ALL"; log_destination = "\${~unit.aws_cloudwatch_log_group.g.arn}«|:*»" }
}`,
);
testRule(
  buildProject,
  "a pipeline's project has its artifacts there",
  "error: both have the type",
  `unit "aws_codebuild_project" "p" {
 name = "build"; service_role = "arn:aws:iam::123456789012:role/r"
 source { type = "CODEPIPELINE" }
 artifacts { type = "«NO_ARTIFACTS|CODEPIPELINE»" }
 environment { compute_type = "BUILD_GENERAL1_SMALL"; image = "aws/codebuild/standard:7.0"; type = "LINUX_CONTAINER" }
}`,
);
testRule(
  pipelineStages,
  "an artifact is produced before it is read",
  "error: no action produces",
  `unit "aws_codepipeline" "p" {
 name = "p"; role_arn = "arn:aws:iam::123456789012:role/r"
 artifact_store { type = "S3"; location = "artifacts" }
 stage { name = "Source"; action { name = "s"; category = "Source"; owner = "AWS"; provider = "S3"; version = "1"; output_artifacts = ["source"] } }
 stage { name = "Build"; action { name = "b"; category = "Build"; owner = "AWS"; provider = "CodeBuild"; version = "1"; input_artifacts = ["«src|source»"] } }
}`,
);

testAllAreCovered(awsComputeRules);
