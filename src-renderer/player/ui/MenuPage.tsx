import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Backdrop } from '../../../src-shared/model/scene.ts';
import { useGame, useWords } from '../context.ts';
import { MuteButton, RoundButton } from './buttons.tsx';
import { Scenery } from './Scenery.tsx';
import { useShortcuts } from './use-keys.ts';

interface Props {
  title: string;
  backdrop?: Backdrop;
  /** Beside the title. */
  aside: ReactNode;
  /** True while a panel lies over it. */
  inert?: boolean;
  children: ReactNode;
}

/** A screen that is reached from the title, and leads back to it. */
export function MenuPage({ title, backdrop, aside, inert, children }: Props): ReactElement {
  const { say } = useWords();
  const { go } = useGame();
  const back = (): void => go({ screen: 'title' });
  useShortcuts({ Escape: !inert && back });
  return (
    <>
      <Scenery backdrop={backdrop} />
      <div className="page" inert={inert}>
        <div className="page-bar">
          <RoundButton icon={ArrowLeft} label={say('menu.back')} onPress={back} autoFocus />
          <h1 className="outlined">{title}</h1>
          {aside}
          <MuteButton />
        </div>
        {children}
      </div>
    </>
  );
}
