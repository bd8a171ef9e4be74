import { Check, Flag, PersonStanding, Pointer, Star, ZoomIn } from 'lucide-react';
import type { ReactElement } from 'react';
import { allowsOrders } from '../../../src-shared/model/orders.ts';
import { lessonText } from '../../../src-shared/words/projectile-texts.ts';
import type { TextKey } from '../../../src-shared/words/texts.ts';
import { useGame, useWords } from '../context.ts';
import { hasOwnGoals, pigToPop } from '../progress/cast.ts';
import { birdsIn, type Stop } from '../progress/course.ts';
import { Button } from '../ui/buttons.tsx';
import { Panel } from '../ui/Panel.tsx';
import { FigurePortrait, Portrait } from '../ui/Picture.tsx';
import { useShortcuts } from '../ui/use-keys.ts';
import { ORDER_KEYS } from './OrderControls.tsx';

/** Opened in a level, it tells what wins that `stop`. Otherwise it speaks for them all. */
export function HelpPanel({ stop, close }: { stop?: Stop; close: () => void }): ReactElement {
  const { course } = useGame();
  const stops = stop && (hasOwnGoals(stop) || pigToPop([stop])) ? [stop] : course;
  const pig = stops.some(hasOwnGoals) ? undefined : pigToPop(stops);
  const words = useWords();
  const { say } = words;
  const hasOrders = stops.some(({ level }) => allowsOrders(level.scene));
  const keys: [cap: string, meaning: TextKey][] = [
    ['↑ ↓', 'keys.angle'],
    ['← →', 'keys.power'],
    [say('keys.space'), 'keys.fire'],
    ['W A S D', 'keys.look'],
    ['+ −', 'keys.zoom'],
    ['0', 'keys.whole_level'],
    ...(hasOrders ? ORDER_KEYS : []),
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
            {pig ? <FigurePortrait of={[pig]} /> : <Flag />}
            {say(pig ? 'help.targets' : 'help.goals')}
          </li>
          <li>
            <Star className="star" data-earned />
            {say('help.stars')}
          </li>
        </ol>
        <ul className="more-help">
          <li>
            <ZoomIn />
            {say('help.look')}
          </li>
          {hasOrders && (
            <li>
              <PersonStanding />
              {say('help.orders')}
            </li>
          )}
        </ul>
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
