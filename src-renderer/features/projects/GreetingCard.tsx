import { Hand } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useAnalysis } from '../../editor/background/task.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { useHistory } from '../../editor/documents/history.ts';
import { usePlay } from '../../editor/play-state.ts';
import { Card } from '../../ui/Card.tsx';
import { endGreeting, useWelcome } from './welcome-state.ts';

/** Dismisses the greeting on the designer's first edit, run, Settle or Test Winnable. */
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
