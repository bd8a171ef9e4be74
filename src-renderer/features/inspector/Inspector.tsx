import type { ReactElement } from 'react';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { kindLabel, objectLabel } from '../../../src-shared/model/naming.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { ObjectThumbnail } from '../../editor/controls/Thumbnail.tsx';
import { currentLevel, selectedObjects, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { selectedWithMembers } from '../../editor/selection/selection.ts';
import { ObjectIcon } from '../../objects/index.ts';
import { Section } from '../../ui/Section.tsx';
import { LiveSections } from '../play/index.ts';
import { LevelSections } from './LevelSections.tsx';
import { ObjectSections } from './ObjectSections.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';

function captionOf(objects: SceneObject[], { scene, ...catalogue }: Level): [title: string, detail: string] {
  const [first] = objects;
  if (!first) return ['Level', plural(scene.objects.length, 'object')];
  if (objects.length === 1) {
    const [name, kind] = [objectLabel(first, catalogue), kindLabel(first, catalogue)];
    const group = hierarchyOf(scene.objects).parentOf.get(first.stage_object_id);
    const details = [name !== kind && kind, group && `In ${objectLabel(group, catalogue)}`];
    return [name, details.filter(Boolean).join(' · ')];
  }
  return [
    plural(objects.length, 'object'),
    [...new Set(objects.map((object) => kindLabel(object, catalogue)))].join(', '),
  ];
}

/** A group or a joint has no picture apart from other objects, so it gets its icon. */
function HeaderPicture({ object, level }: { object: SceneObject; level: Level }): ReactElement {
  if (!isGroup(object) && !traitsOf(object).linked)
    return <ObjectThumbnail object={object} assets={level.assets} tuning={level.tuning} />;
  return (
    <span className="thumbnail group-mark">
      <ObjectIcon object={object} aria-hidden />
    </span>
  );
}

function MembersSection(): ReactElement {
  const count = useWorkspace(
    (workspace) => selectedWithMembers(workspace).filter((object) => !isGroup(object)).length,
  );
  return (
    <Section title="Members" note={plural(count, 'object')}>
      <CommandButton id="selectMembers">Select the members</CommandButton>
      <p className="help">Select them to change their material or motion together.</p>
    </Section>
  );
}

export function Inspector(): ReactElement {
  const level = useWorkspace(currentLevel);
  const objects = useWorkspace(selectedObjects);
  const file = useWorkspace((workspace) => workspace.currentFile);
  const editing = usePlay((play) => play.mode === 'edit');
  if (!level) {
    return (
      <aside className="panel inspector" aria-label="Inspector" data-region="inspector">
        <p className="empty">Open a level to see its settings.</p>
      </aside>
    );
  }

  const known = objects.filter((object) => !isPlaceholder(object));
  const [title, detail] = captionOf(objects, level);
  return (
    <aside className="panel inspector" aria-label="Inspector" data-region="inspector">
      <header>
        {objects[0] && <HeaderPicture object={objects[0]} level={level} />}
        <div className="truncated">
          <h2 className="truncated">{title}</h2>
          <span className="help truncated">{editing ? detail : 'Press STOP to edit'}</span>
        </div>
        {objects.length > 0 && <CommandButton id="duplicate" />}
        {objects.length > 0 && <CommandButton id="delete" />}
      </header>
      {/* During a run its fields are disabled, so make it focusable for scrolling by keyboard. */}
      <div className="panel-body" tabIndex={editing ? undefined : 0}>
        <LiveSections />
        {/* A new key for each selection, so that half-typed text never lands on other objects. */}
        <fieldset key={`${file} ${objects.length} ${objects[0]?.stage_object_id}`} disabled={!editing}>
          {objects.length > 0 ? (
            <ObjectSections objects={objects} level={level} />
          ) : (
            <LevelSections level={level} />
          )}
          {objects.some(isGroup) && <MembersSection />}
          {known.length > 0 && <PropertiesSection objects={known} />}
        </fieldset>
      </div>
    </aside>
  );
}
