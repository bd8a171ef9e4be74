import { Rewind } from 'lucide-react';
import type { ReactElement } from 'react';
import { abilitySummary } from '../../../src-shared/model/ability-text.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { capitalised } from '../../../src-shared/model/nouns.ts';
import { projectNouns, useNouns } from '../../editor/documents/project-tuning.ts';
import { usePlay, type Scoreboard } from '../../editor/play-state.ts';
import { showsDockTab, toggleDockTab, usePreferences } from '../../editor/preferences.ts';
import { Button } from '../../ui/Button.tsx';
import { FigureList } from '../../ui/FigureList.tsx';
import { GoalCounts } from './GoalCounts.tsx';

function promptFor({
  phase,
  replaying,
  rewound,
  tappable,
  birdsLeft,
  awaitsOrders,
}: Scoreboard): string | null {
  if (rewound) return 'Playing as before, until you do something else';
  if (replaying) return 'Replaying';
  if (tappable) return abilitySummary(tappable);
  if (awaitsOrders) return 'Only orders are left: click a stickman, then where he should go';
  return phase === 'aiming' && birdsLeft.length > 0
    ? `Drag the ${projectNouns().projectile.one} back and let go`
    : null;
}

export function ScorePanel(): ReactElement | null {
  const scoreboard = usePlay((play) => play.scoreboard);
  const paused = usePlay((play) => play.mode === 'paused');
  const hasSling = usePlay((play) => Boolean(play.session?.run.blueprint.sling));
  const speed = usePlay((play) => play.speed);
  const timelineShown = usePreferences(() => showsDockTab('timeline'));
  const { projectile, target } = useNouns();
  if (!scoreboard) return null;
  const prompt = paused ? 'Paused' : promptFor(scoreboard);
  const figures = {
    Score: formatScore(scoreboard.score),
    [capitalised(projectile.other)]: scoreboard.birdsLeft.length,
    ...(scoreboard.goals.length === 0 && { [capitalised(target.other)]: scoreboard.pigsLeft }),
  };
  return (
    <div className="hud">
      {hasSling && <FigureList className="scoreboard" figures={figures} />}
      {scoreboard.goals.length > 0 && <GoalCounts goals={scoreboard.goals} />}
      {prompt && <p className="prompt">{prompt}</p>}
      {speed < 1 && !paused && <p className="prompt">Slow motion, {speed}×</p>}
      {paused && !timelineShown && (
        <Button icon={Rewind} onClick={() => toggleDockTab('timeline')}>
          Rewind
        </Button>
      )}
    </div>
  );
}
