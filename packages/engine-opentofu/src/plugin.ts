// The executable ubx-plugin-opentofu.
import { serve } from "@ubx/plugin-sdk";
import { createOpenTofuEngine } from "./engine.ts";

serve(createOpenTofuEngine());
