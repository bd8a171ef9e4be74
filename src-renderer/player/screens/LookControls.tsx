import { Scan } from 'lucide-react';
import type { ReactElement, RefObject } from 'react';
import { useWords } from '../context.ts';
import { lookOfKey } from '../stage/look-around.ts';
import type { Match, MatchStatus } from '../stage/match.ts';
import { Button } from '../ui/buttons.tsx';
import { useKeys } from '../ui/use-keys.ts';

export interface ControlsProps {
  match: RefObject<Match | null>;
  status: MatchStatus;
  /** False while a panel covers the level. */
  active: boolean;
  /** Gives the keyboard back to the level after a button is pressed. */
  onUsed: () => void;
}

/** The keys that look around, and the button that ends it. */
export function LookControls({ match, status, active, onUsed }: ControlsProps): ReactElement | null {
  const { say } = useWords();
  useKeys((key) => {
    if (!active || !match.current) return false;
    const look = lookOfKey(key, match.current.screen);
    if (look) match.current.look(look, true);
    else if (key === '0' || key === 'Home') match.current.camera.takeOver();
    else return false;
    return true;
  }, true);
  if (!status.lookingAround) return null;
  const reset = (): void => {
    match.current?.camera.takeOver();
    onUsed();
  };
  return (
    <Button icon={Scan} onPress={reset}>
      {say('hud.whole_level')}
    </Button>
  );
}
