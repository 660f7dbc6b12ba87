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

/** Follows a pressed pointer until it is released. `end` gets no event if the gesture was called off. */
export function followPointer(
  move: (event: PointerEvent) => void,
  end: (event?: PointerEvent) => void = () => undefined,
): void {
  const gesture = new AbortController();
  const options = { signal: gesture.signal, capture: true };
  const finish = (event?: PointerEvent): void => {
    gesture.abort();
    end(event);
  };
  window.addEventListener('pointermove', (event) => (event.buttons ? move(event) : finish(event)), options);
  window.addEventListener('pointerup', finish, options);
  window.addEventListener('pointercancel', () => finish(), options);
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && finish(), options);
}

/** Runs the action for a key such as `F2` or `Shift+ArrowLeft`, where `Ctrl` is Cmd on macOS. */
export function onKeys(target: GlobalEventHandlers, actions: Record<string, () => unknown>): void {
  target.addEventListener('keydown', (event) => {
    const control = event.ctrlKey || event.metaKey;
    const isCharacter = event.key.length === 1;
    const shift = event.shiftKey && (control || !isCharacter);
    const key = isCharacter ? event.key.toLowerCase() : event.key;
    const action = actions[`${control ? 'Ctrl+' : ''}${shift ? 'Shift+' : ''}${key}`];
    if (action && !event.altKey && !belongsToControl(event)) {
      event.preventDefault();
      event.stopPropagation();
      action();
    }
  });
}

function belongsToControl({ target, currentTarget, key }: KeyboardEvent): boolean {
  const controls = key === ' ' ? 'input, select, button' : 'input, select';
  return target !== currentTarget && target instanceof Element && target.matches(controls);
}
