// Buttons and the like that both pages have.

import { html, setAttributes, svg } from './dom';

const icons = {
  play: 'M4.5 2.5v11l9-5.5z',
  pause: 'M4 3h2.5v10H4zM9.5 3H12v10H9.5z',
  step: 'M3.5 3v10l7-5zM12.5 3v10',
  back: 'M12.5 3v10l-7-5zM3.5 3v10',
  reset: 'M3 8a5 5 0 1 0 1.6-3.7M4 1.5v3.3h3.3',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  zoomIn: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5 14 14M5 7h4M7 5v4',
  zoomOut: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5 14 14M5 7h4',
  addState: 'M1.5 3.5h13v9h-13zM5.5 8h5M8 5.5v5',
  connect: 'M2 13 13.5 3M8.5 3h5v5',
  rename: 'm2.5 13.5.8-3.3 8-8 2.5 2.5-8 8zM9.5 4l2.5 2.5',
  entry: 'M1.5 8H10M7 5l3 3-3 3M9 2.5h4.5v11H9',
  remove: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9M6.5 7v4M9.5 7v4',
  changes: 'M2.5 1.5h11v13h-11zM5.5 6h5M8 3.5v5M5.5 11.5h5',
  panel: 'M1.5 2.5h13v11h-13zM1.5 9.5h13',
};
type IconName = keyof typeof icons;

export function iconButton(name: IconName, title: string, onClick: () => unknown): HTMLButtonElement {
  const button = html('button', { class: 'icon' });
  showIcon(button, name, title);
  button.addEventListener('click', onClick);
  return button;
}

export function showIcon(button: HTMLButtonElement, name: IconName, title: string): void {
  setAttributes(button, { title, 'aria-label': title });
  button.replaceChildren(
    svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, svg('path', { d: icons[name] })),
  );
}

export function textButton(text: string, title: string, onClick: () => unknown): HTMLButtonElement {
  const button = html('button', { title }, text);
  button.addEventListener('click', onClick);
  return button;
}
