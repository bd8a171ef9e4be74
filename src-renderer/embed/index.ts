import { readGamePack } from '../../src-main/runtime/game-pack.ts';
import { setArtwork } from '../drawing/artwork.ts';
import { setMediaSource } from '../drawing/media.ts';
import { addMenuFont } from '../player/menu-font.ts';
import { mountGame } from '../player/mount.tsx';
import type * as Contract from './contract.ts';

const RECIPE_TEXTS = import.meta.glob<string>('../../content/feel/*.feel', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The artwork is the drawing code's one piece of shared state, which is why a page has one player. */
let mounted: AbortController | undefined;

export const mountPlayer: typeof Contract.mountPlayer = async (element, source) => {
  const builtIn = Object.entries(RECIPE_TEXTS).map(
    ([path, text]) => [/([^/]+)\.feel$/.exec(path)![1]!, text] as const,
  );
  const { pack, media } = await readGamePack(source, Object.fromEntries(builtIn));
  if (!mounted) addMenuFont();
  mounted?.abort();
  const mounting = (mounted = new AbortController());
  setMediaSource(async (address) => {
    const { bytes, type } = await media(address);
    return new Blob([bytes.slice()], { type });
  });
  setArtwork(pack.artwork);

  // An element can be given a shadow root only once, so the game has an element of its own.
  const host = element.appendChild(document.createElement('div'));
  host.style.cssText = 'position: relative; width: 100%; height: 100%';
  mounting.signal.addEventListener('abort', () => host.remove());
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  await mountGame(
    host,
    {
      pack,
      preview: false,
      isEmbedded: true,
      isMotionReduced: () => motion.matches,
      onEnding({ key, scene }, { score, stars, hash }) {
        const detail: Contract.LevelResult = { level: key, name: scene.name, score, stars, hash };
        element.dispatchEvent(
          new CustomEvent(stars > 0 ? 'topple-win' : 'topple-loss', { detail, bubbles: true }),
        );
      },
    },
    mounting.signal,
  );
  return { unmount: () => mounting.abort() };
};
