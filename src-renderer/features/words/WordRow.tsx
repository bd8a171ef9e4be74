import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Word } from '../../../src-shared/model/scene.ts';
import { withForm } from '../../../src-shared/words/edits.ts';
import { sampleCounts } from '../../../src-shared/words/faults.ts';
import { isNounKey, placeholdersOf, textsOf } from '../../../src-shared/words/keys.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { changeWord } from './change-words.ts';
import type { Row } from './rows.ts';

function textFor(word: Word | undefined, form: string): string | undefined {
  return typeof word === 'object' ? word[form] : word;
}

function Field({ row, form, language }: { row: Row; form?: string; language: string }): ReactElement {
  const { key, usual, own, forms } = row;
  const value = (form ? textFor(own, form) : textsOf(own ?? '').at(-1)) ?? '';
  const counts = form && (isNounKey(key) ? (form === 'one' ? 'One' : 'Many') : sampleCounts(language, form));
  const change = (text: string): void => {
    if (text !== value)
      void changeWord(key, (word) => (form ? withForm(word, forms, form, text) : text || null));
  };
  return (
    <TextField
      wraps
      label={form ? `${key}, ${form}` : key}
      short={counts ?? ''}
      value={value}
      placeholder={textFor(usual, form ?? 'other') ?? textFor(usual, 'other')}
      onChange={change}
    />
  );
}

export function WordRow({ row, language }: { row: Row; language: string }): ReactElement {
  const { key, usual, own, forms, faults } = row;
  const notes = [
    own !== undefined && usual !== undefined && `In place of “${textsOf(usual).at(-1)}”`,
    placeholdersOf(key).length > 0 && `Can use {${placeholdersOf(key).join('}, {')}}`,
  ].filter(Boolean);
  return (
    <li
      className="word-row"
      data-noun={isNounKey(key) || undefined}
      data-faulty={faults.length > 0 || undefined}
    >
      <span className="word-key">{key}</span>
      <div className="word-fields">
        {forms.length === 0 && <Field row={row} language={language} />}
        {forms.map((form) => (
          <Field key={form} row={row} form={form} language={language} />
        ))}
        {notes.length > 0 && !isNounKey(key) && <span className="help">{notes.join(' · ')}</span>}
        {faults.map((fault) => (
          <p key={fault} className="complaint">
            {fault}
          </p>
        ))}
      </div>
      {own !== undefined && (
        <Button
          look="quiet"
          icon={RotateCcw}
          tip={`${usual === undefined ? 'Remove' : 'Reset'} ${key}`}
          onClick={() => void changeWord(key, () => null)}
        />
      )}
    </li>
  );
}
