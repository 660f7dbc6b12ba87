// The parts of the graph, the play panel and the timeline that several tests reach for.

export const node = (code, name) => code.webview.getByRole('option', { name, exact: true });
export const button = (code, name) => code.webview.getByRole('button', { name });
export const inState = (code, name) =>
  code.webview.locator('.play b').getByText(name, { exact: true }).waitFor();
export const atTick = (code, text) =>
  code.webview.locator('.scrubber').getByText(`tick ${text}`, { exact: true }).waitFor();

/** Of two rectangles on the screen. */
export const areApart = (a, b) =>
  a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;

export async function openView(code, file, cursorAt) {
  await code.command('View: Close All Editors');
  await code.open(file);
  if (cursorAt) {
    await code.moveTo(file, cursorAt);
  }
  await code.page.locator('.editor-actions').getByRole('button', { name: 'Open Graph' }).click();
}
