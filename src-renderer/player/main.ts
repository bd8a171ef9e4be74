import { inflateSync, strFromU8, strToU8 } from 'fflate';
import { PACK_ELEMENT, packFromText, wordsOfPack } from '../../src-shared/game-pack.ts';
import { MEDIA_TYPES, parseAddress } from '../../src-shared/model/media.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { wordsOf } from '../../src-shared/words/words.ts';
import { setArtwork } from '../drawing/artwork.ts';
import { blobFromBase64, setMediaSource } from '../drawing/media.ts';
import { BrowserHistory } from './browser-history.ts';
import { addMenuFont } from './menu-font.ts';
import { mountGame } from './mount.tsx';

/** The entry of an exported page, which `exchange/html.ts` writes. */
async function start(): Promise<void> {
  const packed = strToU8(atob(document.getElementById(PACK_ELEMENT)!.textContent), true);
  const pack = packFromText(strFromU8(inflateSync(packed)));
  words = wordsOfPack(pack);
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  addMenuFont();
  setMediaSource(async (address) =>
    blobFromBase64(
      document.getElementById(address)!.textContent,
      MEDIA_TYPES[parseAddress(address)!.extension],
    ),
  );
  setArtwork(pack.artwork);
  await mountGame(host, {
    pack,
    preview: false,
    history: new BrowserHistory(history),
    isMotionReduced: () => motion.matches,
  });
}

let words = wordsOf();
const host = document.querySelector('main')!;
start().catch((error: unknown) => {
  host.textContent = words.say('error.start', { reason: messageOf(error) });
});
