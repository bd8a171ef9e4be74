import { latinKey, usKey } from '../../drawing/runs/latin-key.ts';

const IS_MAC = navigator.platform.startsWith('Mac');

const BRACKET = /^[[\]{}\\]$/;

export function formatShortcut(shortcut: string): string {
  return IS_MAC
    ? shortcut.replace('Mod+', '⌘').replace('Alt+', '⌥').replace('Shift+', '⇧').replace('Mod', '⌘')
    : shortcut.replace('Mod', 'Ctrl');
}

/** ASCII that is neither a letter nor a digit. */
const isSymbol = (key: string): boolean => /^[^\p{L}\d\P{ASCII}]$/u.test(key);

/**
 * Many layouts type brackets with AltGr, and Windows cannot tell Ctrl+AltGr from AltGr. So with Mod, the keys in the US
 * bracket positions count as brackets, unless they type a letter, a bracket or what Dvorak has there.
 */
function bracketByPlace(event: KeyboardEvent): string | undefined {
  const { key, shiftKey } = event;
  const place = usKey(event) ?? '';
  // With Cmd held, macOS may report the key as if Shift were not.
  if (shiftKey && ['[{', ']}'].includes(key + place)) return place;
  const keepsMeaning = /^[a-z]$/i.test(key) || BRACKET.test(key) || (shiftKey ? '?+' : '/=').includes(key);
  return BRACKET.test(place) && !keepsMeaning ? place : undefined;
}

/** A key press in the notation of a command's `keys`. */
export function shortcutOf(event: KeyboardEvent): string {
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  // Option on macOS and Ctrl+Alt on Windows do the work of AltGr: they are part of typing the symbol.
  const typedWithAlt = altKey && (IS_MAC || ctrlKey) && isSymbol(key) && key !== usKey(event);
  const mod = IS_MAC ? metaKey : ctrlKey && !typedWithAlt;
  const name = typedWithAlt ? key : ((mod ? bracketByPlace(event) : undefined) ?? latinKey(event));
  const modifiers = [
    // No command uses these modifiers, so system shortcuts such as Ctrl+Cmd+F never match one.
    IS_MAC ? ctrlKey && 'Ctrl' : metaKey && 'Meta',
    mod && 'Mod',
    altKey && !typedWithAlt && 'Alt',
    // Shift is part of typing a symbol such as ?, and differs between layouts.
    shiftKey && !/^[^a-z]$/i.test(name) && 'Shift',
  ];
  return [...modifiers.filter(Boolean), name.length === 1 ? name.toUpperCase() : name].join('+');
}
