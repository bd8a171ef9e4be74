import type { ReactElement } from 'react';
import { definitionOf } from '../../../src-shared/model/objects/index.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { changeSelected } from '../../editor/selection/edit-selection.ts';
import { allViews } from '../../objects/index.ts';
import { TextField } from '../../ui/TextField.tsx';
import { GoalsLine } from '../goals/index.ts';
import { RulesSection } from '../rules/index.ts';
import { TransformSection } from './TransformSection.tsx';

function rename(name: string): void {
  changeSelected('Name', (object) =>
    isPlaceholder(object) ? object : { ...object, name: name || undefined },
  );
}

/** Each section edits the selected objects that it applies to. */
export function ObjectSections({ objects, level }: { objects: SceneObject[]; level: Level }): ReactElement {
  const only = objects.length === 1 ? objects[0] : undefined;
  const sections = (part: 'Notice' | 'Inspector'): ReactElement[] =>
    allViews().flatMap(([type, { [part]: Part }]) => {
      const own = objects.filter((object) => object.type === type);
      return Part && own.length > 0 ? (
        <Part key={type} objects={own} level={level} alone={only !== undefined} />
      ) : (
        []
      );
    });
  if (isPlaceholder(only)) return <>{sections('Inspector')}</>;
  return (
    <>
      {only && (
        <div className="section">
          <TextField label="Name" value={only.name ?? ''} placeholder="None" onChange={rename} />
        </div>
      )}
      <GoalsLine objects={objects} level={level} />
      {sections('Notice')}
      <TransformSection objects={objects} level={level} />
      {allViews().map(
        ([type, { Related }]) =>
          Related && <Related key={type} objects={objects} level={level} alone={only !== undefined} />,
      )}
      {sections('Inspector')}
      {only && definitionOf(only).targetKinds(only).length > 0 && <RulesSection level={level} about={only} />}
    </>
  );
}
