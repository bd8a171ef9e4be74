import type { ReactElement } from 'react';
import type { ShownMessage } from '../../drawing/runs/messages.ts';

/** What the level's rules say. The region is there while it is empty, or a screen reader would miss the first message. */
export function RuleMessages({ messages = [] }: { messages: ShownMessage[] | undefined }): ReactElement {
  return (
    <div className="rule-messages" role="log">
      {messages.map(({ key, text }) => (
        <p key={key} className="card" dir="auto">
          {text}
        </p>
      ))}
    </div>
  );
}
