import { Check, Pointer, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { lessonText } from '../../../src-shared/words/projectile-texts.ts';
import type { TextKey } from '../../../src-shared/words/texts.ts';
import { useGame, useWords } from '../context.ts';
import { birdsIn, pigIn } from '../progress/course.ts';
import { Button } from '../ui/buttons.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Portrait } from '../ui/Picture.tsx';
import { useShortcuts } from '../ui/use-keys.ts';

export function HelpPanel({ close }: { close: () => void }): ReactElement {
  const { course } = useGame();
  const words = useWords();
  const { say } = words;
  const keys: [cap: string, meaning: TextKey][] = [
    ['↑ ↓', 'keys.angle'],
    ['← →', 'keys.power'],
    [say('keys.space'), 'keys.fire'],
    ['R', 'keys.restart'],
    ['M', 'keys.mute'],
    [say('keys.escape'), 'keys.pause'],
  ];
  useShortcuts({ Escape: close });
  return (
    <Panel title={say('help.title')} className="help">
      {/* Focusable, so that the keyboard can scroll it on a small screen. */}
      <div className="help-body" tabIndex={0}>
        <ol className="steps">
          <li>
            <Pointer />
            {say('help.drag')}
          </li>
          <li>
            <Portrait of={pigIn(course)} />
            {say('help.targets')}
          </li>
          <li>
            <Star className="star" data-earned />
            {say('help.stars')}
          </li>
        </ol>
        <ul className="flock">
          {birdsIn(course).map((kind) => (
            <li key={kind.id}>
              <Portrait of={kind} />
              <span>
                <b>{kind.name}</b> {lessonText(words, kind)}
              </span>
            </li>
          ))}
        </ul>
        <ul className="keys">
          {keys.map(([cap, meaning]) => (
            <li key={meaning}>
              <kbd>{cap}</kbd> {say(meaning)}
            </li>
          ))}
        </ul>
      </div>
      <Button icon={Check} primary autoFocus onPress={close}>
        {say('help.close')}
      </Button>
    </Panel>
  );
}
