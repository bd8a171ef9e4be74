// Main checks that a sound or a font is complete, but only a browser can tell whether it decodes.
import { useMemo } from 'react';
import { create } from 'zustand';
import { ARTWORK_FILE, MANIFEST_FILE } from '../../../src-shared/model/file-names.ts';
import { addressAt, mediaOfArtwork, mediaOfEpisodes } from '../../../src-shared/model/pack-artwork.ts';
import { formatPath, type Problem } from '../../../src-shared/model/problem.ts';
import { decodeSound } from '../../audio/decode.ts';
import { loadFont } from '../../drawing/game-font.ts';
import { fetchMedia } from '../../drawing/media.ts';
import { useArtwork } from './project-artwork.ts';
import { useWorkspace } from './workspace.ts';

/** Samples a second. The result is thrown away, so it may as well be small. */
const TRIAL_RATE = 8000;

export function isDecodableSound(file: Blob): Promise<boolean> {
  return decodeSound(file, TRIAL_RATE).then(
    () => true,
    () => false,
  );
}

/** The addresses of the files that have failed to decode. */
export const useUndecodable = create<{ addresses: string[] }>(() => ({ addresses: [] }));

/** Tries each of the project's sounds and fonts once, one at a time. */
export function followDecoding(): () => void {
  const tried = new Set<string>();
  let queue = Promise.resolve();
  const tryEach = (addresses: string[], decodes: (address: string) => Promise<boolean>): void => {
    for (const address of addresses.filter((each) => !tried.has(each))) {
      tried.add(address);
      queue = queue
        .then(() => decodes(address))
        .then(
          (doesDecode) => {
            if (!doesDecode)
              useUndecodable.setState((known) => ({ addresses: [...known.addresses, address] }));
          },
          // It could not be fetched, which says nothing of whether it decodes.
          () => void tried.delete(address),
        );
    }
  };
  const check = (): void => {
    const { sounds, fonts } = useArtwork.getState().artwork;
    tryEach(Object.values(fonts), loadFont);
    tryEach(Object.values(sounds), async (address) => isDecodableSound(await fetchMedia(address)));
  };
  check();
  return useArtwork.subscribe(check);
}

export function useDecodingProblems(): Problem[] {
  const { addresses } = useUndecodable();
  const { artwork } = useArtwork();
  const episodes = useWorkspace(({ project }) => project?.episodes);
  return useMemo(() => {
    const uses = [
      ...mediaOfArtwork(artwork.choices).map((use) => ({ ...use, file: ARTWORK_FILE })),
      ...mediaOfEpisodes(episodes ?? []).map((use) => ({ ...use, file: MANIFEST_FILE })),
    ];
    return uses
      .filter(({ kind, path }) => addresses.includes(addressAt(artwork, kind, path) ?? ''))
      .map(({ file, at, path }) => ({
        file,
        path: formatPath(at),
        message: `${path} cannot be decoded, so the game goes without it. Export it again.`,
      }));
  }, [addresses, artwork, episodes]);
}

/** Whether a problem is at a key that holds a sound. */
const isOfSound = ({ path = '' }: Problem): boolean => /^(\w*sounds|music|volume)\b|\]\.music$/.test(path);

/** What is wrong with the project's look, or with its sound. A fault of the whole of artwork.json is in both. */
export function useArtworkProblems(subject: 'look' | 'sound'): Problem[] {
  const warnings = useWorkspace(({ project }) => project?.warnings);
  return [...(warnings ?? []), ...useDecodingProblems()]
    .filter(({ file, path = '' }) => file === ARTWORK_FILE || /^episodes\[\d+\]\.(backdrop|music)/.test(path))
    .filter((problem) => problem.path === undefined || isOfSound(problem) === (subject === 'sound'));
}
