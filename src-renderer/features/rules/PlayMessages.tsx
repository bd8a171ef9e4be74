import type { ReactElement } from 'react';
import { usePlay } from '../../editor/play-state.ts';

/** The rules' messages, over the stage in PLAY. */
export function PlayMessages(): ReactElement | null {
  const messages = usePlay((play) => play.scoreboard?.messages);
  if (!messages) return null;
  return (
    <div className="play-messages" role="log" aria-label="Messages">
      {messages.map(({ key, text }) => (
        <p key={key} dir="auto">
          {text}
        </p>
      ))}
    </div>
  );
}
