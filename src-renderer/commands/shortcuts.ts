const IS_MAC = navigator.platform.startsWith('Mac');

export function formatShortcut(shortcut: string): string {
  return IS_MAC
    ? shortcut.replace('Mod+', '⌘').replace('Alt+', '⌥').replace('Shift+', '⇧').replace('Mod', '⌘')
    : shortcut.replace('Mod', 'Ctrl');
}

/** A key press in the notation of a command's `keys`. */
export function shortcutOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // A key's place stands in for its letter on a layout with no Latin letters, and where Option types a symbol.
  const isForeign = /^\p{L}$/u.test(key) || (IS_MAC && altKey);
  const name = isForeign && !/^[a-z]$/i.test(key) && code.startsWith('Key') ? code.slice('Key'.length) : key;
  // Shift is part of typing a symbol such as ?, and differs between layouts.
  const isSymbol = name.length === 1 && !/[a-z]/i.test(name);
  const modifiers = [
    (IS_MAC ? metaKey : ctrlKey) && 'Mod',
    altKey && 'Alt',
    shiftKey && !isSymbol && 'Shift',
  ];
  return [...modifiers.filter(Boolean), name.length === 1 ? name.toUpperCase() : name].join('+');
}
