import { Pencil, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { missingForGame } from '../../../src-shared/analysis/proof.ts';
import type { GamePack } from '../../../src-shared/game-pack.ts';
import { messageOf, plural } from '../../../src-shared/model/problem.ts';
import type { mountGame } from '../../player/mount.tsx';
import { Button } from '../../ui/Button.tsx';
import type { Close } from '../../ui/dialogs.tsx';
import { isMotionReduced } from '../feel/index.ts';

interface Props {
  pack: GamePack;
  /** How many of the project's levels are drafts or cannot be read. */
  leftOut: number;
  /** Passed in, so that the player is loaded only when needed. */
  mountGame: typeof mountGame;
  /** Closes with the file of a level to open. */
  close: Close<string>;
}

/** Shows the game over the whole editor. It is not a Radix dialog, whose focus trap cannot see into a shadow root. */
export function PlayPackOverlay({ pack, leftOut, mountGame: mount, close }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [file, setFile] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const starless = pack.episodes
    .flatMap(({ levels }) => levels)
    .filter((level) => !level.scene.stars && !missingForGame(level)).length;

  useEffect(() => {
    const editor = document.getElementById('root')!;
    const host = frame.current!.appendChild(document.createElement('div'));
    const closing = new AbortController();
    const options = { pack, preview: true, isMotionReduced, onLevel: setFile, onLeave: () => close(null) };
    editor.inert = true;
    mount(host, options, closing.signal).catch((failure: unknown) => setError(messageOf(failure)));
    return () => {
      closing.abort();
      host.remove();
      editor.inert = false;
    };
  }, [pack, mount, close]);

  return createPortal(
    <div className="play-pack" role="dialog" aria-modal aria-label="Play pack">
      <div className="play-pack-bar">
        <b>Play pack</b>
        <p className={error ? 'complaint' : 'help'}>
          {error ?? 'Every level is open here, with your unsaved edits.'}
          {leftOut > 0 && ` Left out as a draft or unreadable: ${plural(leftOut, 'level')}.`}
          {starless > 0 && ` One star at most until Test Winnable: ${plural(starless, 'level')}.`}
        </p>
        {file !== null && (
          <Button icon={Pencil} onClick={() => close(file)}>
            Edit this level
          </Button>
        )}
        <Button icon={X} onClick={() => close(null)}>
          Back to the editor
        </Button>
      </div>
      <div ref={frame} className="play-pack-game" />
    </div>,
    document.body,
  );
}
