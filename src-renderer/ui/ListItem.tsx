import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Menu, MenuItem } from './Menu.tsx';

interface Props<Item> {
  /** Such as "action". */
  noun: string;
  items: Item[];
  index: number;
  heading: ReactNode;
  /** Its problems, each as a sentence. */
  complaints?: string[];
  /** `to` is the item's new index, or null if it was removed. */
  onChange: (label: string, items: Item[], to: number | null) => void;
  children?: ReactNode;
}

/** One card of a list that can be reordered. */
export function ListItem<Item>({
  noun,
  items,
  index,
  heading,
  complaints = [],
  onChange,
  children,
}: Props<Item>): ReactElement {
  const name = `${noun} ${index + 1}`;
  const swap = (other: number): void =>
    onChange(`Reorder ${noun}s`, items.with(index, items[other]!).with(other, items[index]!), other);
  return (
    <li className="steps-item" aria-label={name} data-flagged={complaints.length > 0}>
      <div className="steps-item-head">
        {heading}
        <Button
          look="quiet"
          icon={ArrowUp}
          aria-label={`Move ${name} up`}
          disabled={index === 0}
          onClick={() => swap(index - 1)}
        />
        <Button
          look="quiet"
          icon={ArrowDown}
          aria-label={`Move ${name} down`}
          disabled={index === items.length - 1}
          onClick={() => swap(index + 1)}
        />
        <Button
          look="quiet"
          icon={X}
          aria-label={`Remove ${name}`}
          onClick={() => onChange(`Remove ${noun}`, items.toSpliced(index, 1), null)}
        />
      </div>
      {children}
      {[...new Set(complaints)].map((complaint) => (
        <p key={complaint} className="complaint">
          {complaint}
        </p>
      ))}
    </li>
  );
}

export function AddMenu<Kind extends string>({
  label,
  kinds,
  onAdd,
}: {
  label: string;
  kinds: Record<Kind, string>;
  onAdd: (kind: Kind) => void;
}): ReactElement {
  return (
    <Menu trigger={<Button icon={Plus}>{label}</Button>}>
      {(Object.keys(kinds) as Kind[]).map((kind) => (
        <MenuItem key={kind} label={kinds[kind]} onSelect={() => onAdd(kind)} />
      ))}
    </Menu>
  );
}
