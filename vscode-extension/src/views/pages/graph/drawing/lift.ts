// What is dragged stands in an SVG of its own, over the graph. A browser paints an SVG as a whole, so each step of
// the drag would otherwise paint every state again.

import { svg } from '../../shared/dom';

export class Lift {
  private readonly homes = new Map<Element, Element>();
  private readonly overlay: SVGSVGElement;
  private readonly floor: Element;

  /** Takes the styles and transforms that hold inside `sheet` just now. */
  constructor(sheet: SVGGElement) {
    const canvas = sheet.ownerSVGElement!;
    this.floor = sheet.cloneNode() as Element;
    const content = sheet.parentElement!.cloneNode();
    content.appendChild(this.floor);
    this.overlay = svg('svg', { class: `${canvas.classList.value} lift` }, content);
    canvas.after(this.overlay);
  }

  /** The last goes on top. */
  raise(elements: Element[]): void {
    for (const element of elements.filter((each) => !this.homes.has(each))) {
      this.homes.set(element, element.parentElement!);
      this.floor.append(element);
    }
  }

  lower(): void {
    this.homes.forEach((home, element) => home.append(element));
    this.overlay.remove();
  }
}
