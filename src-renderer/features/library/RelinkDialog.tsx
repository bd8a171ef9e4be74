import { useState, type ReactElement } from 'react';
import type { Assets } from '../../../src-shared/model/scene.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type Close } from '../../ui/dialogs.tsx';

/** From a missing `asset_id` to the one to use in its place. */
export type Links = Map<string, string>;

/** How many steps of two paths agree, counted from the file's name. */
function sharedEnding(a: string, b: string): number {
  const [first, second] = [a, b].map((path) => path.toLowerCase().split('/').reverse()) as [
    string[],
    string[],
  ];
  const differs = first.findIndex((step, index) => step !== second[index]);
  return differs < 0 ? first.length : differs;
}

/**
 * Suggests props with the same file name, which have most likely just been moved. Project props win ties with
 * built-ins.
 */
function suggest(missing: string[], library: Assets): Links {
  const candidates = Object.keys(library).reverse();
  return new Map(
    missing.flatMap((id) => {
      const [best] = candidates
        .filter((other) => sharedEnding(id, other) > 0)
        .sort((a, b) => sharedEnding(id, b) - sharedEnding(id, a));
      return best ? [[id, best] as const] : [];
    }),
  );
}

export function RelinkDialog({
  missing,
  library,
  close,
}: {
  missing: string[];
  library: Assets;
  close: Close<Links>;
}): ReactElement {
  const [links, setLinks] = useState(() => suggest(missing, library));
  const link = (id: string, target: string): void =>
    setLinks(new Map([...new Map(links).set(id, target)].filter(([, to]) => to !== '')));
  return (
    <Dialog
      title="Relink missing props"
      wide
      onDismiss={() => close(null)}
      onSubmit={() => close(links)}
      buttons={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" look="primary" disabled={links.size === 0}>
            Relink
          </Button>
        </>
      }
    >
      <p>Every use in the project is mended. A prop must be inside the project's folder to be listed.</p>
      {missing.map((id) => (
        <label key={id} className="field relink">
          <span className="truncated" title={id}>
            {id}
          </span>
          <select value={links.get(id) ?? ''} onChange={(event) => link(id, event.target.value)}>
            <option value="">Leave it missing</option>
            {Object.entries(library).map(([target, { name }]) => (
              <option key={target} value={target}>
                {name} · {target}
              </option>
            ))}
          </select>
        </label>
      ))}
    </Dialog>
  );
}
