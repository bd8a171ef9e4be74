import { RadioGroup } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { ExportFormat } from '../../../src-shared/api/exchange.ts';
import { leftOutOf } from '../../../src-shared/left-out.ts';

interface Destination {
  place: string;
  /** What is written. */
  label: string;
  purpose: string;
  /** An export replaces only one of its own format, so each format gets a different default path. */
  nameEnding: string;
}

export const DESTINATIONS: Record<ExportFormat, Destination> = {
  html: {
    place: 'Players',
    label: 'Game',
    purpose: 'One HTML file to hand to a friend. It plays in a browser, with no connection.',
    nameEnding: '.html',
  },
  pack: {
    place: 'Phaser, or a web page',
    label: 'Folder',
    purpose:
      'JSON files for Topple’s runtime and player, which keep the proofs. It opens again as a project.',
    nameEnding: ' export',
  },
  zip: {
    place: 'The same, in one file',
    label: 'Zip file',
    purpose: 'The folder’s files, zipped.',
    nameEnding: ' export',
  },
  godot: {
    place: 'Godot 4',
    label: 'Godot project',
    purpose: 'A scene for each level, ready to run. Exporting again keeps your own files and edits.',
    nameEnding: ' for Godot',
  },
  rube: {
    place: 'Box2D',
    label: 'R.U.B.E. scenes',
    purpose: 'A scene for each level, with its images, for any R.U.B.E. loader.',
    nameEnding: ' for Box2D',
  },
  baked: {
    place: 'Another engine',
    label: 'Baked JSON',
    purpose: 'Convex shapes, masses, joints and a sprite atlas, with nothing left to look up.',
    nameEnding: ' baked',
  },
  tiled: {
    place: 'Tiled',
    label: 'Tiled maps',
    purpose: 'A map for each level, with its images.',
    nameEnding: ' maps',
  },
};

const QUESTION = 'Where are the levels going?';

export function Destinations({
  format,
  onChange,
  children,
}: {
  format: ExportFormat;
  onChange: (format: ExportFormat) => void;
  /** The format's options. They go beside the list, so that it stays put as they come and go. */
  children: ReactNode;
}): ReactElement {
  const leftOut = leftOutOf(format);
  return (
    <>
      <h3>{QUESTION}</h3>
      <div className="destinations">
        <RadioGroup.Root
          className="choice-group column"
          aria-label={QUESTION}
          value={format}
          onValueChange={(chosen) => onChange(chosen as ExportFormat)}
        >
          {Object.entries(DESTINATIONS).map(([value, { place, label }]) => (
            <RadioGroup.Item key={value} value={value} className="choice" aria-label={`${place}: ${label}`}>
              <span>{place}</span>
              <span className="format">{label}</span>
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
        <div className="stack">
          <div className="help" aria-live="polite">
            <p>{DESTINATIONS[format].purpose}</p>
            <p>{leftOut.length > 0 ? 'It cannot carry:' : 'Everything carries over.'}</p>
            {leftOut.length > 0 && (
              <ul aria-label="Left out">
                {leftOut.map((what) => (
                  <li key={what}>{what}</li>
                ))}
              </ul>
            )}
          </div>
          {children}
        </div>
      </div>
    </>
  );
}
