import { Check, Pointer, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGame } from '../context.ts';
import { birdsIn, pigIn } from '../progress/course.ts';
import { Button } from '../ui/buttons.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Portrait } from '../ui/Picture.tsx';
import { useShortcuts } from '../ui/use-keys.ts';
import { BIRD_LESSONS } from './lessons.ts';

const KEYS = { '↑ ↓': 'angle', '← →': 'power', Space: 'fire, tap', R: 'restart', M: 'mute', Esc: 'pause' };

export function HelpPanel({ close }: { close: () => void }): ReactElement {
  const { course } = useGame();
  useShortcuts({ Escape: close });
  return (
    <Panel title="How to play" className="help">
      {/* Focusable, so that the keyboard can scroll it on a small screen. */}
      <div className="help-body" tabIndex={0}>
        <ol className="steps">
          <li>
            <Pointer />
            Drag back from anywhere, and let go to fire.
          </li>
          <li>
            <Portrait of={pigIn(course)} />
            Pop every pig. Falling blocks count too.
          </li>
          <li>
            <Star className="star" data-earned />
            Break more and spare birds to earn stars.
          </li>
        </ol>
        <ul className="flock">
          {birdsIn(course).map((kind) => (
            <li key={kind.id}>
              <Portrait of={kind} />
              <span>
                <b>{kind.name}</b> {BIRD_LESSONS[kind.base]}
              </span>
            </li>
          ))}
        </ul>
        <ul className="keys">
          {Object.entries(KEYS).map(([key, meaning]) => (
            <li key={key}>
              <kbd>{key}</kbd> {meaning}
            </li>
          ))}
        </ul>
      </div>
      <Button icon={Check} primary autoFocus onPress={close}>
        Got it
      </Button>
    </Panel>
  );
}
