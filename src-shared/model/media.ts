/** The kinds of file that artwork.json can name. */
export const MEDIA_KINDS = ['images', 'sounds', 'fonts'] as const;

export type MediaKind = (typeof MEDIA_KINDS)[number];

export const MEDIA_NOUNS: Record<MediaKind, string> = { images: 'image', sounds: 'sound', fonts: 'font' };

/** By extension. */
export const MEDIA_TYPES = {
  png: 'image/png',
  wav: 'audio/wav',
  mp3: 'audio/mpeg',
  ogg: 'audio/ogg',
  woff2: 'font/woff2',
  woff: 'font/woff',
  ttf: 'font/ttf',
  otf: 'font/otf',
};

export type MediaExtension = keyof typeof MEDIA_TYPES;

/** For use inside a regular expression. */
export const ANY_MEDIA_EXTENSION = `(${Object.keys(MEDIA_TYPES).join('|')})`;

const ADDRESS = new RegExp(`^/(${MEDIA_KINDS.join('|')})/[0-9a-f]{64}\\.${ANY_MEDIA_EXTENSION}$`);

/**
 * An address identifies a checked file by its content, and is the URL that the page fetches it from. It never appears in
 * a saved file, because the reader refuses a path that begins with a slash.
 */
export function mediaAddress(kind: MediaKind, sha256: string, extension: MediaExtension): string {
  return `/${kind}/${sha256}.${extension}`;
}

/** Null for anything but an address. */
export function parseAddress(address: string): { kind: MediaKind; extension: MediaExtension } | null {
  const [, kind, extension] = ADDRESS.exec(address) ?? [];
  return kind ? { kind: kind as MediaKind, extension: extension as MediaExtension } : null;
}
