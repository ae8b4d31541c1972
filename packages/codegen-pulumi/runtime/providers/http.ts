import { lookupFunction, outputLookupFunction, type Lookup, type OutputLookup } from "./built-in.ts";

export interface HttpArgs {
  url: string;
  /** "GET", which is the default, "POST" or "HEAD". */
  method?: string;
  requestHeaders?: Record<string, string>;
  requestBody?: string;
  requestTimeoutMs?: number;
  retry?: { attempts?: number; minDelayMs?: number; maxDelayMs?: number };
  caCertPem?: string;
  clientCertPem?: string;
  clientKeyPem?: string;
  insecure?: boolean;
}

export interface HttpResponse extends HttpArgs {
  id: string;
  statusCode: number;
  responseHeaders: Record<string, string>;
  responseBody: string;
  responseBodyBase64: string;
  body: string;
}

/** Makes a request, also in a preview. */
export const getHttp: Lookup<HttpArgs, HttpResponse> = lookupFunction("ubx:http:getHttp");
export const getHttpOutput: OutputLookup<HttpArgs, HttpResponse> = outputLookupFunction("ubx:http:getHttp");
