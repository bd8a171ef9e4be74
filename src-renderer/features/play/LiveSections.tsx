import type { ReactElement } from 'react';
import { toDegrees } from '../../../src-shared/math/angle.ts';
import { length } from '../../../src-shared/math/vec.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { nounsOf, withArticle } from '../../../src-shared/model/nouns.ts';
import { ruleSentence } from '../../../src-shared/model/rule-text.ts';
import { ruleLabel } from '../../../src-shared/model/rules.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { hasContraptions } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import type { JointView } from '../../../src-shared/sim/joints/view.ts';
import { failureText } from '../../../src-shared/sim/stickman/failure-text.ts';
import { BREAK_WORDS, contraptionText } from '../../drawing/runs/contraption-text.ts';
import type { PlaySession } from '../../drawing/runs/session.ts';
import { currentSelection, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { FigureList } from '../../ui/FigureList.tsx';
import { Section } from '../../ui/Section.tsx';
import { useClock } from './clock.ts';
import { formatNewtons } from './joint-loads.ts';

const STATES = {
  ground: 'On his feet',
  air: 'In the air',
  landing: 'Landing',
  ragdoll: 'Down',
  rising: 'Getting up',
  gone: 'Gone',
};

/** How many of the latest events are listed. */
const EVENTS_LISTED = 6;

function figuresOfJoint({ spec, load, peakLoad, driving, broken }: JointView): Record<string, string> {
  return {
    ...(broken ? { State: `It ${BREAK_WORDS[broken]}` } : { Load: formatNewtons(load ?? 0) }),
    'Peak load': formatNewtons(peakLoad ?? 0),
    'Breaks at': spec.breaksAt === null ? 'Never' : formatNewtons(spec.breaksAt),
    ...(spec.motor && !broken && { Motor: driving === 0 ? 'Stopped' : 'Running' }),
  };
}

function figuresOf({ run, level, joints }: PlaySession, id: string): Record<string, string> | null {
  const joint = joints.find(({ spec }) => spec.id === id);
  if (joint) return figuresOfJoint(joint);
  const stickman = run.stickmen().find((each) => each.id === id);
  if (stickman) {
    const { mode, doing, velocity, position, trouble } = stickman;
    return {
      State: STATES[mode],
      Action: doing ? titleOf(doing.action) + (doing.x === null ? '' : ` ${Math.round(doing.x)}`) : 'None',
      ...(mode !== 'ragdoll' && { Speed: `${Math.round(length(velocity))} units/s` }),
      Position: position.map(Math.round).join(', '),
      ...(trouble && { 'Gave up': failureText(trouble, level) }),
    };
  }
  const body = run.bodies().find(({ spec }) => spec.id === id);
  if (!body) return null;
  const { velocity, health, gone, spec, position } = body;
  return {
    Speed: `${Math.round(length([velocity.x, velocity.y]))} units/s`,
    Spin: `${Math.round(toDegrees(velocity.spin))}°/s`,
    Health: gone ? 'Destroyed' : spec.breaks ? `${Math.ceil(health * 100)}%` : 'Never breaks',
    Position: position.map(Math.round).join(', '),
  };
}

function BodySection({ session }: { session: PlaySession }): ReactElement {
  useClock();
  const [id, other] = useWorkspace(currentSelection);
  const figures = id !== undefined && other === undefined ? figuresOf(session, id) : null;
  return (
    <Section title="Now">
      {figures && <FigureList className="live-figures" figures={figures} />}
      {!figures && (
        <p className="help">
          Click a prop, {withArticle(nounsOf(session.level).target)}, a joint or a stickman to watch it.
        </p>
      )}
      {figures && 'Action' in figures && (
        <p className="help">
          Click the stage to send him there: Shift runs, Alt jumps. Click him to let him be.
        </p>
      )}
    </Section>
  );
}

function ContraptionEventsSection({ session }: { session: PlaySession }): ReactElement | null {
  useClock();
  const lines = session.contraptions
    .between(0, session.run.tick)
    .filter((event) => event.type !== 'splash')
    .slice(-EVENTS_LISTED)
    .map((event) => ({ tick: event.tick, text: contraptionText(event, session.level) }));
  if (lines.length === 0) return null;
  return (
    <Section title="Contraption events">
      <ol className="steps-list">
        {lines.map(({ tick, text }, index) => (
          <li key={index} className="contraption-event">
            <span className="muted">{toSeconds(tick).toFixed(2)} s</span>
            <span>{text}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** The Inspector is usually scrolled down to the rules when PLAY begins. */
const reveal = (element: HTMLElement | null): void => {
  element?.scrollIntoView({ block: 'center' });
};

function CountersSection({ session }: { session: PlaySession }): ReactElement {
  useClock();
  const figures = Object.fromEntries(session.run.counters.map(({ name, value }) => [name, value]));
  return (
    <Section title="Counters">
      <div ref={reveal}>
        <FigureList className="live-figures live-counters" figures={figures} />
      </div>
    </Section>
  );
}

function RuleLightsSection({ level }: { level: Level }): ReactElement {
  const lit = usePlay((play) => play.scoreboard?.litRules);
  const fired = usePlay((play) => play.scoreboard?.firedRules);
  return (
    <Section title="Rules as they fire">
      <ol className="steps-list">
        {level.scene.rules.map((rule, index) => (
          <li
            key={index}
            className="rule-light"
            data-lit={lit?.includes(index)}
            data-fired={fired?.includes(index)}
          >
            <strong>{ruleLabel(rule, index)}</strong>
            <span className="help">{fired?.includes(index) ? 'Fired' : 'Waiting'}</span>
            <span className="help">{ruleSentence(rule, level)}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** What the run is doing, above the level's settings. */
export function LiveSections(): ReactElement | null {
  const session = usePlay((play) => play.session);
  if (!session) return null;
  return (
    <>
      <BodySection session={session} />
      {hasContraptions(session.run.blueprint) && <ContraptionEventsSection session={session} />}
      {session.run.blueprint.counters.length > 0 && <CountersSection session={session} />}
      {session.level.scene.rules.length > 0 && <RuleLightsSection level={session.level} />}
    </>
  );
}
