/** The version of Pulumi's SDK that a project uses, and of the CLI that ubx downloads. Later versions need Node 22. */
export const PULUMI_VERSION = "3.248.0";
