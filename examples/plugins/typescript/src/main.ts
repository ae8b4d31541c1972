import { serve } from "@ubx/plugin-sdk";
import { engine } from "./engine.ts";

serve(engine);
