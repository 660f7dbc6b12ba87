// Builds elements. A string child always becomes text, never markup.

type Attributes = Record<string, string | number | undefined>;
type Child = Node | string | undefined | false;

function fill<Built extends Element>(element: Built, attributes: Attributes, children: Child[]): Built {
  setAttributes(element, attributes);
  for (const child of children) {
    if (child) {
      element.append(child);
    }
  }
  return element;
}

/** Leaves an unchanged one alone, which spares the browser a layout. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Leaves an unchanged text alone, since this is called for every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}
