import { Trash2, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { useGame, useSaved } from '../context.ts';
import { starsIn } from '../progress/course.ts';
import { NO_PROGRESS, recordOf } from '../progress/progress.ts';
import { Button } from '../ui/buttons.tsx';
import { MenuPage } from '../ui/MenuPage.tsx';
import { Panel } from '../ui/Panel.tsx';
import { StarCount, Stars } from '../ui/stars.tsx';
import { useShortcuts } from '../ui/use-keys.ts';

const WHEN = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

function ErasePanel({ close }: { close: () => void }): ReactElement {
  const { saves, go } = useGame();
  useShortcuts({ Escape: close });
  const erase = (): void => {
    saves.update(() => NO_PROGRESS);
    go({ screen: 'title' });
  };
  return (
    <Panel title="Start over?">
      <p>Every star, score and result in this game will be erased.</p>
      <div className="buttons">
        <Button icon={Trash2} onPress={erase}>
          Erase
        </Button>
        <Button icon={X} primary autoFocus onPress={close}>
          Keep them
        </Button>
      </div>
    </Panel>
  );
}

export function ResultsScreen(): ReactElement {
  const { course } = useGame();
  const { progress } = useSaved();
  const [erasing, setErasing] = useState(false);
  const names = new Map(course.map(({ level }) => [level.key, level.scene.name]));
  const results = progress.history.filter(({ level }) => names.has(level));
  const total = course.reduce((sum, { level }) => sum + recordOf(progress, level.key).best, 0);
  return (
    <>
      <MenuPage title="Results" aside={<StarCount {...starsIn(course, progress)} />} inert={erasing}>
        <section className="card results">
          <div className="results-head">
            <p>
              {results.length > 0 ? (
                <>
                  Best scores together: <b>{formatScore(total)}</b>
                </>
              ) : (
                'Finish a level, and it will be listed here.'
              )}
            </p>
            {progress.levels.size > 0 && (
              <Button icon={Trash2} onPress={() => setErasing(true)}>
                Start over
              </Button>
            )}
          </div>
          {results.length > 0 && (
            <table aria-label="Results, the latest first">
              <thead>
                <tr>
                  {['Level', 'Result', 'Score', 'When'].map((heading) => (
                    <th key={heading}>{heading}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {results.map(({ level, stars, score, time }, place) => (
                  <tr key={place}>
                    <td>{names.get(level)}</td>
                    <td>{stars > 0 ? <Stars earned={stars} /> : 'Lost'}</td>
                    <td>{formatScore(score)}</td>
                    <td>{WHEN.format(time)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </section>
      </MenuPage>
      {erasing && <ErasePanel close={() => setErasing(false)} />}
    </>
  );
}
