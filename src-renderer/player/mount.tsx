import { createRoot } from 'react-dom/client';
import { wordsOfPack } from '../../src-shared/game-pack.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import { menuStyle } from '../drawing/menu-style.ts';
import { setCanvasWords } from '../drawing/words.ts';
import type { GameOptions } from './context.ts';
import { PlaytestLog } from './playtest/log.ts';
import { courseOf } from './progress/course.ts';
import { Saves } from './progress/saves.ts';
import { Screens } from './Screens.tsx';
import { Speaker } from './sound/speaker.ts';
import styles from './styles/index.css?inline';

/** A touch counts as a gesture only when it ends. */
const GESTURES = ['pointerdown', 'pointerup', 'keydown', 'click'];

/** Mounts the game in `host` until the signal aborts. It uses a shadow root, so that it looks the same in any page. */
export async function mountGame(
  host: HTMLElement,
  options: GameOptions,
  signal?: AbortSignal,
): Promise<void> {
  await loadPhysics();
  if (signal?.aborted) return;
  const { pack, preview } = options;
  const realm = preview ? 'topple-preview' : pack.playtest ? 'topple-playtest' : 'topple';
  const saves = new Saves(realm, pack.key, () => localStorage);
  const playtest = pack.playtest ? new PlaytestLog(pack, navigator.webdriver, () => localStorage) : undefined;
  const speaker = new Speaker(
    () => saves.current().muted,
    () => saves.current().volume,
  );
  speaker.preload();
  saves.subscribe(speaker.followSettings);
  document.addEventListener('visibilitychange', speaker.followVisibility, { signal });
  for (const gesture of GESTURES) addEventListener(gesture, speaker.wake, { signal });
  addEventListener('storage', saves.reload, { signal });

  const words = wordsOfPack(pack);
  setCanvasWords(words);

  for (const [property, value] of Object.entries(menuStyle(pack.artwork)))
    host.style.setProperty(property, value);
  const root = createRoot(host.attachShadow({ mode: 'open' }));
  root.render(
    <>
      <style>{styles}</style>
      <Screens
        {...options}
        course={courseOf(pack)}
        words={words}
        saves={saves}
        playtest={playtest}
        speaker={speaker}
        host={host}
      />
    </>,
  );
  signal?.addEventListener('abort', () => {
    speaker.close();
    setCanvasWords(undefined);
    // Defer the unmount, since the signal may abort while React is rendering the surrounding page.
    queueMicrotask(() => root.unmount());
  });
}
