import type { ReactElement } from 'react';
import type { KeptItem, KeptPreview } from '../../../src-shared/api/kept-work.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { createProp } from '../../../src-shared/model/objects/prop.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';
import { LevelPicture } from '../../editor/controls/LevelPicture.tsx';
import { ObjectThumbnail } from '../../editor/controls/Thumbnail.tsx';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { currentProject, documentFor, levelIn } from '../../editor/documents/workspace.ts';
import { differences } from './differences.ts';

const PICTURE_SIZE: Vec = [800, 400];

const NO_ASSETS = {};

const OUTCOMES: Record<NonNullable<KeptPreview['restores']>, string> = {
  unsaved_edit: 'It comes back as an unsaved edit, which you can undo.',
  level: 'It goes back on the level list.',
  file: 'It takes the place of the file in the project, which is kept as a backup.',
};

function LevelFacts({ scene, current }: { scene: Scene; current: KeptPreview['current'] }): ReactElement {
  if (!current)
    return (
      <p>
        {[plural(scene.objects.length, 'object'), scene.hint && `“${scene.hint}”`]
          .filter(Boolean)
          .join(' · ')}
      </p>
    );
  const lines = differences(documentFor(current.file)?.scene ?? current.scene, scene);
  if (lines.length === 0) return <p>It is the same as the level now.</p>;
  return (
    <>
      <p>Compared with the level now, it:</p>
      <ul className="recover-differences">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

function Content({ preview: { content, current } }: { preview: KeptPreview }): ReactElement {
  if ('scene' in content) {
    const level = levelIn(currentProject(), {
      scene: content.scene,
      assets: NO_ASSETS,
    });
    return (
      <>
        <LevelPicture level={level} backdrop={undefined} size={PICTURE_SIZE} />
        <LevelFacts scene={content.scene} current={current} />
      </>
    );
  }
  if ('prop' in content)
    return (
      <ObjectThumbnail
        tuning={projectTuning()}
        object={createProp('preview', 'preview', content.prop, [0, 0])}
        assets={{ preview: content.prop }}
      />
    );
  if ('image' in content) return <img className="recover-image" src={content.image} alt="" />;
  if (content.text === null) return <p className="empty">This kind of file has no preview.</p>;
  return (
    <pre className="verbatim" tabIndex={0} role="region" aria-label="The file's text">
      {content.text}
    </pre>
  );
}

export function KeptPreviewPane({ item, preview }: { item: KeptItem; preview: KeptPreview }): ReactElement {
  return (
    <>
      <header>
        <h3>{item.name}</h3>
        <span className="help">{item.file}</span>
      </header>
      {preview.problem && <p className="complaint">{preview.problem}</p>}
      <Content preview={preview} />
      <p className="help">
        {preview.restores
          ? OUTCOMES[preview.restores]
          : 'It has no place in this project, but you can save a copy of it.'}
      </p>
    </>
  );
}
