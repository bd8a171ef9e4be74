import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { opaque } from '../../../src-shared/math/colour.ts';
import { textIn, type Setting } from '../../../src-shared/model/artwork-slots.ts';
import { setArtworkValues } from '../../editor/documents/choose-artwork.ts';
import { useArtwork } from '../../editor/documents/project-artwork.ts';
import { useDraftSetting } from '../../editor/documents/use-draft-setting.ts';
import { Button } from '../../ui/Button.tsx';
import { notify } from '../../ui/notices.ts';
import { parseColour } from '../../ui/parse-colour.ts';
import { TextField } from '../../ui/TextField.tsx';

interface Props {
  label: string;
  setting: Setting;
  /** The colour that is used while it is not set. */
  usual: string;
}

export function ColourSetting({ label, setting, usual }: Props): ReactElement {
  const own = useArtwork(({ artwork }) => textIn(artwork.choices, setting));
  const what = `the colour of the ${label.toLowerCase()}`;
  const draft = useDraftSetting(`Change ${what}`, setting, (input) => input.value);
  const set = (colour: string | null): void => void setArtworkValues(`Change ${what}`, [setting, colour]);
  const type = (text: string): void => {
    const colour = parseColour(text);
    if (colour !== null || text === '') set(colour && opaque(colour));
    else notify(`“${text}” is not a colour. Type one such as #d9794a.`, 'error');
  };
  return (
    <div className="colour-field colour-setting">
      <input type="color" aria-label={`Pick ${what}`} value={opaque(own ?? usual)} {...draft} />
      <TextField label={label} value={own ?? ''} placeholder="Built in" onChange={type} />
      <Button
        look="quiet"
        icon={RotateCcw}
        tip={`Reset ${what}`}
        disabled={own === undefined}
        onClick={() => set(null)}
      />
    </div>
  );
}
