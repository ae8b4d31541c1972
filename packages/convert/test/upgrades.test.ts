import { expect, test } from "@jest/globals";
import { convert } from "./support.ts";

test("attributes of earlier AWS providers become those that replaced them, and each is listed", () => {
  const { props, notes, text } = convert(`
    provider "aws" {\n s3_force_path_style = true\n shared_credentials_file = "keys"\n skip_get_ec2_platforms = true\n}
    variable "size" { default = "20" }
    resource "aws_eip" "ip" { vpc = true }
    resource "aws_vpc" "net" {\n cidr_block = "10.0.0.0/16"\n enable_classiclink = false\n}
    resource "aws_db_instance" "db" {\n identifier = "db"\n name = "shop"\n instance_class = "db.t3.micro"\n}
    resource "aws_autoscaling_attachment" "at" {\n autoscaling_group_name = "g"\n alb_target_group_arn = "arn"\n}
    resource "aws_elasticache_replication_group" "cache" {
      replication_group_description = "d"\n number_cache_clusters = 2\n availability_zones = ["a", "b"]
    }
    resource "aws_vpc_peering_connection_options" "peer" {
      vpc_peering_connection_id = "p"\n accepter { allow_classic_link_to_remote_vpc = false }
    }
    resource "aws_msk_cluster" "kafka" {
      cluster_name = "k"\n kafka_version = "3"\n number_of_broker_nodes = 3
      broker_node_group_info {\n instance_type = "t"\n client_subnets = []\n security_groups = []\n ebs_volume_size = var.size\n}
    }
    data "aws_iam_policy_document" "policy" {\n override_json = null\n source_json = <<EOT\n{}\nEOT\n}`);
  expect(props()).toMatchObject({
    ip: { domain: "vpc" },
    db: { db_name: "shop" },
    at: { lb_target_group_arn: "arn" },
    cache: { description: "d", num_cache_clusters: 2, preferred_cache_cluster_azs: ["a", "b"] },
    kafka: { broker_node_group_info: { storage_info: { ebs_storage_info: { volume_size: 20 } } } },
    policy: { override_policy_documents: [], source_policy_documents: ["{}\n"] },
  });
  expect(text).toMatch(/s3_use_path_style = true .* shared_credentials_files = compact\(\["keys"\]\)/);
  expect(notes.filter((note) => note.includes("upgrade guides"))).toHaveLength(14);
});

test("an old attribute beside its successor stays an error", () => {
  expect(convert('resource "aws_eip" "ip" {\n vpc = true\n domain = "standard"\n}').valid).toBe(false);
});
