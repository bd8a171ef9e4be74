import { Lightbulb, PersonStanding, Pointer, RotateCw, Star } from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { lessonText, tapText } from '../../../src-shared/words/projectile-texts.ts';
import { useSaved, useWords } from '../context.ts';
import { pigToPop } from '../progress/cast.ts';
import type { Stop } from '../progress/course.ts';
import type { MatchStatus } from '../stage/match.ts';
import { FigurePortrait, Portrait } from '../ui/Picture.tsx';
import { GoalList } from './goals.tsx';
import { lessonOf, lessonsFor } from './lessons.ts';
import { orderTips } from './OrderControls.tsx';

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

/** The level's goals, the tutorial, the hint and each new bird's lesson. It never pauses the game or captures the pointer. */
export function Coach({ stop, status }: { stop: Stop; status: MatchStatus }): ReactElement {
  const words = useWords();
  const { say } = words;
  const { learnt } = useSaved().progress;
  const { loaded, tappable, drawing, shotsFired, pigsLeft, goals } = status;
  const { hint } = stop.level.scene;
  const lessons = loaded ? lessonsFor(loaded, learnt, words) : [];
  const pig = useMemo(() => pigToPop([stop]), [stop]);
  const first = lessons.includes('sling');
  return (
    <>
      <div className="tips" role="status" data-faint={drawing || undefined}>
        {goals.length > 0 && shotsFired === 0 && <GoalList stop={stop} goals={goals} className="card tip" />}
        {first && (
          <Tip icon={<Pointer />} className="lesson">
            <b>{say('coach.drag')}</b> {goals.length === 0 && pigsLeft > 0 && say('coach.win')}
          </Tip>
        )}
        {lessons.includes('goal') && (pigsLeft > 0 || goals.length > 0) && (
          <Tip
            icon={pig ? <FigurePortrait of={[pig]} /> : <Star className="star" data-earned />}
            className="lesson"
          >
            {pig && <b>{say('coach.blocks')}</b>} {say('coach.spare')}
          </Tip>
        )}
        {loaded && lessons.includes(lessonOf(loaded)) && (
          <Tip icon={<Portrait of={loaded} />} className="lesson">
            <b>{say('coach.meet', { name: loaded.name })}</b> {lessonText(words, loaded)}
          </Tip>
        )}
        {orderTips(status).map((key) => (
          <Tip key={key} icon={<PersonStanding />} className="lesson">
            {say(key)}
          </Tip>
        ))}
        {hint && shotsFired === 0 && <Tip icon={<Lightbulb />}>{hint}</Tip>}
        {tappable && <Tip icon={<Portrait of={tappable} />}>{tapText(words, tappable)}</Tip>}
        {shotsFired === 0 && (
          <Tip icon={<RotateCw />} className="upright-only">
            {say('coach.sideways')}
          </Tip>
        )}
      </div>
      <div className="at-sling">{first && !drawing && <Pointer className="hand" />}</div>
    </>
  );
}
