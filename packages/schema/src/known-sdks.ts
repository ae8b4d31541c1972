// The providers for which Pulumi's registry (github.com/pulumi/registry, August 2026) lists a package of Pulumi's own or
// of Pulumiverse, by npm scope.
const SCOPES = {
  pulumi: `aiven akamai alicloud artifactory auth0 aws-native azure-native azuread azuredevops cloudamqp cloudflare cloudinit
    cloudngfwaws command confluentcloud consul databricks datadog dbtcloud digitalocean dnsimple docker ec f5bigip fastly
    github gitlab harness hcloud ise junipermist kafka keycloak kong linode mailgun meraki minio mongodbatlas mysql newrelic
    nomad ns1 oci okta openstack opsgenie pagerduty postgresql rabbitmq rancher2 scm sdwan signalfx slack snowflake splunk
    spotinst tailscale vault venafi vsphere yandex`,
  pulumiverse: `acme aquasec astra buildkite clickhouse cockroach cpln doppler dynatrace exoscale fortios gandi grafana harbor
    heroku matchbox mssql scaleway sentry statuscake talos time unifi vercel zitadel`,
};

export function sdkOf(provider: string): string | undefined {
  const name = provider.replaceAll("_", "-");
  const [scope] = Object.entries(SCOPES).find(([, names]) => names.split(/\s+/).includes(name)) ?? [];
  return scope && `@${scope}/${name}`;
}
