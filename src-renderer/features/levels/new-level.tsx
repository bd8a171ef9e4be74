import { WandSparkles } from 'lucide-react';
import { createScene } from '../../../src-shared/model/create.ts';
import { withArticle } from '../../../src-shared/model/nouns.ts';
import { attempt } from '../../editor/attempt.tsx';
import { newId } from '../../editor/documents/edits.ts';
import { BROKEN_TUNING } from '../../editor/documents/level-cast.ts';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { currentProject, levelsOf } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { hasOpenDialog, showDialog } from '../../ui/dialogs.tsx';
import { NameDialog } from '../../ui/NameDialog.tsx';
import { notify } from '../../ui/notices.ts';
import type { Preview } from '../generator/index.ts';
import { addLevel } from './levels.ts';

/** Adds a generated level at the end of the episode, or of the pack. */
export async function generateLevel(episode?: number): Promise<void> {
  if (currentProject().tuningError) return notify(`No level can be generated. ${BROKEN_TUNING}`, 'error');
  // The generator is large, and a launch does not need it.
  const { GenerateDialog, dropOutdatedPreviews, markAdded } = await import('../generator/index.ts');
  if (hasOpenDialog()) return;
  dropOutdatedPreviews();
  const last = currentProject().episodes.length - 1;
  const picked = await showDialog<Preview>((close) => (
    <GenerateDialog episode={episode ?? last} close={close} />
  ));
  if (!picked) return;
  await attempt('The level could not be added', async () => {
    await addLevel(picked.level.scene, null, episode);
    markAdded(picked.seed);
  });
}

/** Adds a new level at the end of the episode, or of the pack. */
export async function newLevel(episode?: number): Promise<void> {
  const count = levelsOf(currentProject()).length;
  const answer = await showDialog<{ name: string } | 'generate'>((close) => (
    <NameDialog
      title="New level"
      action="Create"
      initial={`Level ${count + 1}`}
      close={(name) => close(name === null ? null : { name })}
    >
      <div className="row">
        <p className="help spacer">It starts with ground and {withArticle(projectNouns().launcher)}.</p>
        <Button look="quiet" icon={WandSparkles} onClick={() => close('generate')}>
          Generate one instead…
        </Button>
      </div>
    </NameDialog>
  ));
  if (answer === 'generate') await generateLevel(episode);
  else if (answer)
    await attempt('The level could not be created', () =>
      addLevel(createScene(answer.name, newId, currentProject().tuning), null, episode),
    );
}
