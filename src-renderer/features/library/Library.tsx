import { ListFilter, Search } from 'lucide-react';
import { useMemo, useRef, useState, type DragEvent, type KeyboardEvent, type ReactElement } from 'react';
import { BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import type { Material } from '../../../src-shared/model/scene.ts';
import { entryOf, offeredInPlaceOf } from '../../../src-shared/model/tuning.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { MaterialChoice } from '../../editor/controls/MaterialChoice.tsx';
import { useNouns, useTuning } from '../../editor/documents/project-tuning.ts';
import { currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';
import { Button } from '../../ui/Button.tsx';
import { ContextMenu, Menu, MenuItem } from '../../ui/Menu.tsx';
import { LIBRARY_SEARCH_ID } from './commands.ts';
import { BLOCKS_GROUP, libraryGroups, searchGroups } from './entries.ts';
import { useLibrary } from './library-state.ts';
import { moveAmongTiles, tilesIn } from './tile-keys.ts';
import { takeUp, Tile } from './Tile.tsx';
import { TileMenu } from './TileMenu.tsx';

const keyOfTileAt = (target: EventTarget): string =>
  (target as Element).closest<HTMLElement>('.tile')?.dataset['key'] ?? '';

function GroupMenu({ titles, chosen }: { titles: string[]; chosen: string }): ReactElement {
  return (
    <Menu
      trigger={<Button look="quiet" icon={ListFilter} tip="Show one group" data-active={chosen !== ''} />}
    >
      {['', ...titles].map((group) => (
        <MenuItem
          key={group}
          label={group || 'Everything'}
          checked={group === chosen}
          onSelect={() => useLibrary.setState({ group })}
        />
      ))}
    </Menu>
  );
}

export function Library(): ReactElement {
  const assets = useWorkspace((workspace) => currentLevel(workspace)?.assets ?? workspace.project!.library);
  const tuning = useTuning();
  const hasLevel = useWorkspace((workspace) => workspace.currentFile !== null);
  const usable = usePlay((play) => play.mode === 'edit') && hasLevel;
  const material = offeredInPlaceOf(
    tuning,
    'materials',
    useEditor((editor) => editor.material),
  );
  const nouns = useNouns();
  const { view, search, group } = useLibrary();
  const body = useRef<HTMLDivElement>(null);
  const [lastTile, setLastTile] = useState('');
  const [receiving, setReceiving] = useState(false);

  const all = useMemo(
    () => libraryGroups(assets, view.structures, material, tuning, nouns),
    [assets, view.structures, material, tuning, nouns],
  );
  // A search covers all groups. A filter on a group that no longer exists is ignored.
  const only = search.trim() === '' ? all.find(({ title }) => title === group) : undefined;
  const groups = only ? [only] : searchGroups(all, search);
  const entries = groups.flatMap((shown) => shown.entries);
  const tabStop = entries.find(({ placing }) => placing.key === lastTile) ?? entries[0];

  const chooseMaterial = (chosen: Material): void => {
    const { placing } = useEditor.getState();
    const rearmed = libraryGroups(assets, [], chosen, tuning)
      .flatMap((shown) => shown.entries)
      .find((entry) => entry.placing.key === placing?.key);
    useEditor.setState({ material: chosen, placing: rearmed?.placing ?? placing });
  };
  const onSearchKey = (event: KeyboardEvent): void => {
    const typed = search.trim().toLowerCase();
    const best = entries.find(({ label }) => label.toLowerCase().startsWith(typed)) ?? entries[0];
    if (event.key === 'Escape') {
      useLibrary.setState({ search: '' });
      focusStage();
    } else if (event.key === 'ArrowDown') tilesIn(body.current!)[0]?.focus();
    else if (event.key === 'Enter' && best && usable) takeUp(best);
    else return;
    event.preventDefault();
  };
  const onDrag = ({ type, dataTransfer, currentTarget, relatedTarget }: DragEvent): void => {
    const inside =
      type === 'dragover' || (type === 'dragleave' && currentTarget.contains(relatedTarget as Node | null));
    setReceiving(inside && dataTransfer.types.includes('Files'));
  };

  return (
    <section
      className="panel library"
      aria-label="Library"
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <header>
        <h2>Library</h2>
        <span className="spacer" />
        <CommandButton id="editProp" />
        <CommandButton id="saveStructure" />
        <CommandButton id="importImages" />
        <CommandButton id="newProp" />
      </header>
      <div className="field library-search">
        <Search aria-hidden />
        <input
          id={LIBRARY_SEARCH_ID}
          aria-label="Search the library"
          placeholder="Search"
          autoComplete="off"
          value={search}
          onChange={(event) => useLibrary.setState({ search: event.target.value })}
          onFocus={(event) => event.target.select()}
          onKeyDown={onSearchKey}
        />
        <GroupMenu titles={all.map(({ title }) => title)} chosen={only?.title ?? ''} />
      </div>
      <ContextMenu
        label="Library"
        items={
          <TileMenu
            tile={lastTile}
            entry={entries.find(({ placing }) => placing.key === lastTile)}
            assets={assets}
          />
        }
        onOpen={({ target }) => setLastTile(keyOfTileAt(target))}
      >
        <div ref={body} className="panel-body" tabIndex={usable ? undefined : 0} onKeyDown={moveAmongTiles}>
          <fieldset disabled={!usable} onFocus={({ target }) => setLastTile(keyOfTileAt(target) || lastTile)}>
            {groups.map(({ title, entries: tiles }) => (
              <div key={title} className="library-group" role="group" aria-label={title}>
                <h3>
                  {title === BLOCKS_GROUP
                    ? `${title} · ${entryOf(tuning, 'materials', material).name}`
                    : title}
                </h3>
                {title === BLOCKS_GROUP && (
                  <MaterialChoice
                    label="Material for new blocks"
                    value={material}
                    onChange={chooseMaterial}
                  />
                )}
                <div className="tiles">
                  {tiles.map((entry) => {
                    const { key } = entry.placing;
                    return (
                      <Tile
                        key={key}
                        entry={entry}
                        assets={assets}
                        tuning={tuning}
                        isTabStop={entry === tabStop}
                        isEdited={key.startsWith(BUILT_IN_PROPS) && view.ownProps.includes(key)}
                      />
                    );
                  })}
                </div>
              </div>
            ))}
          </fieldset>
          {entries.length === 0 && (
            <p className="empty">
              Nothing matches “{search.trim()}”. Try another word, or make a prop with +.
            </p>
          )}
        </div>
      </ContextMenu>
      {view.problems
        .map(describeProblem)
        .slice(0, 1)
        .map((text) => (
          <p key={text} className="complaint" role="alert">
            {text}
          </p>
        ))}
      {receiving && <p className="library-drop">Drop images to make props</p>}
    </section>
  );
}
