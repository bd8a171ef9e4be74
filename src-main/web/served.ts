/** A plain object and not a `Response`, whose first use would slow the browser host's start. */
export interface Served {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string | null;
}
