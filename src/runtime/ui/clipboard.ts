/**
 * Copies text that is still being made, and resolves to whether that worked. Call it during the press: Safari refuses a
 * write that comes later, but takes a promise.
 */
export async function copyText(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((made) => new Blob([made], { type: 'text/plain' }));
    // The caller reports a text that could not be made.
    blob.catch(() => {});
    if (typeof ClipboardItem === 'undefined') await navigator.clipboard.writeText(await text);
    else await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}
