import { Replace, Search } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { CAST_GROUPS, FIND_KINDS, type FindKind } from '../../../src-shared/model/find.ts';
import { nameSome, objectLabel } from '../../../src-shared/model/naming.ts';
import { capitalised } from '../../../src-shared/model/nouns.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { REPLACE_KINDS, type ReplaceKind } from '../../../src-shared/model/replace.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { offeredEntries } from '../../../src-shared/model/tuning.ts';
import { attempt } from '../../editor/attempt.tsx';
import { useAnalysis } from '../../editor/background/task.ts';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { currentProject, levelName, levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { reveal } from '../../editor/selection/selecting.ts';
import { idsOf } from '../../editor/selection/selection.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, choicesOf } from '../../ui/ChoiceGroup.tsx';
import { showDialog } from '../../ui/dialogs.tsx';
import { SelectField, type Option } from '../../ui/SelectField.tsx';
import { isPackRead, keepPackRead, usePackLevels } from '../health/index.ts';
import { showLevel } from '../levels/index.ts';
import { inEdit } from '../play/index.ts';
import {
  labelOf,
  levelsIn,
  matchesIn,
  optionsIn,
  SCOPES,
  sortedByLabel,
  useSearch,
  type Searched,
} from './find.ts';
import { previewOf, replaceAll, type Preview } from './replace.ts';
import { ReplaceDialog } from './ReplaceDialog.tsx';

const CHOOSE: Option<string> = { value: '', label: 'Choose…' };

const TYPED: Partial<Record<FindKind, string>> = { name: 'Part of a name', property: 'key, or key=value' };

function kindOptions(): Option<FindKind>[] {
  const { projectile, target } = projectNouns();
  const labels: Partial<Record<FindKind, string>> = {
    asset: 'prop',
    bird: projectile.one,
    target: target.one,
    type: 'object type',
  };
  return FIND_KINDS.map((value) => ({ value, label: capitalised(labels[value] ?? value) }));
}

function ValueField({ levels }: { levels: Searched[] }): ReactElement {
  const { by, value } = useSearch();
  const change = (chosen: string): void => useSearch.setState({ value: chosen });
  if (TYPED[by])
    return (
      <label className="field search">
        <Search aria-hidden />
        <input
          aria-label="What to find"
          placeholder={TYPED[by]}
          value={value}
          onChange={({ target }) => change(target.value)}
        />
      </label>
    );
  const options = optionsIn(levels, by);
  const { library: assets, tuning } = currentProject();
  const isListed = options.some((option) => option.value === value);
  const first =
    value === '' ? [CHOOSE] : isListed ? [] : [{ value, label: labelOf(by, value, { assets, tuning }) }];
  return (
    <SelectField
      label="What to find"
      short=""
      value={value}
      options={[...first, ...options]}
      onChange={change}
    />
  );
}

function replacementsFor(by: ReplaceKind): Option<string>[] {
  const { library, tuning } = currentProject();
  return by === 'asset'
    ? sortedByLabel(Object.entries(library).map(([value, { name }]) => ({ value, label: name })))
    : offeredEntries(tuning, CAST_GROUPS[by]!).map(({ id, name }) => ({ value: id, label: name }));
}

function ReplaceBar({
  by,
  levels,
  isReady,
}: {
  by: ReplaceKind;
  levels: Searched[];
  isReady: boolean;
}): ReactElement {
  const { value, to: chosen } = useSearch();
  const isBusy = useAnalysis(({ task }) => task !== null);
  const options = replacementsFor(by).filter((option) => option.value !== value);
  const to = options.find((option) => option.value === chosen);
  const replace = async (): Promise<void> => {
    const replacement = { by, value, to: to!.value };
    const previews = previewOf(levels, replacement);
    const title = `Replace ${labelOf(by, value, levels[0]!.level)} with ${to!.label}`;
    const kept = await showDialog<Preview[]>((close) => (
      <ReplaceDialog title={title} previews={previews} close={close} />
    ));
    if (kept) await replaceAll(title, kept, replacement);
  };
  return (
    <>
      <SelectField
        label="Replace with"
        value={to?.value ?? ''}
        options={[...(to ? [] : [CHOOSE]), ...options]}
        onChange={(id) => useSearch.setState({ to: id })}
      />
      <Button
        icon={Replace}
        disabled={!to || !isReady || isBusy}
        onClick={() => void attempt('Nothing was replaced', inEdit(replace))}
      >
        Replace…
      </Button>
    </>
  );
}

type Found = Searched & { objects: SceneObject[] };

function FoundRow({
  found: { file, level, objects },
  isCurrent,
}: {
  found: Found;
  isCurrent: boolean;
}): ReactElement {
  const show = async (): Promise<void> => {
    await showLevel(file);
    if (useWorkspace.getState().currentFile === file) reveal(idsOf(objects));
  };
  return (
    <li>
      <button type="button" aria-current={isCurrent} onClick={() => void show()}>
        <span className="truncated">{levelName(file)}</span>
        <span className="count">{objects.length}</span>
        <span className="help truncated">
          {nameSome([...new Set(objects.map((object) => objectLabel(object, level)))])}
        </span>
      </button>
    </li>
  );
}

function summaryOf(found: Found[], searched: number): string {
  const { value, scope } = useSearch.getState();
  if (scope === 'pack' && !isPackRead()) return 'Reading the levels…';
  if (value.trim() === '') return 'Choose what to find.';
  const objects = plural(found.flatMap((each) => each.objects).length, 'object');
  if (scope !== 'pack') return `${objects} in this ${scope}.`;
  const passedOver = new Set(levelsOf(currentProject()).map(({ file }) => file)).size - searched;
  const note = passedOver > 0 ? ` Not searched: ${passedOver}, being unreadable, or large and not open.` : '';
  return `${objects} in ${found.length} of ${plural(searched, 'level')}.${note}`;
}

export function FindPanel(): ReactElement {
  useEffect(keepPackRead, []);
  usePackLevels();
  const workspace = useWorkspace();
  const search = useSearch();
  if (!workspace.project) return <p className="empty">Open a project to search it.</p>;
  const levels = levelsIn(search.scope, workspace);
  const found = levels
    .map((each) => ({ ...each, objects: matchesIn(each, search) }))
    .filter(({ objects }) => objects.length > 0);
  const replaceable = REPLACE_KINDS.find((kind) => kind === search.by);
  return (
    <div className="dock-panel find-panel">
      <div className="stack">
        <div className="dock-bar">
          <SelectField
            label="Find by"
            value={search.by}
            options={kindOptions()}
            onChange={(by) => useSearch.setState({ by, value: '', to: '' })}
          />
          <ValueField levels={levels} />
          <ChoiceGroup
            label="Where"
            choices={choicesOf(SCOPES)}
            value={search.scope}
            onChange={(scope) => useSearch.setState({ scope })}
          />
        </div>
        <div className="dock-bar">
          <p className="spacer help" role="status">
            {summaryOf(found, levels.length)}
          </p>
          {replaceable && found.length > 0 && (
            <ReplaceBar by={replaceable} levels={found} isReady={search.scope !== 'pack' || isPackRead()} />
          )}
        </div>
        <ul className="found" aria-label="Found">
          {found.map((each) => (
            <FoundRow key={each.file} found={each} isCurrent={each.file === workspace.currentFile} />
          ))}
        </ul>
      </div>
    </div>
  );
}
