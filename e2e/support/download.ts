import { gzipSync } from "node:zlib";
import type { APIRequestContext } from "@playwright/test";

/** The bytes of these files together: as the binary serves them, with brotli, and with gzip. */
export async function sizeOf(
  request: APIRequestContext,
  urls: Iterable<string>,
): Promise<{ served: number; gzipped: number }> {
  const size = { served: 0, gzipped: 0 };
  for (const url of urls) {
    const response = await request.get(url, { headers: { "Accept-Encoding": "br" } });
    size.served += Number(response.headers()["content-length"]);
    size.gzipped += gzipSync(await response.body(), { level: 9 }).length;
  }
  return size;
}
