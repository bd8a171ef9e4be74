import { useCallback, type ReactElement } from 'react';
import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { LOOKS } from '../../../src-shared/model/pack-artwork.ts';
import type { Look } from '../../../src-shared/model/scene.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { drawBackdropSwatch } from '../../drawing/swatches.ts';
import { ownBackdrop, setLook } from '../../editor/documents/choose-artwork.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { ChoiceGroup, choicesOf, type Choice } from '../../ui/ChoiceGroup.tsx';
import { Drawing } from '../../ui/Drawing.tsx';
import { SlotButton } from './ImageSlot.tsx';

const BACKDROP_SIZE: Vec = [480, 216];

const LOOK_CHOICES: Choice<Look | 'pack'>[] = choicesOf(LOOKS);

function BackdropSlot({ episode }: { episode: EpisodeRef | null }): ReactElement {
  const own = useWorkspace(({ project }) => ownBackdrop(project!, episode));
  const { look, image } = (episode && own) ?? {};
  const draw = useCallback((canvas: Canvas) => drawBackdropSwatch(canvas, { look, image }), [look, image]);
  return (
    <li className="stack">
      <SlotButton slot={{ group: 'backdrop', episode }} title={episode?.name ?? 'The whole pack'}>
        <Drawing size={BACKDROP_SIZE} draw={draw} />
      </SlotButton>
      <ChoiceGroup
        label={`Look of ${episode ? `“${episode.name}”` : 'the pack'}`}
        choices={episode ? [{ value: 'pack', label: 'Pack’s' }, ...LOOK_CHOICES] : LOOK_CHOICES}
        value={own?.look ?? (episode ? 'pack' : LOOKS[0])}
        onChange={(chosen) => void setLook(episode, chosen === 'pack' ? null : chosen)}
      />
    </li>
  );
}

export function Backdrops(): ReactElement {
  const episodes = useWorkspace(({ project }) => project!.episodes);
  return (
    <ul className="backdrop-slots" aria-label="Backdrops">
      <BackdropSlot episode={null} />
      {episodes.map(
        ({ name, backdrop }, index) =>
          (episodes.length > 1 || backdrop) && <BackdropSlot key={index} episode={{ index, name }} />,
      )}
    </ul>
  );
}
