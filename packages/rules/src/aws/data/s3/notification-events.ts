import type { Attribute } from "../../../frame/attribute.ts";
import type { Rule } from "../../../frame/rule.ts";

const EVENT = /^s3:(?!Object(Created|Removed|Restore|Tagging)$)(?!(Put|Get|Delete)Object)[A-Z]\w+(:(\*|[A-Z]\w+))?$/;

function overlap(a: Attribute, b: Attribute): boolean {
  const either = (name: string, test: (x: string, y: string) => boolean): boolean => {
    const [x, y] = [a.get(name).or(""), b.get(name).or("")];
    return x !== undefined && y !== undefined && (test(x, y) || test(y, x));
  };
  const covers = (x: string, y: string): boolean => x === y || (x.endsWith("*") && y.startsWith(x.slice(0, -1)));
  const shareAnEvent = a
    .get("events")
    .texts?.some((x) => b.get("events").texts?.some((y) => covers(x, y) || covers(y, x)));
  return (
    shareAnEvent === true &&
    either("filter_prefix", (x, y) => x.startsWith(y)) &&
    either("filter_suffix", (x, y) => x.endsWith(y))
  );
}

/** Events have names such as `s3:ObjectCreated:*`, go to no FIFO queue or topic, and to one place each. */
export const notificationEvents: Rule = {
  code: "invalid-combination",
  refusedBy: "api",
  docs: "https://docs.aws.amazon.com/AmazonS3/latest/userguide/notification-how-to-event-types-and-destinations.html",
  types: ["aws_s3_bucket_notification"],
  check(notification, report) {
    const routes = ["queue", "topic", "lambda_function"].flatMap((kind) => notification.all(kind));
    for (const event of routes.flatMap((route) => route.all("events")))
      if (event.text !== undefined && !EVENT.test(event.text))
        report(event, `${event.shown} is not an S3 event, such as "s3:ObjectCreated:*"`, { code: "invalid-value" });
    for (const [kind, type] of [
      ["queue", "aws_sqs_queue"],
      ["topic", "aws_sns_topic"],
    ] as const)
      for (const arn of notification.all(`${kind}.${kind}_arn`))
        if (arn.text?.endsWith(".fifo") || arn.target(type)?.get(`fifo_${kind}`).bool)
          report(arn, `S3 cannot send events to a FIFO ${kind}`);
    // A bucket has at most 100 of these, so each pair is compared.
    for (const [index, route] of routes.slice(0, 100).entries()) {
      const other = routes.slice(0, index).find((earlier) => overlap(earlier, route));
      if (other)
        report(route, "two notifications match the same events on the same keys", {
          with: [[other, "the other is here"]],
          help: "give them prefixes or suffixes that do not overlap",
        });
    }
  },
};
