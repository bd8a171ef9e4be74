/** Somebody else's text as one line, without the control characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}
