import { Hand } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { useAnalysis } from '../../analysis/task.ts';
import { useHistory } from '../../state/history.ts';
import { usePlay } from '../../state/play.ts';
import { endGreeting, useWelcome } from '../../state/welcome.ts';
import { Card } from '../stage/Card.tsx';

/** It goes as soon as the designer has begun: with an edit, a run, Settle or Test Winnable. */
function endOnFirstWork(): () => void {
  const stops = [
    useHistory.subscribe(({ past }) => past.length > 0 && endGreeting()),
    usePlay.subscribe(({ mode }) => mode !== 'edit' && endGreeting()),
    useAnalysis.subscribe(({ task }) => task && endGreeting()),
  ];
  return () => stops.forEach((stop) => stop());
}

export function GreetingCard(): ReactElement | null {
  const greeting = useWelcome((welcome) => welcome.greeting);
  useEffect(() => (greeting ? endOnFirstWork() : undefined), [greeting]);
  if (!greeting) return null;
  return (
    <Card
      title="Welcome to Topple"
      icon={Hand}
      tone="good"
      onDismiss={endGreeting}
      buttons={
        <>
          <CommandButton id="welcome">Welcome screen</CommandButton>
          <CommandButton id="openCampaign" look="primary">
            Open the campaign
          </CommandButton>
        </>
      }
    >
      <p>
        This sample is yours to change. Drag a block in from the library, then press PLAY and pull the sling.
      </p>
    </Card>
  );
}
