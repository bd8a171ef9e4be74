import { Lightbulb, Pointer, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { abilitySummary } from '../../../src-shared/model/ability-text.ts';
import { useSaved } from '../context.ts';
import { pigIn, type Stop } from '../progress/course.ts';
import type { MatchStatus } from '../stage/match.ts';
import { Portrait } from '../ui/Picture.tsx';
import { BIRD_LESSONS, lessonsFor } from './lessons.ts';

function Tip({
  icon,
  className = '',
  children,
}: {
  icon: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <p className={`card tip ${className}`}>
      {icon}
      <span>{children}</span>
    </p>
  );
}

/** The tutorial, the level's hint and each new bird's lesson. It never pauses the game or captures the pointer. */
export function Coach({ stop, status }: { stop: Stop; status: MatchStatus }): ReactElement {
  const { learnt } = useSaved().progress;
  const { loaded, tappable, drawing, shotsFired, pigsLeft } = status;
  const { hint } = stop.level.scene;
  const lessons = loaded ? lessonsFor(loaded.id, learnt) : [];
  const first = lessons.includes('sling');
  return (
    <>
      <div className="tips" role="status" data-faint={drawing || undefined}>
        {first && (
          <Tip icon={<Pointer />} className="lesson">
            <b>Drag back from anywhere, and let go.</b>
            {pigsLeft > 0 && ' Pop every pig to win.'}
          </Tip>
        )}
        {lessons.includes('goal') && pigsLeft > 0 && (
          <Tip icon={<Portrait of={pigIn([stop])} />} className="lesson">
            <b>Falling blocks pop pigs too.</b> Each bird you spare earns points towards stars.
          </Tip>
        )}
        {loaded && lessons.includes(loaded.id) && (
          <Tip icon={<Portrait of={loaded} />} className="lesson">
            <b>Meet {loaded.name}.</b> {BIRD_LESSONS[loaded.base]}
          </Tip>
        )}
        {hint && shotsFired === 0 && <Tip icon={<Lightbulb />}>{hint}</Tip>}
        {tappable && <Tip icon={<Portrait of={tappable} />}>{abilitySummary(tappable)}</Tip>}
        {shotsFired === 0 && (
          <Tip icon={<RotateCw />} className="upright-only">
            Turn the screen sideways for a closer view.
          </Tip>
        )}
      </div>
      <div className="at-sling">{first && !drawing && <Pointer className="hand" />}</div>
    </>
  );
}
