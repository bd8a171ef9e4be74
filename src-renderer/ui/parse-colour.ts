/** Takes what other drawing programs copy: with or without the #, and in three, four, six or eight digits. */
export function parseColour(text: string): string | null {
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(text.trim().toLowerCase())?.[1];
  if (digits === undefined) return null;
  return `#${digits.length <= 4 ? digits.replace(/./g, '$&$&') : digits}`;
}
