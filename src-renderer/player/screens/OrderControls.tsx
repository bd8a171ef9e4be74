import { ChevronsRight, Footprints, PersonStanding, Redo, RotateCcw, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TextKey } from '../../../src-shared/words/texts.ts';
import { useWords } from '../context.ts';
import type { MatchStatus } from '../stage/match.ts';
import type { Gait } from '../stage/orders.ts';
import { Button } from '../ui/buttons.tsx';
import { useKeys } from '../ui/use-keys.ts';
import type { ControlsProps } from './LookControls.tsx';

const GAITS: [Gait, LucideIcon, TextKey][] = [
  ['walk_to', Footprints, 'orders.walk'],
  ['run_to', ChevronsRight, 'orders.run'],
  ['jump', Redo, 'orders.jump'],
];

/** As the help panel lists them. */
export const ORDER_KEYS: [cap: string, meaning: TextKey][] = [
  ['O', 'keys.select'],
  ['J L', 'keys.marker'],
  ['K', 'keys.go'],
  ['I', 'keys.jump'],
];

/** What to tell the player about orders now, the most pressing first. */
export function orderTips({ orders, shotsFired, tappable }: MatchStatus): TextKey[] {
  const { available, selected, onlyOrders, stuck, given } = orders;
  if (!available || tappable) return [];
  const tips: (TextKey | false)[] = [
    onlyOrders && shotsFired > 0 && 'orders.only',
    stuck && 'orders.stuck',
    !given && (selected ? 'orders.send' : shotsFired === 0 && 'orders.select'),
  ];
  return tips.filter((tip) => tip !== false);
}

/** The buttons and the keys that give orders, in a level where a stickman takes them. */
export function OrderControls({
  match,
  status,
  active,
  onUsed,
  onRestart,
}: ControlsProps & { onRestart: () => void }): ReactElement {
  const { say } = useWords();
  const { available, selected, gait, stranded } = status.orders;
  useKeys((key, { shiftKey, repeat }) => {
    if (!active || !match.current) return false;
    const { orders } = match.current;
    if (key === 'j' || key === 'l') {
      const marker = orders.moveMarker(key === 'j' ? -1 : 1);
      if (marker) match.current.reveal(marker);
    } else if (repeat) return false;
    else if (key === 'o') orders.selectNext();
    else if (key === 'k') orders.send(shiftKey ? 'run_to' : undefined);
    else if (key === 'i') orders.send('jump');
    else return false;
    return true;
  }, true);

  const choose = (chosen: Gait | null): void => {
    const orders = match.current?.orders;
    if (chosen) orders?.choose(chosen);
    else orders?.selectNext();
    onUsed();
  };
  const button = (chosen: Gait | null, icon: LucideIcon, text: TextKey): ReactElement => (
    <Button
      key={text}
      icon={icon}
      title={say(text)}
      aria-label={say(text)}
      aria-pressed={selected && (chosen === null || chosen === gait)}
      disabled={!available}
      onPress={() => choose(chosen)}
    >
      <span>{say(text)}</span>
    </Button>
  );
  return (
    <div className="order-bar" role="group" aria-label={say('orders.title')}>
      {button(null, PersonStanding, 'orders.choose')}
      {GAITS.map((entry) => button(...entry))}
      {stranded && (
        <Button icon={RotateCcw} aria-label={say('lost.again')} onPress={onRestart}>
          <span>{say('lost.again')}</span>
        </Button>
      )}
    </div>
  );
}
