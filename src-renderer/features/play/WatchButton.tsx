import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IdleEnding } from '../../../src-shared/analysis/idle.ts';
import type { Order, Shot } from '../../../src-shared/model/scene.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { Button } from '../../ui/Button.tsx';
import { startPlay } from './play.ts';
import { watchIdle } from './watch-idle.ts';

function onStage(watch: () => Promise<void>): void {
  focusStage();
  void watch();
}

export function WatchButton({
  shots,
  orders,
  look = 'primary',
  children,
}: {
  shots: Shot[];
  orders?: Order[];
  look?: 'primary' | 'quiet';
  children: string;
}): ReactElement {
  return (
    <Button look={look} icon={Eye} onClick={() => onStage(() => startPlay(shots, orders))}>
      {children}
    </Button>
  );
}

export function WatchIdleButton({
  idle,
  look = 'primary',
}: {
  idle: IdleEnding;
  look?: 'primary' | 'plain';
}): ReactElement {
  return (
    <Button look={look} icon={Eye} onClick={() => onStage(() => watchIdle(idle))}>
      Watch
    </Button>
  );
}
