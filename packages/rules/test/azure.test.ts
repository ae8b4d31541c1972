import { appPlan } from "../src/azure/compute/app-plan.ts";
import { clusterNetwork } from "../src/azure/compute/cluster-network.ts";
import { diskSource } from "../src/azure/compute/disk-source.ts";
import { machineLogin } from "../src/azure/compute/machine-login.ts";
import { machineSettings } from "../src/azure/compute/machine-settings.ts";
import { poolScaling } from "../src/azure/compute/pool-scaling.ts";
import { cacheFamily } from "../src/azure/data/cache-family.ts";
import { failoverOrder } from "../src/azure/data/failover-order.ts";
import { namespaceTier } from "../src/azure/data/namespace-tier.ts";
import { serverLogin } from "../src/azure/data/server-login.ts";
import { skuFeatures } from "../src/azure/data/sku-features.ts";
import { storageKind } from "../src/azure/data/storage-kind.ts";
import { identityIds } from "../src/azure/identity-ids.ts";
import { azureRules } from "../src/azure/index.ts";
import { locationName } from "../src/azure/location-name.ts";
import { dedicatedSubnet } from "../src/azure/network/dedicated-subnet.ts";
import { interfaceAddress } from "../src/azure/network/interface-address.ts";
import { nextHop } from "../src/azure/network/next-hop.ts";
import { publicAddress } from "../src/azure/network/public-address.ts";
import { securityRules } from "../src/azure/network/security-rules.ts";
import { subnetPrefixes } from "../src/azure/network/subnet-prefixes.ts";
import { testAllAreCovered, testRule } from "./support.ts";

const HERE = 'resource_group_name = "shop"; location = "westeurope"';
const NETWORK = `unit "azurerm_virtual_network" "main" { name = "main"; ${HERE}; address_space = ["10.0.0.0/16"] }\n`;
const subnet = (label, range, name = label) =>
  `unit "azurerm_subnet" "${label}" { name = "${name}"; resource_group_name = "shop"; virtual_network_name = ~unit.azurerm_virtual_network.main.name; address_prefixes = ["${range}"] }\n`;
const ON_SUBNET = "subnet_id = ~unit.azurerm_subnet.a.id";
const RULE =
  'direction = "Inbound"; access = "Allow"; protocol = "Tcp"; source_port_range = "*"; source_address_prefix = "*"; destination_address_prefix = "*"';
const rule = (name, more) =>
  `unit "azurerm_network_security_rule" "${name}" { name = "${name}"; resource_group_name = "shop"; network_security_group_name = "web"; ${RULE}; ${more} }\n`;
const DISK =
  'os_disk { caching = "ReadWrite"; storage_account_type = "Standard_LRS" }; source_image_reference { publisher = "a"; offer = "b"; sku = "c"; version = "latest" }';
const machine = (system, more) =>
  `unit "azurerm_${system}_virtual_machine" "a" { ${HERE}; size = "Standard_B2s"; network_interface_ids = ["/subscriptions/1/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/a"]; ${DISK}; admin_username = "operator"; ${more} }`;
const PASSWORD = 'admin_password = "Corr3ct-horse"';
const account = (more) => `unit "azurerm_storage_account" "a" { name = "shopassets"; ${HERE}; ${more} }`;
const cluster = (pool, more = "") =>
  `unit "azurerm_kubernetes_cluster" "a" { name = "a"; ${HERE}; dns_prefix = "a"; identity { type = "SystemAssigned" }; default_node_pool { name = "system"; vm_size = "Standard_D2s_v5"; ${pool} }; ${more} }`;

testRule(
  locationName,
  "a location with its words swapped",
  "warning: is not a known location",
  `unit "azurerm_resource_group" "a" { name = "a"; location = "«europe-west|West Europe»" }`,
);

testRule(
  subnetPrefixes,
  "a subnet outside its network",
  "error: lies outside its network's address space",
  `${NETWORK}${subnet("a", "10.«1|0».1.0/24")}`,
);

testRule(
  subnetPrefixes,
  "overlapping subnets",
  "error: overlaps",
  `${NETWORK}${subnet("a", "10.0.0.0/23")}${subnet("b", "10.0.«1|2».0/24")}`,
);

testRule(
  dedicatedSubnet,
  "a bastion in an ordinary subnet",
  'error: needs a subnet named "AzureBastionSubnet"',
  `${NETWORK}${subnet("a", "10.0.0.0/26", "«bastion|AzureBastionSubnet»")}unit "azurerm_bastion_host" "a" { name = "bastion"; ${HERE}; ip_configuration { name = "main"; ${ON_SUBNET} } }`,
);

testRule(
  securityRules,
  "two rules with one priority",
  "error: has the priority 100",
  `${rule("a", 'priority = 100; destination_port_range = "80"')}${rule("b", 'priority = «100|110»; destination_port_range = "443"')}`,
);

testRule(
  securityRules,
  "a rule without its port",
  "error: a rule needs destination_port_range",
  rule("a", 'priority = 100; «|destination_port_range = "80"»'),
);

testRule(
  interfaceAddress,
  "a static address outside its subnet",
  "error: lies outside its subnet",
  `${NETWORK}${subnet("a", "10.0.1.0/24")}unit "azurerm_network_interface" "a" { name = "a"; ${HERE}
   ip_configuration { name = "a"; ${ON_SUBNET}; private_ip_address_allocation = "Static"; private_ip_address = "10.0.«2|1».10" } }`,
);

testRule(
  publicAddress,
  "a dynamic Standard address",
  "error: must be static",
  `unit "azurerm_public_ip" "a" { name = "a"; ${HERE}; allocation_method = "«Dynamic|Static»" }`,
);

testRule(
  nextHop,
  "an appliance without an address",
  "error: needs next_hop_in_ip_address",
  `unit "azurerm_route" "a" { name = "out"; resource_group_name = "shop"; route_table_name = "main"; address_prefix = "0.0.0.0/0"; next_hop_type = "«VirtualAppliance|Internet»" }`,
);

testRule(
  machineLogin,
  "no way to log in",
  "error: needs admin_ssh_key",
  machine("linux", 'name = "web"; ' + PASSWORD + "; «|disable_password_authentication = false»"),
);

testRule(
  machineSettings,
  "a long name for a Windows machine",
  "error: at most 15 characters",
  machine("windows", 'name = "vm-shop-production"; ' + PASSWORD + '; «|computer_name = "shop"»'),
);

testRule(
  machineSettings,
  "a spot machine without an eviction policy",
  "error: needs eviction_policy",
  machine("windows", 'name = "web"; ' + PASSWORD + '; priority = "«Spot|Regular»"'),
);

testRule(
  poolScaling,
  "limits without scaling",
  "error: cannot have default_node_pool.min_count",
  cluster("min_count = 1; max_count = 3; «|auto_scaling_enabled = true»"),
);

testRule(
  clusterNetwork,
  "a DNS address outside the range for services",
  "error: lies outside network_profile.service_cidr",
  cluster(
    "node_count = 1",
    'network_profile { network_plugin = "azure"; service_cidr = "10.2.0.0/24"; dns_service_ip = "10.«3|2».0.10" }',
  ),
);

testRule(
  clusterNetwork,
  "the default range for services over the subnet",
  "error: overlaps the nodes' subnet",
  `${NETWORK}${subnet("a", "10.0.1.0/24")}${cluster("node_count = 1; vnet_" + ON_SUBNET, '«|network_profile { network_plugin = "azure"; service_cidr = "10.2.0.0/24"; dns_service_ip = "10.2.0.10" }»')}`,
);

testRule(
  appPlan,
  "always on in a free plan",
  "error: needs site_config.always_on = false",
  `unit "azurerm_service_plan" "a" { name = "a"; ${HERE}; os_type = "Linux"; sku_name = "«F1|B1»" }
   unit "azurerm_linux_web_app" "a" { name = "shop"; ${HERE}; service_plan_id = ~unit.azurerm_service_plan.a.id; site_config {} }`,
);

testRule(
  diskSource,
  "an empty disk without a size",
  "error: needs disk_size_gb",
  `unit "azurerm_managed_disk" "a" { name = "a"; ${HERE}; storage_account_type = "Standard_LRS"; create_option = "Empty"; «|disk_size_gb = 10» }`,
);

testRule(
  storageKind,
  "a premium account that is replicated afar",
  "error: only as LRS or ZRS",
  account('account_tier = "Premium"; account_replication_type = "«G|L»RS"'),
);

testRule(
  skuFeatures,
  "replicas of a basic registry",
  "error: the SKU Basic cannot have georeplications",
  `unit "azurerm_container_registry" "a" { name = "shopimages"; ${HERE}; sku = "«Basic|Premium»"; georeplications { location = "northeurope" } }`,
);

testRule(
  cacheFamily,
  "a standard cache of family P",
  "error: is of family C",
  `unit "azurerm_redis_cache" "a" { name = "shop"; ${HERE}; capacity = 1; sku_name = "Standard"; family = "«P|C»" }`,
);

testRule(
  serverLogin,
  "a weak password",
  "error: three of these kinds",
  `unit "azurerm_mssql_server" "a" { name = "shop"; ${HERE}; version = "12.0"; administrator_login = "operator"; administrator_login_password = "«password123|Corr3ct-horse»" }`,
);

testRule(
  namespaceTier,
  "a topic in a basic namespace",
  "error: cannot have topics",
  `unit "azurerm_servicebus_namespace" "a" { name = "shop-orders"; ${HERE}; sku = "«Basic|Standard»" }
   unit "azurerm_servicebus_topic" "a" { name = "orders"; namespace_id = ~unit.azurerm_servicebus_namespace.a.id }`,
);

testRule(
  failoverOrder,
  "no region for writes",
  "error: must have the failover priority 0",
  `unit "azurerm_cosmosdb_account" "a" { name = "shop"; ${HERE}; offer_type = "Standard"; consistency_policy { consistency_level = "Session" }; geo_location { location = "westeurope"; failover_priority = «1|0» } }`,
);

testRule(
  identityIds,
  "a user-assigned identity without ids",
  "error: needs identity.identity_ids",
  account('account_tier = "Standard"; account_replication_type = "LRS"; identity { type = "«User|System»Assigned" }'),
);

testAllAreCovered(azureRules);
