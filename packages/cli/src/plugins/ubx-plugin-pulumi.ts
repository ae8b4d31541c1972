import { serve } from "@ubx/plugin-sdk";
import { pulumiEngine } from "./pulumi-engine.ts";

serve(pulumiEngine(process.env));
