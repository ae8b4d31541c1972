import type { Rule } from "../../../frame/rule.ts";
import { needs } from "../../../values/presence.ts";

/** An OAuth client has flows, scopes and secure callbacks that fit each other. */
export const clientFlows: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/cognito-user-identity-pools/latest/APIReference/API_CreateUserPoolClient.html",
  types: ["aws_cognito_user_pool_client"],
  check(client, report) {
    const [oauth, flows] = [client.get("allowed_oauth_flows_user_pool_client"), client.get("allowed_oauth_flows")];
    const [machine, person] = [/^client_credentials$/, /^(code|implicit)$/].map((pattern) =>
      flows.items.find(({ text }) => pattern.test(text ?? "")),
    );
    if (oauth.bool && !client.isAdopted) {
      needs(report, [oauth, "an OAuth client"], [flows, client.get("allowed_oauth_scopes")]);
      if (person) needs(report, [person, `the flow ${person.text}`], [client.get("callback_urls")]);
      if (machine) needs(report, [machine, "the flow client_credentials"], [client.get("generate_secret")]);
      if (machine && person) report(machine, `client_credentials cannot be combined with the flow ${person.text}`);
    }
    for (const url of client.all("callback_urls"))
      if (/^http:\/\/(?!localhost|127\.0\.0\.1|\[::1\])/.test(url.text ?? ""))
        report(url, "a callback must use https, unless it is on localhost", { code: "invalid-value" });
    const kinds = client.get("explicit_auth_flows").texts?.map((flow) => flow.startsWith("ALLOW_"));
    if (new Set(kinds).size > 1)
      report(client.get("explicit_auth_flows"), "flows that start with ALLOW_ cannot be mixed with the older names");
  },
};
