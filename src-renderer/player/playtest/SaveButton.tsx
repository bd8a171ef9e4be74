import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { PLAYTEST_EXTENSION } from '../../../src-shared/model/playtest.ts';
import type { Playtest } from '../../../src-shared/model/scene.ts';
import { useGame, useWords } from '../context.ts';
import { Button } from '../ui/buttons.tsx';

/** Long enough for the browser to have started the download. */
const KEPT_MS = 60_000;

function download(playtest: Playtest): void {
  const url = URL.createObjectURL(
    new Blob([`${JSON.stringify(playtest)}\n`], { type: 'application/octet-stream' }),
  );
  const words = `${playtest.pack_name} ${playtest.name || playtest.player.slice(0, 4)}`.match(
    /[\p{L}\p{N}]+/gu,
  );
  const name = (words?.join('-').toLowerCase() ?? playtest.player) + PLAYTEST_EXTENSION;
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEPT_MS);
}

/** Renders nothing unless the game is a playtest. `before` notes any attempt that is under way. */
export function SavePlaytestButton({ before }: { before?: () => void }): ReactElement | null {
  const { say } = useWords();
  const { playtest } = useGame();
  if (!playtest) return null;
  const save = (): void => {
    before?.();
    download(playtest.latest());
  };
  return (
    <Button icon={Download} onPress={save}>
      {say('playtest.save')}
    </Button>
  );
}
