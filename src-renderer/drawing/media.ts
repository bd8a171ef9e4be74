let source = async (address: string): Promise<Blob> => {
  const response = await fetch(address);
  if (response.status !== 200) throw new Error('The file has changed on disk.');
  return response.blob();
};

/** Overrides how files are fetched, for an exported page that embeds them and has no host. */
export function setMediaSource(next: typeof source): void {
  source = next;
}

/** The image, sound or font with this address. */
export function fetchMedia(address: string): Promise<Blob> {
  return source(address);
}

export function blobFromBase64(base64: string, type: string): Blob {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes], { type });
}
