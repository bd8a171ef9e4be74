import { fetchMedia } from '../drawing/media.ts';

/** Samples a second. */
const USUAL_RATE = 48_000;

/** Rejects if the browser cannot decode it. It opens no audio device, so it can run before the first gesture. */
export async function decodeSound(file: Blob, rate = USUAL_RATE): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, rate).decodeAudioData(await file.arrayBuffer());
}

/** Null for a file that does not decode, for which the built-in sound stands in. */
export function loadSound(address: string): Promise<AudioBuffer | null> {
  return fetchMedia(address)
    .then(decodeSound)
    .catch(() => null);
}
