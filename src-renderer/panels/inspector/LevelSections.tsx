import type { ReactElement } from 'react';
import { plural } from '../../../src-shared/model/problem.ts';
import { slingshotOf, type Level, type Scene } from '../../../src-shared/model/scene.ts';
import { CommandButton } from '../../commands/CommandButton.tsx';
import { edit } from '../../state/edits.ts';
import { useHealth } from '../../analysis/health.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { formatScore } from '../../play/format-score.ts';
import { StarScores } from '../../ui/StarRow.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { Badge, CHECKING, PROOF_BADGES } from '../Badge.tsx';
import { Difficulty } from '../insight/Difficulty.tsx';
import { BirdQueue } from './BirdQueue.tsx';
import { Section } from '../../ui/Section.tsx';
import { RulesSection } from './story/RulesSection.tsx';

/** Units. */
const MIN_WORLD_SIZE = 100;

function ProofSection({ scene: { proof, stars } }: { scene: Scene }): ReactElement {
  const status = useHealth((health) => health.proof);
  return (
    <Section
      title="Proof and stars"
      note={<Badge {...(status === null ? CHECKING : PROOF_BADGES[status])} />}
    >
      {!proof && (
        <p className="help">Press Test Winnable, or win in PLAY. The stars are measured from the wins.</p>
      )}
      {proof && (
        <>
          <p className="help">
            {proof.by === 'bot' ? 'The bot' : 'You'} won with {plural(proof.shots.length, 'bird')}, for{' '}
            {formatScore(proof.score)} points.
            {status === 'stale' && ' The level has changed since, so press Test Winnable again.'}
          </p>
          {stars && (
            <div data-stale={status === 'stale'}>
              <StarScores stars={stars} />
            </div>
          )}
          {status === 'valid' && <Difficulty />}
          <CommandButton id="watchProof">Watch the proof</CommandButton>
        </>
      )}
    </Section>
  );
}

function setHint(hint: string): void {
  edit('Hint', ({ scene }) => {
    if (hint) scene.hint = hint;
    else delete scene.hint;
  });
}

export function LevelSections({ level }: { level: Level }): ReactElement {
  const { scene } = level;
  const sling = slingshotOf(scene);
  const pairField = (label: string, short: string, key: 'size' | 'gravity', axis: 0 | 1): ReactElement => (
    <NumberField
      label={label}
      short={short}
      value={scene[key][axis]}
      step={10}
      min={key === 'size' ? MIN_WORLD_SIZE : undefined}
      onChange={(value) => edit(label, (draft) => (draft.scene[key][axis] = value), label)}
    />
  );
  return (
    <>
      <Section title="For players">
        <TextField
          label="Name"
          value={scene.name}
          onChange={(name) => name && edit('Level name', (draft) => (draft.scene.name = name))}
        />
        <TextField label="Hint" value={scene.hint ?? ''} placeholder="None" wraps onChange={setHint} />
      </Section>
      {sling && <BirdQueue sling={sling} />}
      {sling && <ProofSection scene={scene} />}
      <RulesSection level={level} />
      <Section title="World" note="100 units a metre">
        <div className="field-grid">
          {pairField('World width', 'Width', 'size', 0)}
          {pairField('World height', 'Height', 'size', 1)}
          {pairField('Gravity X', 'Gravity X', 'gravity', 0)}
          {pairField('Gravity Y', 'Gravity Y', 'gravity', 1)}
        </div>
      </Section>
    </>
  );
}
