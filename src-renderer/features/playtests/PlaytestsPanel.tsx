import { UserMinus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ENOUGH_PLAYERS, missingLevels } from '../../../src-shared/analysis/playtests/results.ts';
import type { KeptPlaytest } from '../../../src-shared/api/playtests.ts';
import { nameSome } from '../../../src-shared/model/naming.ts';
import { playerLabel } from '../../../src-shared/model/playtest.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { attempt } from '../../editor/attempt.tsx';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { currentProject, useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { notify } from '../../ui/notices.ts';
import { isPackRead } from '../health/index.ts';
import { showLevel } from '../levels/index.ts';
import { usePackRows, type PackRow } from '../pack/index.ts';
import { useRecalledMeasurements } from '../winnable/index.ts';
import { LevelPlaytests } from './LevelPlaytests.tsx';
import { keepPlaytest, removePlaytest, usePlaytests } from './playtests.ts';
import { useResults, type Results } from './use-results.ts';

const HEADINGS = {
  Players: 'How many tried the level as it is now',
  Tries: 'Attempts up to the first win: the mean among those who won',
  'Gave up': 'Tried, and never won',
  Fun: 'The mean rating, from 1 to 5',
  'For them': 'Difficulty: 0 if all win at once, 5 at the second attempt, and 10 if nobody wins',
  'For the bot': 'The difficulty that the bot measured',
};

const decimal = (value: number | null): string => value?.toFixed(1) ?? '–';

function Row({
  row: { level, name, current, difficulty },
  results,
}: {
  row: PackRow;
  results: Results;
}): ReactElement {
  const { players, attemptsToWin, gaveUp, rating, olderAttempts } = results;
  return (
    <tr data-current={current} onClick={() => void showLevel(level.file)}>
      <th scope="row">
        <button type="button" className="truncated" aria-current={current} title={name}>
          {name}
        </button>
      </th>
      <td
        data-number
        title={olderAttempts > 0 ? `And ${plural(olderAttempts, 'attempt')} at an older version` : undefined}
      >
        {olderAttempts > 0 && <span className="warning">* </span>}
        {players}
      </td>
      <td data-number>{decimal(attemptsToWin)}</td>
      <td data-number title={gaveUp.map((player) => player.name).join(', ')}>
        {gaveUp.length}
      </td>
      <td data-number>{decimal(rating)}</td>
      <td data-number>
        {players >= ENOUGH_PLAYERS ? (
          <strong>{decimal(results.difficulty)}</strong>
        ) : (
          <span className="muted" title="Too few players to conclude anything">
            {players > 0 ? `${decimal(results.difficulty)}?` : '–'}
          </span>
        )}
      </td>
      <td data-number>{decimal(difficulty)}</td>
    </tr>
  );
}

async function remove(kept: KeptPlaytest): Promise<void> {
  const { root } = currentProject();
  await removePlaytest(kept.playtest.player);
  notify(`Removed the playtest of ${playerLabel(kept.playtest)}.`, 'info', {
    label: 'Bring it back',
    run: () => void attempt('The playtest could not be added', () => keepPlaytest(root, kept)),
  });
}

export function PlaytestsPanel(): ReactElement {
  useRecalledMeasurements();
  const kept = usePlaytests((playtests) => playtests.kept);
  const currentFile = useWorkspace((workspace) => workspace.currentFile);
  const [results, rows] = [useResults(), usePackRows()];
  if (kept.length === 0)
    return (
      <div className="empty stack playtests-empty">
        <p>
          Export the game as a playtest, and send it to some players. Then drop the files that they save here.
        </p>
        <CommandButton id="addPlaytests">Add playtests…</CommandButton>
      </div>
    );
  const open = results.get(currentFile ?? '');
  const missing = isPackRead()
    ? missingLevels(
        kept,
        [...results.values()].map(({ tested }) => tested),
      )
    : [];
  return (
    <div className="dock-panel playtests-panel">
      <div className="stack">
        <div className="dock-bar">
          <h2 className="spacer">{plural(kept.length, 'player')}</h2>
          <CommandButton id="addPlaytests">Add…</CommandButton>
          <Menu trigger={<Button icon={UserMinus}>Remove</Button>}>
            {kept.map((each) => (
              <MenuItem
                key={each.playtest.player}
                label={playerLabel(each.playtest)}
                onSelect={() => void attempt('The playtest could not be removed', () => remove(each))}
              />
            ))}
          </Menu>
        </div>
        <div className="dock-table">
          <table aria-label="Playtests of each level">
            <thead>
              <tr>
                <th scope="col">Level</th>
                {Object.entries(HEADINGS).map(([title, meaning]) => (
                  <th key={title} scope="col" title={meaning} data-number>
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.flatMap((row) => {
                const ofLevel = results.get(row.level.file);
                return ofLevel?.everyone.length ? <Row key={row.key} row={row} results={ofLevel} /> : [];
              })}
            </tbody>
          </table>
          {missing.length > 0 && (
            <p className="help">Played, but not in the pack or not readable: {nameSome(missing)}.</p>
          )}
        </div>
      </div>
      <section className="stack level-playtests" aria-label="Playtests of this level">
        {open && <LevelPlaytests key={currentFile} results={open} />}
      </section>
    </div>
  );
}
