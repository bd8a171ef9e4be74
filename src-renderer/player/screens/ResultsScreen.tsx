import { Trash2, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useGame, useSaved, useWords } from '../context.ts';
import { starsIn } from '../progress/course.ts';
import { NO_PROGRESS, recordOf } from '../progress/progress.ts';
import { Button } from '../ui/buttons.tsx';
import { MenuPage } from '../ui/MenuPage.tsx';
import { Panel } from '../ui/Panel.tsx';
import { StarCount, Stars } from '../ui/stars.tsx';
import { useShortcuts } from '../ui/use-keys.ts';

const COLUMNS = ['results.level', 'results.result', 'results.score', 'results.when'] as const;

function ErasePanel({ close }: { close: () => void }): ReactElement {
  const { say } = useWords();
  const { saves, go } = useGame();
  useShortcuts({ Escape: close });
  const erase = (): void => {
    saves.update(() => NO_PROGRESS);
    go({ screen: 'title' });
  };
  return (
    <Panel title={say('results.erase_title')}>
      <p>{say('results.erase_warning')}</p>
      <div className="buttons">
        <Button icon={Trash2} onPress={erase}>
          {say('results.erase')}
        </Button>
        <Button icon={X} primary autoFocus onPress={close}>
          {say('results.keep')}
        </Button>
      </div>
    </Panel>
  );
}

export function ResultsScreen(): ReactElement {
  const { say, parts, number, date } = useWords();
  const { course } = useGame();
  const { progress } = useSaved();
  const [erasing, setErasing] = useState(false);
  const names = new Map(course.map(({ level }) => [level.key, level.scene.name]));
  const results = progress.history.filter(({ level }) => names.has(level));
  const total = course.reduce((sum, { level }) => sum + recordOf(progress, level.key).best, 0);
  return (
    <>
      <MenuPage
        title={say('results.title')}
        aside={<StarCount {...starsIn(course, progress)} />}
        inert={erasing}
      >
        <section className="card results">
          <div className="results-head">
            <p>
              {results.length > 0
                ? parts('results.total', { score: <b key="score">{number(total)}</b> })
                : say('results.empty')}
            </p>
            {progress.levels.size > 0 && (
              <Button icon={Trash2} onPress={() => setErasing(true)}>
                {say('results.start_over')}
              </Button>
            )}
          </div>
          {results.length > 0 && (
            <table aria-label={say('results.table')}>
              <thead>
                <tr>
                  {COLUMNS.map((heading) => (
                    <th key={heading}>{say(heading)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {results.map(({ level, stars, score, time }, place) => (
                  <tr key={place}>
                    <td>{names.get(level)}</td>
                    <td>{stars > 0 ? <Stars earned={stars} /> : say('results.lost')}</td>
                    <td>{number(score)}</td>
                    <td>{date(time)}</td>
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
