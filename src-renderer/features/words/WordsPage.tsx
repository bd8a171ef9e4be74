import { Search } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import { isMissing } from '../../../src-shared/words/faults.ts';
import { TEXT_KEYS } from '../../../src-shared/words/keys.ts';
import { languageOf } from '../../../src-shared/words/language.ts';
import { NO_WORDS } from '../../../src-shared/words/words.ts';
import { useTuning } from '../../editor/documents/project-tuning.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { SelectField, optionsFrom } from '../../ui/SelectField.tsx';
import { LanguageFields } from './LanguageFields.tsx';
import { matchesSearch, rowGroupsOf, type Row, type RowGroup } from './rows.ts';
import { WordRow } from './WordRow.tsx';

const FILTERS = {
  all: 'Every text',
  missing: 'Not yet replaced',
  replaced: 'Replaced',
  faulty: 'With a fault',
};

type Filter = keyof typeof FILTERS;

function Group({
  group: { title, note, rows },
  language,
}: {
  group: RowGroup;
  language: string;
}): ReactElement {
  return (
    <section className="word-group" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {note && <span className="help">{note}</span>}
      </header>
      <ul>
        {rows.map((row) => (
          <WordRow key={row.key} row={row} language={language} />
        ))}
      </ul>
    </section>
  );
}

export function WordsPage(): ReactElement {
  const file = useWorkspace(({ project }) => project?.words ?? NO_WORDS);
  const error = useWorkspace(({ project }) => project?.wordsError);
  const tuning = useTuning();
  const [nouns, ...groups] = useMemo(() => rowGroupsOf(file, tuning), [file, tuning]);
  const [search, setSearch] = useState('');
  // The keys are those that passed when the filter was chosen, so that a row does not vanish as it is filled in.
  const [{ filter, keys }, setShown] = useState<{ filter: Filter; keys?: Set<string> }>({ filter: 'all' });
  if (error) {
    return (
      <>
        <p>words.json cannot be read. Mend it in a text editor, and this page will follow.</p>
        <p className="verbatim">{describeProblem(error)}</p>
      </>
    );
  }

  const choose = (chosen: Filter): void => {
    const passes = ({ key, own, faults }: Row): boolean =>
      ({ all: true, missing: isMissing(file, key), replaced: own !== undefined, faulty: faults.length > 0 })[
        chosen
      ];
    const passing = groups.flatMap(({ rows }) => rows.filter(passes).map(({ key }) => key));
    setShown({ filter: chosen, keys: chosen === 'all' ? undefined : new Set(passing) });
  };
  const language = languageOf(file.language);
  const shown = groups
    .map((group) => ({
      ...group,
      rows: group.rows.filter(
        (row) => (keys?.has(row.key) ?? true) && matchesSearch(row, group.title, search),
      ),
    }))
    .filter(({ rows }) => rows.length > 0);
  const replaced = TEXT_KEYS.filter((key) => !isMissing(file, key)).length;
  return (
    <>
      <LanguageFields tag={file.language} />
      <Group group={nouns!} language={language} />
      <div className="row word-filters">
        <label className="field">
          <Search aria-hidden />
          <input
            type="search"
            aria-label="Search the texts"
            placeholder="Search the texts"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        </label>
        <SelectField label="Show" value={filter} options={optionsFrom(FILTERS)} onChange={choose} />
        <span className="help" role="status">
          {replaced} of {TEXT_KEYS.length} replaced
        </span>
      </div>
      {shown.map((group) => (
        <Group key={group.title} group={group} language={language} />
      ))}
      {shown.length === 0 && <p className="empty">No text matches. Clear the search, or show every text.</p>}
    </>
  );
}
