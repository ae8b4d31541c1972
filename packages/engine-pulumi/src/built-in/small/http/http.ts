import { X509Certificate } from "node:crypto";
import { createSecureContext } from "node:tls";
import { isRecord } from "../../../properties.ts";
import type { Lookup } from "../../resource-type.ts";
import { lookupOf } from "../definition.ts";
import { atMostOne, matching, must, plainValues, wholeNumber, type Rule } from "../rules.ts";
import { headerName } from "./exchange.ts";
import { isWebUrl } from "./redirects.ts";
import { withRetries, type Retry } from "./retries.ts";

interface Args {
  readonly url: string;
  readonly method?: string;
  readonly requestHeaders?: Readonly<Record<string, string>>;
  readonly requestBody?: string;
  readonly requestTimeoutMs?: number;
  readonly retry?: Retry;
  readonly caCertPem?: string;
  readonly clientCertPem?: string;
  readonly clientKeyPem?: string;
  readonly insecure?: boolean;
}

function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

const clientCertificate: Rule = ({ clientCertPem: cert, clientKeyPem: key }) => {
  if (cert === undefined && key === undefined) return undefined;
  if (typeof cert !== "string" || typeof key !== "string")
    return "set both client_cert_pem and client_key_pem, or neither";
  const fits = cert !== "" && key !== "" && succeeds(() => createSecureContext({ cert, key }));
  return fits ? undefined : "client_cert_pem and client_key_pem must be a certificate and its key, as PEM";
};

const retries: Rule = ({ retry }) => {
  const given = isRecord(retry) ? plainValues(retry) : {};
  const least = Number(given.minDelayMs ?? 0);
  const rules = [wholeNumber("attempts", 0), wholeNumber("minDelayMs", 0), wholeNumber("maxDelayMs", least)];
  return rules.flatMap((rule) => rule(given) ?? []).map((problem) => `retry.${problem}`)[0];
};

export const httpLookup: Lookup = lookupOf<Args>({
  rules: [
    must("url", "be an http:// or https:// URL", (url) => isWebUrl(String(url))),
    matching("method", 'be "GET", "POST" or "HEAD"', /^(GET|POST|HEAD)$/),
    wholeNumber("requestTimeoutMs", 1),
    atMostOne("caCertPem", "insecure"),
    must("caCertPem", "hold a certificate, as PEM", (pem) => succeeds(() => new X509Certificate(String(pem)))),
    clientCertificate,
    retries,
  ],
  async read({ url, method = "GET", requestHeaders = {}, requestBody, retry = {}, requestTimeoutMs, ...tls }) {
    const request = {
      url: new URL(url),
      method,
      headers: Object.fromEntries(Object.entries(requestHeaders).map(([name, value]) => [headerName(name), value])),
      body: requestBody,
      security: {
        ca: tls.caCertPem,
        cert: tls.clientCertPem,
        key: tls.clientKeyPem,
        rejectUnauthorized: !tls.insecure,
      },
    };
    const { status, headers, body } = await withRetries(request, retry, requestTimeoutMs);
    const text = body.toString();
    return {
      id: url,
      statusCode: status,
      responseHeaders: headers,
      responseBody: text,
      responseBodyBase64: body.toString("base64"),
      body: text,
    };
  },
});
