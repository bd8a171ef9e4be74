import { useMemo, useState, type ReactElement } from 'react';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { LevelPicture } from '../../editor/controls/LevelPicture.tsx';
import { episodeOf } from '../../editor/documents/level-list.ts';
import { currentProject, levelName } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';
import type { Preview } from './replace.ts';

/** Canvas pixels; twice the size shown. */
const PICTURE_SIZE: Vec = [540, 440];

function BeforeAndAfter({ preview: { file, level, scene } }: { preview: Preview }): ReactElement {
  const levels = useMemo(() => [level, { ...level, scene }], [level, scene]);
  const { backdrop } = currentProject().episodes[episodeOf(currentProject(), file)] ?? {};
  return (
    <div className="before-after">
      {['Before', 'After'].map((caption, side) => (
        <figure key={caption}>
          <LevelPicture level={levels[side]!} backdrop={backdrop} size={PICTURE_SIZE} />
          <figcaption className="help">{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

/** Shows what a replacement would do in each level. Closes with the levels to do it in. */
export function ReplaceDialog({
  title,
  previews,
  close,
}: {
  title: string;
  previews: Preview[];
  close: Close<Preview[]>;
}): ReactElement {
  const changing = previews.filter(({ ids }) => ids.length > 0);
  const [shown, setShown] = useState(changing[0]);
  const [leftOut, setLeftOut] = useState<Preview[]>([]);
  const chosen = changing.filter((preview) => !leftOut.includes(preview));
  const locked = previews.flatMap((preview) => preview.locked).length;
  return (
    <Dialog
      wide
      title={title}
      onDismiss={() => close(null)}
      onSubmit={() => close(chosen)}
      buttons={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" look="primary" disabled={chosen.length === 0}>
            Replace {chosen.flatMap(({ ids }) => ids).length} in {plural(chosen.length, 'level')}
          </Button>
        </>
      }
    >
      <div className="replace-preview">
        <ul className="pick-list" aria-label="Levels">
          {changing.map((preview) => (
            <li key={preview.file} data-current={preview === shown}>
              <input
                type="checkbox"
                aria-label={`Replace in ${levelName(preview.file)}`}
                checked={!leftOut.includes(preview)}
                onChange={({ target }) =>
                  setLeftOut(
                    target.checked ? leftOut.filter((other) => other !== preview) : [...leftOut, preview],
                  )
                }
              />
              <button type="button" onClick={() => setShown(preview)} onFocus={() => setShown(preview)}>
                <span className="truncated">{levelName(preview.file)}</span>
                <span className="help">{preview.ids.length}</span>
              </button>
            </li>
          ))}
        </ul>
        {shown && <BeforeAndAfter preview={shown} />}
      </div>
      <p className="help">
        Each keeps its size and place. The levels are then settled and proved again, and one Undo takes it all
        back.
        {locked > 0 && ` ${plural(locked, 'locked object')} ${locked === 1 ? 'is' : 'are'} left alone.`}
      </p>
    </Dialog>
  );
}
