import { testLifecycle } from "../support/lifecycle.ts";

testLifecycle("pulumi-plugin");
