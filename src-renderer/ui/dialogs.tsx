import { Dialog as Radix } from 'radix-ui';
import { createContext, use, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { create } from 'zustand';
import { Button, type ButtonProps } from './Button.tsx';

/** Closes a dialog with its answer; null when it was dismissed. */
export type Close<Answer> = (answer: Answer | null) => void;

const useDialogs = create<{ open: { id: number; element: ReactNode }[] }>(() => ({ open: [] }));

/** What Save, Undo and Redo in the native menu do while a dialog is in front. */
export type DialogCommands = Partial<Record<'save' | 'undo' | 'redo', (() => void) | false>>;

const useCommandsById = create<Record<number, DialogCommands | undefined>>(() => ({}));

const DialogId = createContext(0);

let lastId = 0;

export function hasOpenDialog(): boolean {
  return useDialogs.getState().open.length > 0;
}

/** Offers this dialog's commands to the native menu. Pass false for one that is currently unavailable. */
export function useDialogCommands(commands: DialogCommands): void {
  const id = use(DialogId);
  useEffect(() => {
    useCommandsById.setState({ [id]: commands });
    return () => useCommandsById.setState(({ [id]: _closed, ...others }) => others, true);
  }, [id, commands]);
}

/** What the dialog in front does for a command, or null. */
export function dialogCommand(command: string): (() => void) | null {
  const front = useDialogs.getState().open.at(-1);
  return (front && useCommandsById.getState()[front.id]?.[command as keyof DialogCommands]) || null;
}

export function watchDialogs(listener: () => void): () => void {
  const stops = [useDialogs.subscribe(listener), useCommandsById.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

export function showDialog<Answer>(render: (close: Close<Answer>) => ReactNode): Promise<Answer | null> {
  const id = ++lastId;
  return new Promise((resolve) => {
    const element = render((answer) => {
      useDialogs.setState(({ open }) => ({ open: open.filter((dialog) => dialog.id !== id) }));
      resolve(answer);
    });
    useDialogs.setState(({ open }) => ({ open: [...open, { id, element }] }));
  });
}

export function DialogHost(): ReactElement {
  const open = useDialogs((dialogs) => dialogs.open);
  return (
    <>
      {open.map(({ id, element }) => (
        <DialogId key={id} value={id}>
          {element}
        </DialogId>
      ))}
    </>
  );
}

interface DialogProps {
  title: string;
  wide?: boolean;
  onDismiss: () => void;
  /** Enter, or a button of type submit. */
  onSubmit?: () => void;
  buttons: ReactNode;
  children: ReactNode;
}

function focusFirstChoice(event: Event): void {
  const target = (event.target as HTMLElement).querySelector<HTMLElement>(
    '[data-autofocus], [type=submit]:enabled',
  );
  if (!target) return;
  event.preventDefault();
  target.focus();
  if (target instanceof HTMLInputElement) target.select();
}

/** A handler that gives the focus back to what had it when the dialog opened, unless something has taken it since. */
export function useFocusReturn(): (event: Event) => void {
  const [opener] = useState(document.activeElement);
  return (event) => {
    event.preventDefault();
    if (document.activeElement === document.body && opener instanceof HTMLElement)
      opener.focus({ preventScroll: true });
  };
}

export function Dialog({ title, wide, onDismiss, onSubmit, buttons, children }: DialogProps): ReactElement {
  const returnFocus = useFocusReturn();
  return (
    <Radix.Root open onOpenChange={onDismiss}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay">
          <Radix.Content
            className={`dialog ${wide ? 'wide' : ''}`}
            aria-describedby={undefined}
            onOpenAutoFocus={focusFirstChoice}
            onCloseAutoFocus={returnFocus}
            onInteractOutside={(event) => event.preventDefault()}
          >
            <form
              onSubmit={(event) => {
                event.preventDefault();
                onSubmit?.();
              }}
            >
              <Radix.Title>{title}</Radix.Title>
              <div className="dialog-body">{children}</div>
              <footer>{buttons}</footer>
            </form>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface Question<Answer> {
  title: string;
  body: ReactNode;
  /** A primary answer is the default. */
  answers: { answer: Answer; label: string; look?: ButtonProps['look'] }[];
  dismissLabel?: string;
}

export function ask<Answer extends string>({
  title,
  body,
  answers,
  dismissLabel = 'Cancel',
}: Question<Answer>): Promise<Answer | null> {
  return showDialog<Answer>((close) => (
    <Dialog
      title={title}
      onDismiss={() => close(null)}
      buttons={
        <>
          <Button onClick={() => close(null)}>{dismissLabel}</Button>
          {answers.map(({ answer, label, look }) => (
            <Button
              key={answer}
              look={look}
              data-autofocus={look === 'primary' || undefined}
              onClick={() => close(answer)}
            >
              {label}
            </Button>
          ))}
        </>
      }
    >
      {typeof body === 'string' ? <p>{body}</p> : body}
    </Dialog>
  ));
}
