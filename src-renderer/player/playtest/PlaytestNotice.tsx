import type { ReactElement } from 'react';
import { PLAYTEST_LIMITS } from '../../../src-shared/model/playtest.ts';
import { useWords } from '../context.ts';
import type { PlaytestLog } from './log.ts';
import { SavePlaytestButton } from './SaveButton.tsx';
import { usePlaytest } from './use-playtest.ts';

/** Tells the player what is kept, before they play. */
export function PlaytestNotice({ log }: { log: PlaytestLog }): ReactElement {
  const { say } = useWords();
  const { name = '' } = usePlaytest(log);
  return (
    <section className="card playtest-notice" aria-label={say('playtest.title')}>
      <p>
        <b>{say('playtest.title')}</b> {say('playtest.keeps')}
      </p>
      <div className="buttons">
        <input
          className="text-box"
          aria-label={say('playtest.name')}
          placeholder={say('playtest.name')}
          maxLength={PLAYTEST_LIMITS.name}
          value={name}
          onChange={({ target: { value } }) => log.update((playtest) => ({ ...playtest, name: value }))}
        />
        <SavePlaytestButton />
      </div>
    </section>
  );
}
