import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { EnvHttpProxyAgent, fetch } from 'undici';

export interface DownloadOptions {
  /** `total` is null when the server does not say. Both are in bytes. */
  onProgress: (received: number, total: number | null) => void;
  /** How long to wait with no data before giving up. A download that keeps progressing has no time limit. */
  stallMs: number;
}

/** `fetch` says only "fetch failed", and puts the reason in `cause`. */
function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? reasonOf(error.cause) : error.message;
}

/** Uses npm's proxy settings, or else `HTTPS_PROXY` and `HTTP_PROXY`. Node's own `fetch` ignores them all. */
function proxyAgent(): EnvHttpProxyAgent {
  const { npm_config_proxy: proxy, npm_config_https_proxy: secure, npm_config_noproxy: except } = process.env;
  return new EnvHttpProxyAgent({
    httpProxy: proxy || undefined,
    httpsProxy: secure || proxy || undefined,
    noProxy: except || undefined,
  });
}

export async function download(url: string, file: string, options: DownloadOptions): Promise<void> {
  const dispatcher = proxyAgent();
  const stall = new AbortController();
  const giveUp = (): void => stall.abort(new Error(`nothing arrived for ${options.stallMs / 1000} s`));
  const timer = setTimeout(giveUp, options.stallMs);
  try {
    const { ok, status, statusText, headers, body } = await fetch(url, { dispatcher, signal: stall.signal });
    if (!ok || !body) throw new Error(`the server answered ${status} ${statusText}`);
    const total = Number(headers.get('content-length')) || null;
    let received = 0;
    await pipeline(async function* () {
      for await (const chunk of body as AsyncIterable<Uint8Array>) {
        timer.refresh();
        received += chunk.length;
        options.onProgress(received, total);
        yield chunk;
      }
    }, createWriteStream(file));
  } catch (error) {
    // Name only the host, since a mirror's URL may contain a password.
    throw new Error(`${new URL(url).host}: ${reasonOf(error)}`, { cause: error });
  } finally {
    clearTimeout(timer);
    await dispatcher.destroy();
  }
}
