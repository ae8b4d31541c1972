import type { Rule } from "../frame/rule.ts";

const ZONE = /^([a-z]+-[a-z]+\d+)-[a-z]$/;
const REGION = /^[a-z]+-[a-z]+\d+$/;
/** `us-east-1` is how AWS spells a region. */
const MISSPELT = /^([a-z]+-[a-z]+)-(\d)/;

/** A zone is a region's name, a hyphen and a letter, and neither stands for the other. */
export const placeName: Rule = {
  code: "invalid-value",
  refusedBy: "api",
  docs: "https://cloud.google.com/compute/docs/regions-zones",
  types: ["gcp_*"],
  check(unit, report) {
    const isCompute = unit.type.path[1] === "compute";
    for (const name of ["region", "zone", "location"].filter((one) => unit.has(one))) {
      const place = unit.get(name);
      const text = place.text ?? "";
      const isRegional =
        name === "region"
          ? isCompute || unit.is("google_sql_database_instance")
          : name === "location" &&
            unit.is("google_cloud_run_v2_service", "google_storage_bucket", "google_artifact_registry_repository");
      const [, region] = ZONE.exec(text) ?? [];
      if (
        MISSPELT.test(text) &&
        !text.startsWith("aws-") &&
        (isCompute || isRegional || unit.is("google_container_cluster"))
      )
        report(place, `Google has no ${name} ${place.shown}`, { meant: text.replace(MISSPELT, "$1$2") });
      else if (isCompute && name === "zone" && REGION.test(text))
        report(place, `${place.shown} is a region, and not a zone`, { meant: `${text}-b` });
      // The provider takes a zone's region in some places.
      else if (isRegional && region)
        report(place, `${place.shown} is a zone, and not a region`, { meant: region, likely: true });
    }
  },
};
