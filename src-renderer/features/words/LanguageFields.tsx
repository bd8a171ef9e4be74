import type { ReactElement } from 'react';
import { languageFault } from '../../../src-shared/words/faults.ts';
import { DEFAULT_LANGUAGE, languageOf } from '../../../src-shared/words/language.ts';
import { SelectField } from '../../ui/SelectField.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { changeLanguage } from './change-words.ts';

/** Any other language is given by its tag. */
const LISTED =
  'ar cs da de el en es fa fi fr he hi hu id it ja ko nb nl pl pt pt-BR ro ru sv th tr uk vi zh-Hans zh-Hant';

export function LanguageFields({ tag }: { tag: string | undefined }): ReactElement {
  const language = languageOf(tag);
  const names = new Intl.DisplayNames(DEFAULT_LANGUAGE, { type: 'language', languageDisplay: 'standard' });
  const options = [...new Set([...LISTED.split(' '), language])]
    .map((value) => ({ value, label: names.of(value) ?? value }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const fault = languageFault(tag);
  return (
    <>
      <div className="row language-fields">
        <SelectField
          label="Language"
          value={language}
          options={options}
          onChange={(value) => void changeLanguage(value)}
        />
        <TextField
          label="Tag"
          value={tag ?? ''}
          placeholder={DEFAULT_LANGUAGE}
          onChange={(typed) => typed !== (tag ?? '') && void changeLanguage(typed)}
        />
        <span className="help">It sets the plural forms, the way numbers are written and the direction.</span>
      </div>
      {fault && <p className="complaint">{fault}</p>}
    </>
  );
}
