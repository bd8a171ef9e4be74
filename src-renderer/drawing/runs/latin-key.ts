/** What the punctuation keys of a US keyboard type, without Shift and with it. */
const US_PUNCTUATION: Record<string, string> = {
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};

/** What a US keyboard types at the key's place, for the keys that shortcuts use. */
export function usKey({ code, shiftKey }: KeyboardEvent): string | undefined {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return letter ? (shiftKey ? letter : letter.toLowerCase()) : US_PUNCTUATION[code]?.[Number(shiftKey)];
}

/**
 * The key as shortcuts name it. A key that types ASCII is named by its character, so Z is the key marked Z on QWERTZ,
 * AZERTY and Dvorak. Any other, as on a Russian or Thai layout, is named by its physical position.
 */
export function latinKey(event: KeyboardEvent): string {
  const { key, keyCode } = event;
  if (event.getModifierState('AltGraph')) return key;
  // Thai has "(" on Shift+Z, and Dvorak has ":" in that place. Only the key code says which is a letter's key.
  const codeLetter = String.fromCharCode(keyCode);
  if (/^[^a-z]$/i.test(key) && /[A-Z]/.test(codeLetter))
    return event.shiftKey ? codeLetter : codeLetter.toLowerCase();
  return key === 'Dead' || /\P{ASCII}/u.test(key) ? (usKey(event) ?? key) : key;
}
